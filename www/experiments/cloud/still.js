// The cloud's still picture, in SVG. It has only a few hundred dots, to keep the page small.

import { Cloud } from '../../runtime/wasm.js';

const COUNT = 600;

/** @type {import('../../../tools/build/stills.js').Still} */
export function still({ stillAt }, values, { dots }) {
  const cloud = new Cloud({ ...values, count: COUNT });
  cloud.step(stillAt);
  const { reach } = cloud.render();
  const bobs = cloud.bobs(COUNT).map((n) => n / reach);
  return dots(Array.from({ length: COUNT }, (_, i) => [bobs[4 * i + 2], bobs[4 * i + 3]]));
}
