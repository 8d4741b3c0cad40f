// A long exposure of the motion: the lower rod as a strobe light would show it, and the tip's trail.
// Both change colour and fade with age.

import { strokeTrail } from './trail.js';

/** @import { Frame } from '../runtime/wasm.js' */
/** @import { Stage } from './stage.js' */

const FLASH_BANDS = 4;

/**
 * @param {Stage} stage
 * @param {Frame} frame
 * @param {number} [brightness] Of the flashes.
 */
export function drawExposure(stage, frame, brightness = 1) {
  const { context } = stage;
  context.lineJoin = 'bevel';
  context.lineWidth = trailWidth(stage, 0);
  strokeFlashes(stage, frame.flashes, brightness);
  strokeTrail(stage, frame, 1, (freshness) => {
    context.strokeStyle = shadeOf(stage, freshness);
    context.lineWidth = trailWidth(stage, freshness);
  });
}

/** @type {(stage: Stage, freshness: number) => number} A hairline is by far the quickest to paint. */
export const trailWidth = ({ pixelRatio, weight }, freshness) =>
  freshness > 0.6 ? 2.5 * weight * freshness : 1 / pixelRatio;

/** @type {WeakMap<Stage['palette'], string[]>} */
const mixed = new WeakMap();

/** @type {(stage: Pick<Stage, 'context' | 'palette'>, freshness: number) => string} From the warm colour (0) to the accent (1). */
export function shadeOf({ context, palette }, freshness) {
  if (!mixed.has(palette)) mixed.set(palette, []);
  const [shades, percent] = [mixed.get(palette) ?? [], Math.round(100 * freshness)];
  if (!shades[percent]) {
    const mix = `color-mix(in oklch, ${palette.accent} ${percent}%, ${palette.warning})`;
    context.strokeStyle = `color-mix(in srgb, ${mix}, red 0%)`;
    // Chromium parses any colour other than rgb() again at each use, which took a third of a frame.
    shades[percent] = context.strokeStyle.replace(
      /color\(srgb (\S+) (\S+) (\S+)\)/,
      (_, r, g, b) => `rgb(${255 * r} ${255 * g} ${255 * b})`,
    );
  }
  return shades[percent];
}

/**
 * @param {Stage} stage
 * @param {Float64Array} flashes The joint and the tip at each flash, oldest first.
 * @param {number} brightness
 */
function strokeFlashes(stage, flashes, brightness) {
  const { context, scale, pixelRatio } = stage;
  let at = 0;
  for (let band = 1; band <= FLASH_BANDS; band++) {
    const freshness = band / FLASH_BANDS;
    context.beginPath();
    for (; at < freshness * flashes.length; at += 4) {
      context.moveTo(flashes[at] * scale, flashes[at + 1] * scale);
      context.lineTo(flashes[at + 2] * scale, flashes[at + 3] * scale);
    }
    context.strokeStyle = shadeOf(stage, freshness);
    context.globalAlpha = brightness * Math.min(1, (0.15 + 0.35 * freshness) * pixelRatio);
    context.stroke();
  }
}
