// The map's still picture, in SVG. It is coarse and has few colours, to keep the page small.

import { colourAt } from '../../canvas/colour-scale.js';
import { Level } from './level.js';
import { scaleFor } from './raster.js';

const [PIXELS, BANDS] = [50, 4];

/** @type {import('../../../tools/build/stills.js').Still} */
export async function still(_, values, { size }) {
  const extent = { centre: 0, span: 360, pixels: PIXELS };
  const level = new Level(values, extent, extent);
  await level.fill({});
  const side = size / PIXELS;
  const paths = Array(BANDS).fill('');
  /** The pixel at which each band's path has ended so far. */
  const pens = Array(BANDS).fill(0);
  for (const [i, time] of level.times.entries()) {
    const band = Math.max(0, Math.ceil(BANDS + Math.log2(time / Number(values.until)) / 1.25) - 1);
    if (band >= BANDS) continue;
    // Moves are relative within a row, because those repeat, and so compress well.
    const [column, row] = [i % PIXELS, Math.floor(i / PIXELS)];
    const [x, y] = [column, row + 0.5].map((n) => n * side - size / 2);
    const gap = i - pens[band];
    paths[band] += `${gap < column && paths[band] ? `m${gap * side} 0` : `M${x} ${y}`}h${side}`;
    pens[band] = i + 1;
  }
  return paths.map(
    (path, band) =>
      `<path style="stroke:${colourAt(scaleFor(values), (band + 0.5) / BANDS)};stroke-width:${side}" d="${path}"></path>`,
  );
}
