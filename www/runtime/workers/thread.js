// One worker, in a browser or in Node, doing one job at a time.

/** @import { Job, Result } from './job.js' */
/** @import { Message } from './worker.js' */
/** @typedef {{ module: WebAssembly.Module, script: string }} InitData */
/** @typedef {Result | Error | 'working' | 'cancelled' | 'died'} Report */

// A worker that the system kills fires no event, so a missing heartbeat counts as its death.
const WATCHDOG_MS = 4000;

const AS_NODE_THREAD = `const port = require('node:worker_threads').parentPort;
globalThis.postMessage = (data) => port.postMessage(data);
port.on('message', (data) => globalThis.onmessage({ data }));`;

/**
 * @param {string} script
 * @param {(report: Report) => void} onMessage
 * @returns {{ postMessage(message: Message): void, terminate(): unknown }}
 */
function spawn(script, onMessage) {
  const threads = typeof Worker === 'undefined' && process.getBuiltinModule('node:worker_threads');
  if (threads) {
    const thread = new threads.Worker(AS_NODE_THREAD + script, { eval: true, execArgv: [] });
    thread.on('message', onMessage).on('error', () => onMessage('died'));
    // An idle worker must not keep the process alive. While it is busy, the watchdog timer does.
    thread.unref();
    return thread;
  }
  // Only a blob URL can start a worker from a file, in a sandbox or from another origin's script.
  address ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = new Worker(address);
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = (event) => {
    event.preventDefault?.();
    onMessage('died');
  };
  return worker;
}

/** @type {string | undefined} */
let address;

export class Thread {
  dead = false;
  #initData;
  /** @type {ReturnType<typeof spawn> | undefined} */
  #worker;
  /** @type {((report: Report) => void) | undefined} Unset between jobs, to release the caller. */
  #onReport;

  /** @param {InitData} initData */
  constructor(initData) {
    this.#initData = initData;
  }

  /**
   * If its task has to wait, the job is cancelled to free the worker for other tasks.
   * @param {Job} job
   * @param {import('../slices.js').TaskContext} task
   * @returns {Promise<Result | undefined>} Undefined if the job was cancelled or the worker died.
   */
  run(job, task) {
    const { signal } = task;
    return new Promise((resolve, reject) => {
      /** @type {ReturnType<typeof setTimeout> | undefined} */
      let watchdog;
      const cancel = () => this.#worker?.postMessage({});
      this.#onReport = (report) => {
        clearTimeout(watchdog);
        if (report === 'working') {
          watchdog = setTimeout(this.#onMessage, WATCHDOG_MS, 'died');
          if (task.report?.(0)) cancel();
          return;
        }
        this.#onReport = undefined;
        signal?.removeEventListener('abort', cancel);
        if (report instanceof Error) reject(report);
        else resolve(typeof report === 'string' ? undefined : report);
      };
      signal?.addEventListener('abort', cancel);
      try {
        const module = this.#worker ? undefined : this.#initData.module;
        this.#worker ??= spawn(this.#initData.script, this.#onMessage);
        this.#worker.postMessage({ module, job });
        this.#onMessage('working');
      } catch {
        this.#onMessage('died');
      }
    });
  }

  terminate() {
    this.dead = true;
    this.#worker?.terminate();
  }

  /** @param {Report} report */
  #onMessage = (report) => {
    if (report === 'died') this.terminate();
    this.#onReport?.(report);
  };
}
