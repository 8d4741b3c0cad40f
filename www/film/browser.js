// Opens a film in a page, with the best decoder that this browser has for it.

import { BlobSource } from 'mediabunny';
import { openContainer } from './container.js';
import { Decoder, trustKeyFramesIfNeeded } from './decoder.js';
import { filmOf } from './frames.js';
import { Seeker } from './seeker.js';
import { unusable } from './words.js';

/** @import { TaskContext } from '../runtime/slices.js' */
/** @import { DrawableFilm, Reader } from './decoders.js' */

/** @type {Record<string, string | undefined>} */
const CODEC_NAMES = { avc: 'H.264', hevc: 'HEVC', prores: 'ProRes' };

/** @type {(file: File, task: TaskContext) => Promise<DrawableFilm | undefined>} If it is a film. */
export async function openFilm(file, task) {
  const start = new Uint8Array(await file.slice(0, 12).arrayBuffer());
  const container = await openContainer(new BlobSource(file), { name: file.name, start }, task);
  if (!container) return undefined;
  const { header, video } = container;

  const canDecode = await video.canDecode();
  if (canDecode) await trustKeyFramesIfNeeded(video);
  const readers = [
    ...(canDecode ? [() => new Decoder(container)] : []),
    () => new Seeker(file, container),
  ];
  for (const reader of readers) if (await givesAFrame(reader())) return filmOf(header, reader);

  const type = `video/mp4; codecs="${await video.getCodecParameterString()}"`;
  if (canDecode || document.createElement('video').canPlayType(type))
    throw unusable('damaged', file.name);
  const codec = String((await video.getCodec()) ?? (await video.getInternalCodecId()));
  throw unusable('codec', file.name, { codec: CODEC_NAMES[codec] ?? codec.toUpperCase() });
}

/** @param {Reader} reader */
const givesAFrame = (reader) =>
  reader
    .read(0)
    .then(Boolean, () => false)
    .finally(() => reader.close());
