// The chart's still picture, in SVG. It has fewer starts and shorter runs, to keep the build quick.

import { Onset } from './onset.js';

const [COUNT, SECONDS] = [12, 300];

/** @type {import('../../../tools/build/stills.js').Still} */
export async function still(_, values, { size }) {
  const onset = new Onset({ ...values, count: COUNT, until: SECONDS });
  await onset.fill({});
  const largest = Math.max(...onset.releases.flatMap(({ sweep }) => [...sweep.exponent]));
  const [side, width] = [0.9 * size, size / 30];
  const pitch = side / onset.releases.length;
  const paths = { accent: '', warning: '' };
  for (const [row, { sweep }] of onset.releases.entries()) {
    for (const [i, verdict] of sweep.verdict.entries()) {
      const place = [side * (sweep.energy[i] / 2 - 0.5), (row + 0.9) * pitch - side / 2];
      const rise = Math.round((0.7 * pitch * sweep.exponent[i]) / largest);
      paths[verdict === 'chaotic' ? 'warning' : 'accent'] += `M${place.map(Math.round)}v${-rise}`;
    }
  }
  return Object.entries(paths).map(
    ([colour, path]) =>
      `<path style="stroke:var(--${colour});stroke-width:${width.toFixed(1)};stroke-linecap:round" d="${path}"></path>`,
  );
}
