// Reads a film's frames by seeking a <video>, where there is no VideoDecoder: over plain HTTP,
// and in Firefox on Android. It is slow, but playing the film would skip frames.

import { withoutMatrix } from './matrix.js';
import { drawUpright } from './upright.js';
import { unusable } from './words.js';

/** @import { Picture, Reader } from './decoders.js' */

/** A browser may not announce a frame that it was already showing. */
const MAX_WAIT_MS = 400;
/** How far into a frame's time to seek, s: past any browser's rounding. */
const INTO_FRAME = 0.004;

/** @implements {Reader} */
export class Seeker {
  #container;
  #video = document.createElement('video');
  #loaded;
  #closed = new AbortController();
  #watching = 0;
  /** @type {boolean | undefined} Whether this browser announces frames. The first seek tells. */
  #announces;

  /**
   * @param {Blob} file
   * @param {import('./container.js').Container} container
   */
  constructor(file, container) {
    this.#container = container;
    this.#loaded = this.#load(file);
  }

  /** @param {Blob} file */
  async #load(file) {
    // Firefox cannot mirror a film, and then does not turn it either. So #draw does both.
    const blob = this.#container.flip ? await withoutMatrix(file) : file;
    if (this.#closed.signal.aborted) return;
    const src = URL.createObjectURL(blob);
    Object.assign(this.#video, { muted: true, playsInline: true, preload: 'auto', src });
    await this.#next('loadedmetadata');
  }

  /** @param {number} row */
  async read(row) {
    const [video, { times, name }] = [this.#video, this.#container.header];
    await this.#loaded;
    // Where Chromium lacks the codec, it reports no error and plays the sound.
    if (video.videoWidth === 0 || times[row] > video.duration) return undefined;
    const gap = (times[row + 1] ?? 2 * times[row] - times[row - 1]) - times[row] || 0;
    const announced = this.#announced(times[row] - gap / 4, times[row] + (3 * gap) / 4);
    // Late in a frame that lasts longer than the others, WebKit would show the next one.
    video.currentTime = times[row] + Math.min(gap / 2, INTO_FRAME);
    if (!video.error) await this.#next('seeked');
    // At `seeked`, Chromium may still draw the frame before.
    if (this.#announces !== false)
      await Promise.race([announced, new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS))]);
    this.#announces ??= false;
    if (video.error) throw unusable('damaged', name);
    return this.#closed.signal.aborted ? undefined : { draw: this.#draw };
  }

  close() {
    this.#closed.abort();
    URL.revokeObjectURL(this.#video.src);
    // Only this frees the browser's decoder at once.
    this.#video.removeAttribute('src');
    this.#video.load();
  }

  /** @type {Picture['draw']} */
  #draw = (context, width, height) => {
    const { flip, rotation } = this.#container;
    // A <video> turns its picture by itself, unless that is mirrored too.
    drawUpright(context, this.#video, { flip, rotation: flip ? rotation : 0 }, width, height);
  };

  /** @type {(from: number, to: number) => Promise<void>} When a frame between these times is up. */
  #announced(from, to) {
    const video = this.#video;
    return new Promise((resolve) => {
      const watch = () => {
        video.cancelVideoFrameCallback?.(this.#watching);
        this.#watching = video.requestVideoFrameCallback?.((_, { mediaTime }) => {
          this.#announces = true;
          if (mediaTime >= from && mediaTime <= to) resolve();
          else watch();
        });
      };
      watch();
    });
  }

  /** @param {'loadedmetadata' | 'seeked'} type An error, or closing, also ends the wait. */
  #next(type) {
    return new Promise((resolve) => {
      this.#video[`on${type}`] = this.#video.onerror = this.#closed.signal.onabort = resolve;
    });
  }
}
