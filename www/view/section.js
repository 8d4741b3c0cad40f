// How `section` looks: the crossings of many orbits, and a small pendulum on one of them.

import { pairsOf, writePairs } from '../core/pairs.js';
import { PROBLEMS, problem } from '../core/problems.js';
import { degrees } from '../core/units.js';
import { drawPlot } from './plot.js';
import { circle, JOINT, strokeRods, strokeTrail, TIP } from './shapes.js';

/** @import { Locale } from '../core/language.js' */
/** @import { Survey } from '../engine/survey.js' */
/** @import { Palette } from './palette.js' */
/** @import { Frame, Plot } from './plot.js' */
/** @import { Stage } from './stage.js' */

const MARGIN = 12;

/** @param {Stage} stage The height of the pendulum's strip, above the plot. */
const stripOf = ({ height }) => Math.round(Math.max(60, 0.24 * height));

/**
 * Thousands of dots are drawn once, and then only copied for each frame.
 * @type {WeakMap<Stage, { canvas: HTMLCanvasElement, frame: Frame, survey: Survey, key: string }>}
 */
const layers = new WeakMap();

/**
 * @param {Survey} survey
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
 * @param {Survey} survey
 * @param {Palette} palette
 * @param {Locale} locale
 */
function layerOf(stage, survey, palette, locale) {
  const { width, height, pixelRatio } = stage;
  const key = [
    survey.revision,
    width,
    height,
    pixelRatio,
    palette.text,
    palette.surface,
    locale.decimalMark,
  ].join();
  const kept = layers.get(stage);
  if (kept?.survey === survey && kept.key === key) return kept;

  const canvas = kept?.canvas ?? document.createElement('canvas');
  [canvas.width, canvas.height] = [stage.canvas.width, stage.canvas.height];
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.scale(pixelRatio, pixelRatio);
  context.translate(MARGIN, stripOf(stage) - MARGIN);
  const box = { width: width - 2 * MARGIN, height: height - stripOf(stage) + MARGIN };
  const layer = {
    canvas,
    frame: drawPlot(context, box, sectionPlot(survey), palette, locale),
    survey,
    key,
  };
  layers.set(stage, layer);
  return layer;
}

/** @type {import('./stage.js').View} */
export const sectionView = {
  draw(stage, scene, _values, palette, { survey, locale, time }) {
    const { context, width, pixelRatio } = stage;
    if (!survey || stage.canvas.width === 0 || stage.canvas.height === 0) return;
    const { canvas, frame } = layerOf(stage, survey, palette, locale);
    context.resetTransform();
    context.globalAlpha = 1;
    context.drawImage(canvas, 0, 0);
    context.scale(pixelRatio, pixelRatio);

    // A ring marks the pendulum's latest crossing.
    const orbit = survey.orbits.at(-1);
    const latest = orbit?.t.findLastIndex((t) => t <= time) ?? -1;
    if (orbit && latest >= 0 && latest < orbit.t.length - 1) {
      const x = MARGIN + frame.toX(degrees(orbit.theta2[latest]));
      const y = stripOf(stage) - MARGIN + frame.toY(orbit.omega2[latest]);
      context.strokeStyle = palette.text;
      context.lineWidth = 2;
      context.beginPath();
      context.arc(x, y, 6, 0, 2 * Math.PI);
      context.stroke();
    }

    context.translate(width / 2 + MARGIN, stripOf(stage) / 2 + 2);
    stage.scale = (stripOf(stage) / 2 - 4) / scene.reach;
    context.strokeStyle = context.fillStyle = palette.text;
    context.lineWidth = 1;
    strokeTrail(stage, scene, 0.35);
    context.globalAlpha = 1;
    context.lineWidth = 1.5;
    strokeRods(stage, scene, JOINT);
    for (const bob of [JOINT, TIP]) {
      circle(stage, 3, scene, bob);
      context.fill();
    }
  },

  listen({ surface, stage, player, onChange, onProblem }, signal) {
    /** @param {MouseEvent} event */
    function addOrbit(event) {
      const layer = layers.get(stage);
      const { x, y } = stage.pixelOf(event);
      if (!layer || y < stripOf(stage)) return;
      const point = layer.frame.valuesAt(x - MARGIN, y - stripOf(stage) + MARGIN);
      const [a2, w2] = point.map((value) => Number(value.toPrecision(4)));
      if (!layer.survey.reaches(a2, w2)) return onProblem(problem(PROBLEMS.unreachable));
      onChange('orbits', writePairs([...pairsOf(String(player.run.values.orbits)), [a2, w2]]));
    }
    surface.addEventListener('click', addOrbit, { signal });
  },

  hint: {
    mouse: {
      en: 'Click inside the outline to add an orbit.',
      es: 'Haz clic dentro del contorno para añadir una órbita.',
    },
    touch: {
      en: 'Tap inside the outline to add an orbit.',
      es: 'Toca dentro del contorno para añadir una órbita.',
    },
  },
  writes: ['orbits'],
  touchAction: 'manipulation',
  margin: 0,
};
