// `PendulumLab.simulate`, `modes`, `lyapunov`, `horizon` and `predict`.

import { readDuration } from '../../runtime/limits.js';
import { sample } from '../../runtime/sample.js';
import { normalModes } from '../../runtime/wasm.js';
import { HORIZON_SECONDS, HorizonCheck } from './horizon-check.js';
import { lyapunov } from './measure.js';
import { predict } from './predict.js';

/** @type {import('../../entry.js').Entry['calls']} */
export const twinCalls = {
  simulate: {
    options: ['until', 'every'],
    async run(values, options, entry) {
      const { columns, last } = await sample(entry, values, options);
      const named = columns.map(({ key, numbers }) => [key, numbers]);
      return { ...Object.fromEntries(named), partedAt: last.partedAt };
    },
  },

  modes: { options: [], run: normalModes },

  lyapunov: {
    options: ['until'],
    run: (values, { until = 4000, signal }) => lyapunov(values, until, { signal }),
  },

  horizon: {
    options: ['until'],
    async run(values, { until = 60, signal }) {
      const check = new HorizonCheck(values);
      try {
        const seconds = readDuration('until', until, check, HORIZON_SECONDS);
        await check.checkUntil(seconds, { signal });
        return { time: check.time, checkedUntil: Math.min(seconds, check.checkedUntil) };
      } finally {
        check.free();
      }
    },
  },

  predict: {
    options: ['until', 'every', 'digits'],
    unsupported: ['b1', 'b2', 'f1', 'f2'],
    run: predict,
  },
};
