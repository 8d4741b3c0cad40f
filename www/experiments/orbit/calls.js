// `PendulumLab.periodicOrbit` and `modeFamily`: their options, and the limits on them.

import { whole } from '../../core/format.js';
import { readChoice, readQuantity, unwrap } from '../../core/params.js';
import { LabError, problem } from '../../core/problems.js';
import { findOrbit, followMode } from '../../runtime/periodic.js';

const MAX_ENERGIES = 10_000;
/** @type {Parameters<typeof readQuantity>[0]} */
const PERIOD = { key: 'period', unit: 's', range: [0, 30] };
/** @type {Parameters<typeof readQuantity>[0]} */
const ENERGY = { key: 'energies', range: [0, 5] };

const NOT_A_LIST = {
  en: 'energies must be a list of up to {most} numbers, such as [0.1, 0.2].',
  es: 'energies debe ser una lista de hasta {most} números, como [0.1, 0.2].',
};

/** @type {import('../../entry.js').Entry['calls']} */
export const orbitCalls = {
  periodicOrbit: {
    options: ['period'],
    run: (values, { period, signal }) =>
      findOrbit(values, { period: unwrap(readQuantity(PERIOD, period ?? 0)) }, { signal }),
  },

  modeFamily: {
    options: ['mode', 'energies'],
    run(values, options) {
      const mode = unwrap(readChoice({ key: 'mode' }, ['slow', 'fast'], options.mode));
      return followMode(values, mode, readEnergies(options.energies), { signal: options.signal });
    },
  },
};

/** @param {unknown} input An array or a typed array. */
function readEnergies(input) {
  if (typeof input !== 'object' || !(Object(input).length <= MAX_ENERGIES))
    throw new LabError(problem(NOT_A_LIST, { most: whole(MAX_ENERGIES) }, 'energies'));
  return Array.from(Object(input), (energy) => unwrap(readQuantity(ENERGY, energy)));
}
