// `PendulumLab.sweep`: its options, and the limits on them.

import { readQuantity, unwrap } from '../../core/params.js';
import { LabError, problem } from '../../core/problems.js';
import { readCount } from '../../runtime/limits.js';
import { readWorkers } from '../../runtime/workers/pool.js';
import { Sweep } from './sweep.js';

const MAX_COUNT = 10_000;
/** @type {Parameters<typeof readQuantity>[0]} */
const UNTIL = { key: 'until', unit: 's', range: [1, 1e5] };

const NOT_A_LINE = {
  en: '{name} must be two angles, the first start’s and the last’s, such as [0, 120].',
  es: '{name} deben ser dos ángulos, el del primer punto y el del último, como [0, 120].',
};

/** @type {import('../../entry.js').Entry['calls']} */
export const onsetCalls = {
  sweep: {
    options: ['a1', 'a2', 'count', 'until', 'workers'],
    async run(values, options) {
      const lines = ['a1', 'a2'].map((key) => readEnds(key, options[key]));
      const count = readCount('count', options.count ?? 100, 1, MAX_COUNT);
      const until = unwrap(readQuantity(UNTIL, options.until ?? 1000));
      const workers = readWorkers(options.workers);

      const starts = Array.from({ length: count }, (_, i) =>
        lines.map(([from, to]) => {
          if (i === 0) return from;
          return i === count - 1 ? to : from + ((to - from) * i) / (count - 1);
        }),
      );
      const sweep = new Sweep(values, starts, until);
      await sweep.fill({ signal: options.signal }, workers);
      const { a1, a2, energy, exponent, uncertainty, verdict } = sweep;
      return { a1, a2, energy, exponent, uncertainty, verdict };
    },
  },
};

/**
 * @param {string} key
 * @param {unknown} ends
 */
function readEnds(key, ends) {
  if (typeof ends !== 'object' || Object(ends).length !== 2)
    throw new LabError(problem(NOT_A_LINE, { name: key }, key));
  return Array.from(Object(ends), (end) =>
    unwrap(readQuantity({ key, unit: '°', range: [-3600, 3600] }, end)),
  );
}
