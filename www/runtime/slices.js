// Runs long work in short time slices, so that the page can still draw and handle input.

/**
 * @typedef {object} TaskContext Lets the caller of some work follow its progress and abort it.
 * @property {AbortSignal} [signal]
 * @property {(fraction: number) => unknown} [report] Reports progress. If it returns a promise, the
 *   work waits for that.
 */

// Short, because each frame also has to step the figures that are playing.
const SLICE_MS = 4;

/**
 * Lets the page draw and handle input. It avoids timers, which are throttled in a hidden tab.
 * @returns {Promise<void>}
 */
export function yieldToMain() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

let queue = Promise.resolve();

/** Like `yieldToMain`, but callers that arrive together resume one at a time. */
export const yieldInTurn = () => (queue = queue.then(yieldToMain));

/**
 * Calls `work` repeatedly until it returns a truthy result, yielding between time slices.
 * @template Result
 * @param {() => Result | false | undefined} work
 * @param {TaskContext} task
 * @param {() => number} [progress] From 0 to 1.
 * @returns {Promise<Result>}
 */
export async function inSlices(work, { signal, report }, progress = () => 0) {
  for (;;) {
    signal?.throwIfAborted();
    const deadline = performance.now() + SLICE_MS;
    do {
      const result = work();
      if (result) return result;
    } while (performance.now() < deadline);
    await report?.(progress());
    await yieldToMain();
  }
}
