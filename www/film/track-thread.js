// The tracker's engine in a worker, so that it works while the next frames are decoded.

/** @import { Engine, Message, Reply } from './track-types.js' */

/** @implements {Engine} */
export class WorkerEngine {
  #address;
  #worker;
  /** @type {{ resolve(reply: Reply): void, reject(error: unknown): void }[]} Oldest first. */
  #waiting = [];

  /** @param {string} script */
  constructor(script) {
    this.#address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
    this.#worker = new Worker(this.#address);
    this.#worker.onmessage = ({ data }) => {
      this.#waiting.shift()?.[data instanceof Error ? 'reject' : 'resolve'](data);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.close();
    };
  }

  /** @type {(message: Message) => Promise<Reply>} */
  send(message) {
    this.#worker.postMessage(message, message.given ? [message.given.bytes.buffer] : []);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  close() {
    this.#worker.terminate();
    URL.revokeObjectURL(this.#address);
    for (const { reject } of this.#waiting.splice(0)) reject(new Error('The tracker has stopped.'));
  }
}
