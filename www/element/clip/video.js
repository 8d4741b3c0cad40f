// Encodes a clip as an MP4 video, with the browser's own encoder.

import { ArrayBufferTarget, Muxer } from 'mp4-muxer';
import { LabError, problem } from '../../core/problems.js';
import { CLIP_WORDS as WORDS } from './words.js';

const [PIXELS, RATE] = [1080, 50];
const SETTINGS = { width: PIXELS, height: PIXELS, framerate: RATE, bitrate: 3e6 };
/** H.264 comes first, because every program for slides plays it. */
const CODECS = /** @type {const} */ ([
  { name: 'avc', codec: 'avc1.42002a' },
  { name: 'vp9', codec: 'vp09.00.41.08' },
]);
/** Frames wait in memory to be encoded, so only this many may. */
const MAX_WAITING = 10;

/** @type {import('./record.js').Format} It needs `VideoEncoder`, which only secure pages have. */
export const VIDEO = { extension: 'mp4', pixels: PIXELS, rate: RATE, start };

/** Call it only once a video is asked for: the question alone can crash WebKit on Linux. */
async function firstSupportedCodec() {
  for (const each of CODECS) {
    const { supported } = await VideoEncoder.isConfigSupported({ ...SETTINGS, codec: each.codec });
    if (supported) return each;
  }
  throw new LabError(problem(WORDS.noEncoder));
}

/** @param {HTMLCanvasElement} canvas */
async function start(canvas) {
  const { name, codec } = await firstSupportedCodec();
  const muxer = new Muxer({
    target: new ArrayBufferTarget(),
    video: { codec: name, width: PIXELS, height: PIXELS, frameRate: RATE },
    fastStart: 'in-memory',
  });
  const encoder = new VideoEncoder({
    output: (chunk, metadata) => muxer.addVideoChunk(chunk, metadata),
    // A failed encoder also throws from its next call, which is where the failure is reported.
    error: () => {},
  });
  encoder.configure({ ...SETTINGS, codec });
  const duration = 1e6 / RATE;
  let count = 0;

  return {
    async add() {
      const frame = new VideoFrame(canvas, { timestamp: count * duration, duration });
      encoder.encode(frame, { keyFrame: count % (2 * RATE) === 0 });
      frame.close();
      if (++count % MAX_WAITING === 0) await encoder.flush();
    },
    async finish() {
      await encoder.flush();
      muxer.finalize();
      return new Blob([muxer.target.buffer], { type: 'video/mp4' });
    },
    close() {
      if (encoder.state !== 'closed') encoder.close();
    },
  };
}
