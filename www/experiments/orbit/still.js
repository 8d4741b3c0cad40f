// The orbit's still picture, in SVG. It has fewer points and no colour ramp, to keep the page small.

import { ClosedPath } from './closed-path.js';

/** Only every so many points of the path are joined, and fewer still show the lower rod. */
const [LINE, FLASH] = [3, 9];

/** @type {import('../../../tools/build/stills.js').Still} */
export async function still(_, values, { size }) {
  const path = new ClosedPath(values);
  await path.fill({});
  const scale = (0.48 * size) / (Number(values.l1) + Number(values.l2));
  const pixels = Array.from(path.rods, (metres) => Math.round(scale * metres));
  let [tips, flashes] = ['', ''];
  for (let point = 0; 4 * point < pixels.length; point += LINE) {
    const rod = pixels.slice(4 * point, 4 * point + 4);
    tips += ` ${rod.slice(2).join(' ')}`;
    if (point % FLASH === 0) flashes += `M${rod.join(' ')}`;
  }
  return [
    `<path style="stroke:var(--accent);stroke-width:.5" opacity=".5" d="${flashes}"></path>`,
    `<path style="fill:none;stroke:var(--accent);stroke-width:3;stroke-linejoin:round" d="M${tips}"></path>`,
  ];
}
