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
  const paths = Array.from({ length: BANDS }, () => '');
  for (const [i, time] of level.times.entries()) {
    const band = Math.max(0, Math.ceil(BANDS + Math.log2(time / Number(values.until)) / 1.25) - 1);
    const [x, y] = [i % PIXELS, Math.floor(i / PIXELS) + 0.5].map((n) => n * side - size / 2);
    if (band < BANDS) paths[band] += `M${x} ${y}h${side}`;
  }
  return paths.map(
    (path, band) =>
      `<path style="stroke:${colourAt(scaleFor(values), (band + 0.5) / BANDS)};stroke-width:${side}" d="${path}"></path>`,
  );
}
