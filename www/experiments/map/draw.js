// Draws the map: the chart, a ring on the picked start, and a small pendulum released from it.

import { drawLayer } from '../../canvas/layer.js';
import { drawInset } from '../../canvas/pendulum.js';
import { pairsOf } from '../../core/pairs.js';
import { wrapDegrees } from '../../core/units.js';
import { knownIslands } from '../../runtime/islands.js';
import { drawChart } from './chart.js';
import { squareIn, viewportOf } from './viewport.js';

/**
 * @param {import('../../canvas/stage.js').Stage} stage
 * @param {import('../../runtime/wasm.js').Frame} frame
 * @param {import('./flip-map.js').FlipMap} map
 */
export function drawMap(stage, frame, map) {
  const { context, palette, locale } = stage;
  const subject = [map, map.revision, knownIslands(map.values)?.length];
  drawLayer(stage, subject, (layer) => drawChart(layer, stage, map, palette, locale));

  const { left, top, side } = squareIn(stage);
  const [middleX, middleY] = [left + side / 2, top + side / 2];
  if (stage.canvas.matches(':focus-visible'))
    mark(context, `M${middleX} ${middleY}m-9 0h18m-9-9v18`, palette);

  const [picked] = pairsOf(String(map.values.pick));
  if (!picked) return;
  const { a1, a2, span } = viewportOf(map);
  const [x, y] = [picked[0] - a1, picked[1] - a2].map((d) => wrapDegrees(d) / span);
  if (Math.max(Math.abs(x), Math.abs(y)) <= 0.5) {
    mark(
      context,
      `M${middleX + x * side} ${middleY - y * side}m-6 0a6 6 0 0 0 12 0a6 6 0 0 0-12 0`,
      palette,
    );
  }

  // The small pendulum goes in the lower corner that is further from the ring.
  const radius = Math.max(24, 0.15 * side);
  const inset = side / 2 - radius - 6;
  context.translate(middleX + (x < 0 ? inset : -inset), middleY + inset);
  Object.assign(context, {
    fillStyle: palette.surface,
    strokeStyle: palette.ghost,
    lineWidth: 1,
  });
  context.beginPath();
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  context.fill();
  context.stroke();
  drawInset(stage, frame, radius - 5, map.values);
}

/**
 * Strokes a mark in the text's colour with a halo, so that it shows on any part of the map.
 * @param {CanvasRenderingContext2D} context
 * @param {string} path
 * @param {import('../../canvas/palette.js').Palette} palette
 */
function mark(context, path, { surface, text }) {
  for (const [strokeStyle, lineWidth] of [
    [surface, 5],
    [text, 2],
  ]) {
    Object.assign(context, { strokeStyle, lineWidth }).stroke(new Path2D(path));
  }
}
