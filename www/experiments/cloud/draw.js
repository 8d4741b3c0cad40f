// Draws the cloud: a dot for every tip, the rods of a few pendulums, and the first one in full.

import { colourAt, scaleOf } from '../../canvas/colour-scale.js';
import {
  bobRadii,
  drawPendulum,
  extentOf,
  MAX_BOB_RADIUS,
  strokeReach,
  strokeRods,
} from '../../canvas/pendulum.js';

/** @import { Stage } from '../../canvas/stage.js' */
/** @import { Cloud, Frame } from '../../runtime/wasm.js' */

/** All of one lightness, which stands out on both light and dark pages. */
// biome-ignore format: one row
export const ROW_SCALE = scaleOf([0x009e98, 0x1294cc, 0x6d7cee, 0xb35ed6, 0xdb4b8f, 0xdc5a3a, 0xb87b00]);

const RODS = 60;
// The raster is cleared and copied every frame, and finer dots would only look fainter.
const MAX_PIXELS_PER_SIDE = 720;

/** @type {HTMLCanvasElement | undefined} Shared by all figures, as each uses it only while it draws. */
let raster;

/**
 * @param {Stage} stage
 * @param {Frame} frame
 * @param {Cloud} cloud
 * @param {import('../../core/params.js').Values} values
 */
export function drawCloud(stage, frame, cloud, values) {
  const { context, palette, pixelRatio } = stage;
  stage.fit({ ...frame, reach: extentOf(frame, values) }, MAX_BOB_RADIUS);
  strokeReach(stage, frame);

  const bobs = cloud.bobs(RODS);
  context.globalAlpha = 0.28;
  for (let at = 0; at < bobs.length; at += frame.bobs.length) {
    context.strokeStyle = colourAt(ROW_SCALE, at / bobs.length);
    strokeRods(stage, bobs.subarray(at, at + frame.bobs.length));
  }

  const radius = frame.reach * stage.scale;
  const side = Math.max(8, Math.min(MAX_PIXELS_PER_SIDE, Math.round(2 * radius * pixelRatio)));
  // The dots are sized to cover about a third of the square, however many there are.
  const dot = Math.max(1, Math.min(4, Math.round(side / Math.sqrt(3 * Number(values.count)))));
  raster ??= document.createElement('canvas');
  if (raster.width !== side || raster.height !== side) raster.width = raster.height = side;
  raster.getContext('2d')?.putImageData(cloud.tips(side, dot, ROW_SCALE), 0, 0);
  const half = (radius * side) / (side - dot);
  context.globalAlpha = 1;
  context.drawImage(raster, -half, -half, 2 * half, 2 * half);

  const radii = bobRadii(stage, values).map((whole) => 0.7 * whole);
  drawPendulum(stage, frame, radii, palette.text, values);
}
