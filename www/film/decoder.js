// Reads a film's frames with the browser's VideoDecoder. mediabunny drives it, and works round
// the faults of each browser's decoder.

import { EncodedPacketSink, VideoSampleSink } from 'mediabunny';
import { rowNear } from '../fit/rows.js';
import { SamplePainter } from './upright.js';
import { unusable } from './words.js';

/** @import { VideoSample } from 'mediabunny' */
/** @import { Picture, Reader } from './decoders.js' */
/** @import { PixelFormat } from './types.js' */

const EIGHT_BITS = /^(I420A?|I422|I444|NV12|(RGB|BGR)[AX])$/;
/** Starting a decoder afresh takes about as long as decoding this many frames. */
const RESTART_FRAMES = 12;

/**
 * mediabunny checks each key frame that a file lists. It rejects all those of Samsung's slow
 * motion, and then gives no frames. So the file is believed if it would have no first frame.
 * @param {import('mediabunny').InputVideoTrack} video
 */
export async function trustKeyFramesIfNeeded(video) {
  if (await new EncodedPacketSink(video).getFirstKeyPacket({ verifyKeyPackets: true })) return;
  video.determinePacketType = async ({ type }) => type;
}

/** @implements {Reader} */
export class Decoder {
  #header;
  #hasSquarePixels;
  #sink;
  #painter = new SamplePainter();
  /** @type {AsyncGenerator<VideoSample> | undefined} */
  #samples;
  /** @type {VideoSample | undefined} The latest that has been decoded. */
  #sample;
  #lastAsked = 0;

  /** @param {import('./container.js').Container} container */
  constructor({ header, video, hasSquarePixels }) {
    this.#hasSquarePixels = hasSquarePixels;
    this.#header = header;
    this.#sink = new VideoSampleSink(video);
  }

  get #row() {
    const { timestamp = -1 } = this.#sample ?? {};
    return timestamp < 0 ? -1 : rowNear(this.#header.times, timestamp);
  }

  /** @param {number} row */
  async read(row) {
    const samples = this.#samplesFor(row);
    try {
      while (this.#row < row) {
        const { value: next } = await samples.next();
        if (samples !== this.#samples) next?.close();
        if (samples !== this.#samples || !next) return undefined;
        this.#sample?.close();
        this.#sample = next;
      }
    } catch (error) {
      this.close();
      // A browser takes its decoder back from a page that has been hidden for long.
      const isTakenBack = /** @type {Error} */ (error).name === 'QuotaExceededError';
      throw unusable(isTakenBack ? 'interrupted' : 'damaged', this.#header.name);
    }
    return this.#sample && this.#row === row
      ? pictureOf(this.#sample, this.#painter, this.#hasSquarePixels)
      : undefined;
  }

  close() {
    this.#samples?.return(undefined);
    this.#sample?.close();
    this.#samples = this.#sample = undefined;
  }

  /** @param {number} row Decoding goes on towards it, unless a key frame is a shorter way there. */
  #samplesFor(row) {
    const { times, keyRows = [] } = this.#header;
    const isShortCut = (/** @type {number} */ key) =>
      key > this.#lastAsked + RESTART_FRAMES && key <= row;
    const isFar = row > this.#lastAsked + RESTART_FRAMES && Array.from(keyRows).some(isShortCut);
    if (row < this.#lastAsked || isFar) this.close();
    this.#lastAsked = row;
    this.#samples ??= this.#sink.samples(times[row]);
    return this.#samples;
  }
}

/** @type {(sample: VideoSample, painter: SamplePainter, hasSquarePixels: boolean) => Picture} */
function pictureOf(sample, painter, hasSquarePixels) {
  const { format, visibleRect, rotation, flip } = sample;
  /** @type {Picture['draw']} */
  const draw = (context, width, height) => painter.draw(sample, context, width, height);
  // WebKit garbles the planes of a frame whose pixels are not square.
  if (!EIGHT_BITS.test(format ?? '') || !hasSquarePixels) return { draw };
  const planes = {
    format: /** @type {PixelFormat} */ (format),
    width: visibleRect.width,
    height: visibleRect.height,
    rotation,
    flip,
    allocationSize: () => sample.allocationSize(),
    copyTo: (/** @type {Uint8Array} */ bytes) => sample.copyTo(bytes),
  };
  return { draw, planes };
}
