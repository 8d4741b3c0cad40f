// Reads a film's file without decoding it: the picture's size, and each frame's time.
// The page and the command share this, so they see the same frames and refuse the same files.

import { EncodedPacketSink, Input, MATROSKA, MP4, QTFF, WEBM } from 'mediabunny';
import { LabError } from '../core/problems.js';
import { cameraRateNear } from '../fit/reader/ruler.js';
import { rowNear } from '../fit/rows.js';
import { yieldToMain } from '../runtime/slices.js';
import { unusable } from './words.js';

/** @import { InputVideoTrack, Source } from 'mediabunny' */
/** @import { TaskContext } from '../runtime/slices.js' */
/** @import { Header } from './decoders.js' */

/**
 * @typedef {object} Container
 * @property {Header} header
 * @property {InputVideoTrack} video
 * @property {import('mediabunny').Rotation} rotation To stand a frame upright, turn it clockwise…
 * @property {boolean} flip …and then mirror it.
 * @property {boolean} hasSquarePixels
 * @property {number} origin The time of the first stored frame, which an edit may put before zero.
 */

/** Ten minutes, and the moment that it takes to stop the camera. */
const MAX_SECONDS = 605;
const MAX_SIDE = 4096;
/** A file whose frames end this long before the time that it states has been cut off, s. */
const MAX_SHORTFALL = 0.5;
/** The only tag that is read. The others may say where the film was made. */
const CAPTURE_RATE = 'com.android.capture.fps';
/** Phones' photographs come in the same container as their films. */
const PHOTO_BRANDS = /^(hei[cx]|mif1|avif)$/;

/**
 * @param {Source} source
 * @param {{ name: string, start: Uint8Array }} file With its first dozen bytes.
 * @param {TaskContext} task
 * @returns {Promise<Container | undefined>} Undefined if it is no film, whatever its name says.
 */
export async function openContainer(source, { name, start }, task) {
  const input = new Input({ source, formats: [MP4, QTFF, WEBM, MATROSKA] });
  /** @type {Container | undefined} */
  let container;
  try {
    if (PHOTO_BRANDS.test(String.fromCharCode(...start.subarray(8, 12))))
      throw unusable('photo', name);
    if (await input.canRead()) container = await inspect(input, name, task);
    return container;
  } catch (error) {
    task.signal?.throwIfAborted();
    // Phones write the index of the frames last, so a film that is cut off cannot even be listed.
    throw error instanceof LabError ? error : unusable('cutOff', name);
  } finally {
    if (!container) input.dispose();
  }
}

/** @type {(input: Input, name: string, task: TaskContext) => Promise<Container>} */
async function inspect(input, name, task) {
  const video = await input.getPrimaryVideoTrack();
  if (!video) throw unusable((await input.getAudioTracks()).length ? 'sound' : 'cutOff', name);
  const [width, height] = [await video.getDisplayWidth(), await video.getDisplayHeight()];
  if (Math.max(width, height) > MAX_SIDE)
    throw unusable('tooLarge', name, { size: `${width} × ${height}` });

  const stated = (await input.getDurationFromMetadata()) ?? 0;
  const origin = await video.getFirstTimestamp();
  if (stated - origin > MAX_SECONDS) throw unusable('tooLong', name);
  const { times, keyTimes, fingerprint } = await listFrames(video, name, task);
  if (times.length === 0 || (await input.computeDuration()) < stated - MAX_SHORTFALL)
    throw unusable('cutOff', name);

  const keyRows = Uint32Array.from(new Set(keyTimes.map((time) => rowNear(times, time))));
  const slowed = slowingOf((await input.getMetadataTags()).raw?.[CAPTURE_RATE], times);
  const { num, den } = await video.getPixelAspectRatio();
  return {
    header: { name, width, height, times, keyRows, fingerprint, slowed },
    video,
    rotation: await video.getRotation(),
    flip: await video.getFlip(),
    hasSquarePixels: num === den,
    origin,
  };
}

/**
 * @param {InputVideoTrack} video
 * @param {string} name
 * @param {TaskContext} task
 */
async function listFrames(video, name, { signal }) {
  const [all, keyTimes] = /** @type {number[][]} */ ([[], []]);
  // The FNV-1a hash of the frames' sizes. No two films have the same sizes.
  let hash = 0x811c9dc5;
  const packets = new EncodedPacketSink(video).packets(undefined, undefined, {
    metadataOnly: true,
  });
  for await (const { timestamp, type, byteLength } of packets) {
    all.push(timestamp);
    if (type === 'key') keyTimes.push(timestamp);
    hash = Math.imul(hash ^ byteLength, 0x01000193);
    // A browser's own recordings do not state their length.
    if (timestamp - all[0] > MAX_SECONDS) throw unusable('tooLong', name);
    if (all.length % 1024 === 0) await yieldToMain();
    signal?.throwIfAborted();
  }
  // Frames are stored in the order of decoding, and those before zero have been edited out.
  const times = Float64Array.from(new Set(all.filter((time) => time >= 0))).sort();
  return { times, keyTimes, fingerprint: `${times.length}:${(hash >>> 0).toString(16)}` };
}

/**
 * Android's slow motion plays at an ordinary rate, and has the camera's own rate in a tag.
 * @param {unknown} tag A float in four bytes, or text if another program has copied it.
 * @param {Float64Array} times
 */
function slowingOf(tag, times) {
  const isFloat = tag instanceof Uint8Array && tag.length === 4;
  const captured = isFloat ? new DataView(tag.slice().buffer).getFloat32(0) : Number(tag);
  const gaps = times.subarray(1).map((time, row) => time - times[row]);
  const played = 1 / gaps.sort()[gaps.length >> 1];
  const slowed = captured / (cameraRateNear(played) ?? played);
  // A film at true speed may have the tag too, and its rate may wander a little.
  return slowed > 1.5 && slowed <= 1000 ? slowed : undefined;
}
