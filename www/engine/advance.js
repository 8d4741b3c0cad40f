// Runs a simulation a slice at a time, so that nothing long blocks the page.

import { whole } from '../core/format.js';
import { demand, readQuantity } from '../core/params.js';
import { LabError, PROBLEMS, problem } from '../core/problems.js';

/** @import { Simulation } from './wasm.js' */

/** The values of `Simulation.read`, in order. The classic has the first five. */
export const COLUMNS = /** @type {const} */ ([
  't',
  'theta1',
  'theta2',
  'omega1',
  'omega2',
  'energy',
  'drift',
  'gap',
]);

/** How long work may hold the page before it gives way. */
export const TURN_MS = 8;
// Shorter, because it shares each frame with a figure that may be playing.
const BACKGROUND_TURN_MS = 4;

export const LONGEST_SECONDS = 1e6;
const MOST_STEPS = 1e9;
const STEPS_PER_SLICE = 500;
// Shorter than any trail, so that a run that blows up still shows how it got there.
const LONGEST_TRACED_SLICE = 4;

/**
 * Advances towards `time`, by at least one slice, until the deadline passes.
 * @param {Simulation} simulation
 * @param {number} time
 * @param {number} deadline On the clock of `performance.now`.
 * @param {boolean} traced Whether to record the trail.
 * @returns {'arrived' | 'late' | 'blown up'}
 */
export function advance(simulation, time, deadline, traced) {
  const steps = STEPS_PER_SLICE * simulation.stride;
  const slice = traced ? Math.min(steps, LONGEST_TRACED_SLICE) : steps;
  for (;;) {
    const next = Math.min(time, simulation.time + slice);
    if (!simulation.advanceTo(next, traced)) return 'blown up';
    if (next === time) return 'arrived';
    if (performance.now() >= deadline) return 'late';
  }
}

/**
 * Lets the page draw and take input. A timer would be slowed in a hidden tab.
 * @returns {Promise<void>}
 */
export function giveWay() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * Repeats a slice of work until it returns something, giving way between turns.
 * @template Result
 * @param {() => Result | false | undefined} work
 * @param {AbortSignal} [signal]
 * @param {() => void} [onTurn]
 * @returns {Promise<Result>}
 */
export async function inTurns(work, signal, onTurn) {
  for (;;) {
    signal?.throwIfAborted();
    const deadline = performance.now() + BACKGROUND_TURN_MS;
    do {
      const result = work();
      if (result) return result;
    } while (performance.now() < deadline);
    onTurn?.();
    await giveWay();
  }
}

/**
 * Reads how long to run for, and throws if that is past the limits.
 * @param {string} key
 * @param {unknown} input
 * @param {number} stride
 * @param {readonly [number, number]} [range]
 */
export function readDuration(key, input, stride, range = [0, LONGEST_SECONDS]) {
  const seconds = demand(readQuantity({ key, unit: 's', range }, input));
  const steps = Math.round(seconds / stride);
  if (steps > MOST_STEPS) {
    const blanks = { name: key, asked: whole(steps), limit: whole(MOST_STEPS) };
    throw new LabError(problem(PROBLEMS.tooManySteps, blanks, key));
  }
  return seconds;
}
