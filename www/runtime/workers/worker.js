// The script that runs in a worker. The build embeds it as a string in the lab's script.

import { initSync } from '../wasm.js';
import { runJob } from './job.js';

/**
 * @typedef {{ module?: WebAssembly.Module, job?: import('./job.js').Job }} Message Without a job,
 *   it cancels.
 */

const HEARTBEAT_MS = 250;

let running = new AbortController();
let lastHeartbeat = 0;

function report() {
  if (performance.now() - lastHeartbeat < HEARTBEAT_MS) return;
  lastHeartbeat = performance.now();
  postMessage('working');
}

globalThis.onmessage = async (/** @type {{ data: Message }} */ { data: { module, job } }) => {
  if (!job) return running.abort();
  running = new AbortController();
  const { signal } = running;
  let started = !module;
  try {
    if (module) initSync({ module });
    started = true;
    const result = await runJob(job, { signal, report });
    postMessage(result, { transfer: [result.buffer] });
  } catch (error) {
    if (signal.aborted) postMessage('cancelled');
    else postMessage(started ? new Error(String(error)) : 'died');
  }
};
