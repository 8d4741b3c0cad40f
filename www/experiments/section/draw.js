// Draws the section: the crossings of many orbits, and a small pendulum that follows one of them.

import { drawLayer } from '../../canvas/layer.js';
import { drawInset } from '../../canvas/pendulum.js';
import { drawPlot } from '../../canvas/plot.js';
import { degrees } from '../../core/units.js';

/** @import { Axes, Plot } from '../../canvas/plot.js' */
/** @import { Stage } from '../../canvas/stage.js' */
/** @import { PoincareSection } from './poincare-section.js' */

const MARGIN = 12;

/** @param {Stage} stage The height of the pendulum's strip, above the plot. */
const stripOf = ({ height }) => Math.round(Math.max(60, 0.24 * height));

/** @type {WeakMap<Stage, Axes>} Each stage's axes as last drawn, for locating a tap. */
const shown = new WeakMap();

/**
 * @param {PoincareSection} section
 * @returns {Plot}
 */
export const sectionPlot = ({ outline, orbits }) => ({
  x: { name: 'θ₂', unit: '°' },
  y: { name: 'ω₂', unit: 'rad/s' },
  series: [
    { x: outline.theta2.map(degrees), y: outline.omega2, colour: 'ghost' },
    ...orbits.map(({ theta2, omega2 }, i) => {
      const colour = i === orbits.length - 1 ? /** @type {const} */ ('text') : i;
      return { x: theta2.map(degrees), y: omega2, colour, dots: 1.6, unjoined: true };
    }),
  ],
});

/**
 * @param {Stage} stage
 * @param {import('../../runtime/wasm.js').Frame} frame
 * @param {PoincareSection} section
 * @param {number} time
 */
export function drawSection(stage, frame, section, time) {
  const { context, width, height, textScale, palette, locale } = stage;
  const top = stripOf(stage) - MARGIN;
  drawLayer(stage, [section, section.revision], (layer) => {
    layer.translate(MARGIN, top);
    const box = { width: width - 2 * MARGIN, height: height - top, textScale };
    shown.set(stage, drawPlot(layer, box, sectionPlot(section), palette, locale));
  });

  // A ring marks the pendulum's latest crossing.
  const [axes, orbit] = [shown.get(stage), section.orbits.at(-1)];
  const latest = orbit?.t.findLastIndex((t) => t <= time) ?? -1;
  if (axes && orbit && latest >= 0 && latest < orbit.t.length - 1) {
    const x = MARGIN + axes.toX(degrees(orbit.theta2[latest]));
    context.strokeStyle = palette.text;
    context.lineWidth = 2;
    context.beginPath();
    context.arc(x, top + axes.toY(orbit.omega2[latest]), 6, 0, 2 * Math.PI);
    context.stroke();
  }

  context.translate(width / 2 + MARGIN, stripOf(stage) / 2 + 2);
  drawInset(stage, frame, stripOf(stage) / 2 - 4, section.values);
}

/**
 * θ₂ and ω₂ under a pointer, if it is on the plot.
 * @param {Stage} stage
 * @param {MouseEvent} event
 */
export function pointAt(stage, event) {
  const { x, y } = stage.pixelOf(event);
  if (y >= stripOf(stage))
    return shown.get(stage)?.valuesAt(x - MARGIN, y - stripOf(stage) + MARGIN);
}
