// The section's still picture, in SVG. It has fewer points, to keep the page small.

import { Section } from '../../runtime/wasm.js';
import { PoincareSection } from './poincare-section.js';

/** @type {import('../../../tools/build/stills.js').Still} */
export async function still(_, values, { dots }) {
  const section = new PoincareSection(new Section(values, []), { ...values, points: 80 });
  await section.fill({});
  const [across, up] = Object.values(section.outline).map((edge) => Math.max(...edge));
  return dots(
    section.orbits.flatMap(({ theta2, omega2 }) =>
      theta2.map((angle, i) => [angle / across, -omega2[i] / up]),
    ),
  );
}
