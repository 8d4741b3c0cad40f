// Draws the classic sketch: a long exposure of its motion, with the pendulum on top.

import { circle, strokeRods } from '../../canvas/pendulum.js';
import { strokeTrail } from '../../canvas/trail.js';

/** @import { Stage } from '../../canvas/stage.js' */

/** The margin around the tip's reach, in pixels. It is the radius of the heaviest bob. */
const MARGIN = 14;
const FLASH_BANDS = 4;

/**
 * @param {Stage} stage
 * @param {import('../../runtime/wasm.js').Frame} frame
 * @param {import('../../core/params.js').Values} values
 */
// #region sketch
export function drawSketch(stage, frame, { m2 }) {
  stage.fit(frame, MARGIN);
  const { context, palette } = stage;
  const [x1, y1, x2, y2] = frame.bobs;
  const hairline = 1 / stage.pixelRatio; // by far the quickest to paint
  context.lineJoin = 'bevel';

  context.lineWidth = hairline;
  strokeFlashes(stage, frame.flashes);
  strokeTrail(stage, frame, 1, (freshness) => {
    context.strokeStyle = colourOf(stage, freshness);
    context.lineWidth = freshness > 0.6 ? 2.5 * freshness : hairline;
  });

  context.lineWidth = 3;
  context.strokeStyle = palette.text;
  strokeRods(stage, frame.bobs);

  disc(stage, palette.text, 5, 0, 0); // the pivot
  disc(stage, palette.text, 8, x1, y1);
  disc(stage, palette.accent, 6 + 0.2 * Number(m2), x2, y2);
}
// #endregion

/** @type {(stage: Stage, colour: string, radius: number, x: number, y: number) => void} */
function disc(stage, colour, radius, x, y) {
  circle(stage, radius, x, y);
  stage.context.fillStyle = colour;
  stage.context.fill();
}

/** @type {WeakMap<Stage['palette'], string[]>} */
const mixed = new WeakMap();

/** @type {(stage: Stage, freshness: number) => string} Blends from the warm colour to the accent. */
function colourOf({ context, palette }, freshness) {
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
 * Draws the lower rod as a strobe light would show it, fading with age.
 * @param {Stage} stage
 * @param {Float64Array} flashes The joint and the tip at each flash, oldest first.
 */
function strokeFlashes(stage, flashes) {
  const { context, scale, pixelRatio } = stage;
  let at = 0;
  for (let band = 1; band <= FLASH_BANDS; band++) {
    const freshness = band / FLASH_BANDS;
    context.beginPath();
    for (; at < freshness * flashes.length; at += 4) {
      context.moveTo(flashes[at] * scale, flashes[at + 1] * scale);
      context.lineTo(flashes[at + 2] * scale, flashes[at + 3] * scale);
    }
    context.strokeStyle = colourOf(stage, freshness);
    context.globalAlpha = Math.min(1, (0.15 + 0.35 * freshness) * pixelRatio);
    context.stroke();
  }
}
