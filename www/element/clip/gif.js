// Encodes a clip as a GIF that loops. Each frame holds only the pixels that have changed, with a
// palette of its own.

import { applyPalette, GIFEncoder, quantize } from 'gifenc/dist/gifenc.esm.js';

const [PIXELS, RATE] = [560, 50];
/** A frame's palette starts with these two, and then has its other colours. */
const [UNCHANGED, BACKGROUND, RESERVED] = [0, 1, 2];
const COLOURS = 64;
/** The GIF format's disposal method that leaves a frame in place under the next. */
const KEEP = 1;

/** @type {import('./record.js').Format} */
export const GIF = { extension: 'gif', pixels: PIXELS, rate: RATE, start };

/** @param {HTMLCanvasElement} canvas */
function start(canvas) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const gif = GIFEncoder();
  let before = new Uint32Array(0);

  function add() {
    const { data } = context.getImageData(0, 0, PIXELS, PIXELS);
    const now = new Uint32Array(data.buffer);
    const indices = new Uint8Array(now.length).fill(UNCHANGED);
    // The background keeps its exact colour, or whatever moved over it would leave a stain.
    const background = now[0];
    /** @type {number[]} */
    const inked = [];
    for (let at = 0; at < now.length; at++) {
      if (now[at] === before[at]) continue;
      if (now[at] === background) indices[at] = BACKGROUND;
      else inked.push(at);
    }
    const ink = new Uint8Array(Uint32Array.from(inked, (at) => now[at]).buffer);
    const colours = inked.length > 0 ? quantize(ink, COLOURS - RESERVED) : [];
    for (const [i, index] of applyPalette(ink, colours).entries())
      indices[inked[i]] = RESERVED + index;

    const corner = [...data.subarray(0, 3)];
    gif.writeFrame(indices, PIXELS, PIXELS, {
      palette: [corner, corner, ...colours],
      colorDepth: Math.log2(COLOURS),
      delay: 1000 / RATE,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP,
    });
    before = now;
  }

  function finish() {
    gif.finish();
    return new Blob([gif.bytes()], { type: 'image/gif' });
  }
  return { add, finish };
}
