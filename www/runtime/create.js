// `PendulumLab.create`: a run that the caller steps, and draws.

import { forScript, LabError, PROBLEMS, problem } from '../core/problems.js';
import { readDuration } from './limits.js';
import { Run } from './run.js';

/** These parts of a frame are for the lab's own drawing. */
const PRIVATE_PARTS = /reach|flashes|curves|freshness/i;

/**
 * @param {import('../entry.js').Entry} entry
 * @param {import('../core/params.js').Values} values
 * @param {() => import('../core/language.js').Locale} readerLocale
 * @returns {import('../public.js').Simulation}
 */
export function createSimulation(entry, values, readerLocale) {
  /** @type {Run | undefined} */
  let current = new Run(entry, values);
  let add = compensatedSum();

  function run() {
    if (!current) throw new LabError(problem(PROBLEMS.freed), readerLocale());
    return current;
  }

  return {
    step(seconds) {
      try {
        run().advance(add(readDuration('seconds', seconds, run())));
        if (current?.failure) throw new LabError(current.failure);
      } catch (error) {
        throw forScript(error, readerLocale());
      }
    },
    render() {
      const parts = Object(run().simulation.handle.render());
      const promised = Object();
      for (const name in parts) if (!PRIVATE_PARTS.test(name)) promised[name] = parts[name];
      return promised;
    },
    get state() {
      return run().state;
    },
    reset() {
      current = run().restarted();
      add = compensatedSum();
    },
    free() {
      run().free();
      current = undefined;
    },
  };
}

/** A running total with no rounding error, so that 600 steps of 1/60 s make exactly 10 s. */
function compensatedSum() {
  let [sum, lost] = [0, 0];
  return (/** @type {number} */ seconds) => {
    // Neumaier's compensated sum.
    const next = sum + seconds;
    lost += Math.max(sum, seconds) - next + Math.min(sum, seconds);
    sum = next;
    // Even summed exactly, three floating-point 0.1s are not 0.3, so snap to a nearby round number.
    const [total, round] = [sum + lost, Math.round((sum + lost) * 1e9) / 1e9];
    return Math.abs(total - round) <= 2 * Number.EPSILON * total ? round : total;
  };
}
