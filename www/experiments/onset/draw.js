// Draws the chart, with a small pendulum beside each row. The chosen start's is moving, and the
// others show their release at the same energy.

import { drawLayer } from '../../canvas/layer.js';
import { drawInset } from '../../canvas/pendulum.js';
import { Pick } from '../../runtime/wasm.js';
import { drawChart, layoutOf } from './chart.js';
import { chosenPoint, nearest, startAt } from './choice.js';

/** @import { Stage } from '../../canvas/stage.js' */
/** @import { Values } from '../../core/params.js' */
/** @import { Frame } from '../../runtime/wasm.js' */
/** @import { Onset } from './onset.js' */

/** The energy at which a saved picture shows the releases. */
const PICTURED_ENERGY = 0.5;

/** @type {(stage: Stage, frame: Frame, onset: Onset, values: Values) => void} */
export function drawOnset(stage, frame, onset, values) {
  const { context, palette, locale, textScale } = stage;
  const { row, index } = chosenPoint(onset, values);
  const { toX, floorOf, barHeight, insetOf } = layoutOf(stage, onset);
  const energy = onset.releases[row].sweep.energy[index];
  drawLayer(stage, [onset, onset.revision, row, index], (layer) => {
    drawChart(layer, stage, onset, palette, locale);
    drawReleases(layer, stage, onset, palette, energy, row);
  });

  context.scale(textScale, textScale);
  const [x, y, radius] = insetOf(row);
  context.beginPath();
  context.roundRect(toX(energy) - 5.5, floorOf(row) - barHeight - 1, 11, barHeight + 7, 5.5);
  context.moveTo(x + radius + 4, y);
  context.arc(x, y, radius + 4, 0, 2 * Math.PI);
  Object.assign(context, { strokeStyle: palette.accent, lineWidth: 1.5 }).stroke();
  context.translate(x, y);
  drawInset(stage, frame, radius, values);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import('../../canvas/plot.js').Box} box
 * @param {Onset} onset
 * @param {import('../../canvas/palette.js').Palette} palette
 * @param {number} [leftOut] A row whose pendulum is drawn elsewhere.
 */
export function drawReleases(context, box, onset, palette, energy = PICTURED_ENERGY, leftOut) {
  const { insetOf } = layoutOf(box, onset);
  const pen = /** @type {Stage} */ ({ context, palette: { ...palette, text: palette.muted } });
  for (const [row, { sweep }] of onset.releases.entries()) {
    if (row === leftOut) continue;
    const [x, y, radius] = insetOf(row);
    const atRest = new Pick(startAt(onset, { row, index: nearest(sweep, energy) }));
    context.save();
    context.scale(box.textScale ?? 1, box.textScale ?? 1);
    context.translate(x, y);
    context.beginPath();
    context.arc(0, 0, radius + 4, 0, 2 * Math.PI);
    Object.assign(context, { strokeStyle: palette.guide, lineWidth: 1 }).stroke();
    drawInset(pen, atRest.render(), radius, onset.values);
    context.restore();
    atRest.free();
  }
}
