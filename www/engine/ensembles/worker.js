// What runs in a worker. The build makes this a text inside the lab's one script.

import { initSync } from '../wasm.js';
import { perform } from './jobs.js';

/** @typedef {{ module?: WebAssembly.Module, job?: import('./jobs.js').Job }} Order None cancels. */

const HEARTBEAT_MS = 250;

let running = new AbortController();
let heardAt = 0;

function beat() {
  if (performance.now() - heardAt < HEARTBEAT_MS) return;
  heardAt = performance.now();
  postMessage('working');
}

globalThis.onmessage = async (/** @type {{ data: Order }} */ { data: { module, job } }) => {
  if (!job) return running.abort();
  running = new AbortController();
  const { signal } = running;
  try {
    if (module) initSync({ module });
    const outcome = await perform(job, signal, beat);
    postMessage(outcome, { transfer: [outcome.buffer] });
  } catch {
    postMessage(signal.aborted ? 'cancelled' : 'failed');
  }
};
