// Distributes jobs over one shared pool of workers, or runs them on this thread if there are none.

import { readCount } from '../limits.js';
import { yieldToMain } from '../slices.js';
import { workerInitData } from '../start.js';
import { runJob } from './job.js';
import { Thread } from './thread.js';

/** @import { TaskContext } from '../slices.js' */
/** @import { InitData } from './thread.js' */
/** @import { Job, Result } from './job.js' */

const MAX_WORKERS = 32;
const IDLE_MS = 5000;
// After this many failures in a row, workers are assumed to be forbidden here.
const MAX_FAILURES = 3;

/** @type {Thread[]} */
const idle = [];
/** @type {(() => void)[]} */
const waiting = [];
let busy = 0;
let failures = 0;
/** Once a worker has succeeded, treat failures as temporary. A frozen tab can cause them. */
let hasSucceeded = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idleTimer;

/** One worker per core, except that a machine with over four cores leaves one for the page. */
export function defaultWorkers() {
  const cores =
    globalThis.navigator?.hardwareConcurrency ??
    globalThis.process?.getBuiltinModule?.('node:os').availableParallelism() ??
    2;
  return Math.min(cores > 4 ? cores - 1 : cores, 16);
}

/** @param {unknown} input A script's `workers`. */
export const readWorkers = (input = defaultWorkers()) =>
  readCount('workers', input, 0, MAX_WORKERS);

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => Job} jobOf
 * @param {(item: Item, result: Result) => void} onResult
 * @param {number} workers
 * @param {TaskContext} task
 * @returns {Promise<undefined>}
 */
export async function runJobs(items, jobOf, onResult, workers, { signal, report }) {
  const left = items.toReversed();
  let finished = 0;
  const task = { signal, report: () => report?.(finished / items.length) };
  const available = () => (workers > 0 && failures < MAX_FAILURES ? workerInitData() : undefined);

  /** @param {boolean} mayUseThisThread Only one of the loops may, and only once the workers are done. */
  async function work(mayUseThisThread) {
    for (let item = left.pop(); item !== undefined; item = left.pop()) {
      const initData = available();
      let result = initData && (await delegate(jobOf(item), initData, workers, task));
      signal?.throwIfAborted();
      if (!initData && mayUseThisThread) result = await runJob(jobOf(item), task);
      if (result) {
        onResult(item, result);
        finished++;
      } else left.push(item);
      await task.report();
      if (!initData && !mayUseThisThread) return;
      if (!initData) await yieldToMain();
    }
  }

  try {
    await unlessAborted(Promise.all(Array.from({ length: workers }, () => work(false))), signal);
    await work(true);
  } finally {
    left.length = 0;
  }
}

/**
 * @param {Job} job
 * @param {InitData} initData
 * @param {number} workers The pool's size is this or the default, whichever is larger.
 * @param {TaskContext} task
 */
async function delegate(job, initData, workers, task) {
  while (busy >= Math.max(workers, defaultWorkers())) {
    await new Promise((resolve) => waiting.push(() => resolve(undefined)));
  }
  if (task.signal?.aborted || failures >= MAX_FAILURES) return void waiting.shift()?.();
  clearTimeout(idleTimer);
  busy++;
  const thread = idle.pop() ?? new Thread(initData);
  return thread.run(job, task).finally(() => release(thread));
}

/** @param {Thread} thread */
function release(thread) {
  busy--;
  failures = thread.dead ? failures + 1 : 0;
  hasSucceeded ||= !thread.dead;
  if (!thread.dead) idle.push(thread);
  waiting.shift()?.();
  if (busy > 0) return;
  idleTimer = setTimeout(terminateIdle, IDLE_MS);
  idleTimer.unref?.();
}

function terminateIdle() {
  for (const thread of idle.splice(0)) thread.terminate();
  if (hasSucceeded) failures = 0;
}

/**
 * Rejects as soon as the signal aborts, without waiting for the workers to stop.
 * @param {Promise<unknown>} work
 * @param {AbortSignal} [signal]
 */
const unlessAborted = (work, signal) =>
  new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
