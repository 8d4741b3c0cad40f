// The key to teach.html's homework on where chaos begins.

import { firstChaos } from '../../www/experiments/onset/choice.js';
import { Onset } from '../../www/experiments/onset/onset.js';
import { RELEASE_NAMES } from '../../www/experiments/onset/words.js';
import { startWasm } from '../../www/runtime/start-inlined.js';

/**
 * @param {import('../../www/core/params.js').Values} values Of `onset`.
 * @returns {Promise<string[][]>} Rows of a label and its cells.
 */
export async function homeworkKey(values) {
  await startWasm();
  const onset = new Onset(values);
  await onset.fill({});
  const releases = onset.releases.map(({ id, sweep }) => {
    const at = sweep.energy.indexOf(firstChaos(sweep) ?? NaN);
    if (at < 0) return [RELEASE_NAMES[id].en, 'none'];
    const angles = [sweep.a1[at], sweep.a2[at]].map((angle) => angle.toFixed(1));
    return [
      RELEASE_NAMES[id].en,
      sweep.energy[at].toFixed(2),
      ...angles,
      sweep.exponent[at].toFixed(3),
    ];
  });
  const modes = Object.entries(onset.bifurcations).map(([mode, [energy]]) => [
    `the ${mode} mode turns unstable at`,
    energy?.toFixed(2) ?? 'none',
  ]);
  return [['first chaotic start', 'energy', 'θ₁ (°)', 'θ₂ (°)', 'λ (1/s)'], ...releases, ...modes];
}
