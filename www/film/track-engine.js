// Runs the tracker's WebAssembly in time slices, on whichever thread this is.

import instantiate, { Tracking } from '../../build/track-wasm/track.js';
import { inSlices } from '../runtime/slices.js';

/** @import { Engine, Message, Reply } from './track-types.js' */

const PREVIEW_MS = 100;

/** @implements {Engine} */
export class LocalEngine {
  /** @type {Tracking | undefined} */
  #tracking;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #open = new AbortController();
  #nextPreview = Infinity;

  /** @param {Message} message */
  send(message) {
    const reply = this.#queue.then(() => this.#answer(message));
    this.#queue = reply;
    return reply;
  }

  close() {
    if (this.#open.signal.aborted) return;
    this.#open.abort();
    const free = () => this.#tracking?.free();
    this.#queue.then(free, free).catch(() => {}); // After a panic it cannot be freed.
  }

  /** @type {(message: Message) => Promise<Reply>} */
  async #answer({ start, given }) {
    if (start) {
      await instantiate({ module_or_path: start.module });
      this.#tracking = new Tracking(start.film, start.hint);
      if (start.wantsPreviews) this.#nextPreview = 0;
    }
    const tracking = /** @type {Tracking} */ (this.#tracking);
    if (given) tracking.give(given.frame, given.bytes);
    else if (!start) tracking.endPass();

    const need = await inSlices(() => tracking.step(), this.#open);
    const preview = performance.now() >= this.#nextPreview ? tracking.takePreview() : undefined;
    if (preview) this.#nextPreview = performance.now() + PREVIEW_MS;
    return { need, preview, bytes: given?.bytes };
  }
}
