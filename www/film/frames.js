// Streams a reader's frames to the tracker. Only one is held at a time.

import { unusable } from './words.js';

/** @import { DrawableFilm, Header, Picture, Reader } from './decoders.js' */
/** @import { Frame, FrameRequest } from './types.js' */

/** A cut may leave a few frames that cannot be decoded. More than this fraction is damage. */
const MAX_MISSING = 0.2;

/** @type {(missing: number, asked: number, header: Header) => void} */
export function checkMissing(missing, asked, { name }) {
  if (missing > MAX_MISSING * asked) throw unusable('damaged', name);
}

/** @type {(header: Header, reader: () => Reader) => DrawableFilm} */
export const filmOf = (header, reader) => ({
  ...header,
  reader,
  frames: (request) => framesOf(header, reader, request),
});

/** @type {(header: Header, open: () => Reader, request: FrameRequest) => AsyncGenerator<Frame>} */
async function* framesOf(header, open, { rows, scale, signal }) {
  const reader = open();
  const paint = painter(header, scale);
  let missing = 0;
  try {
    for (const row of rows) {
      const picture = await reader.read(row);
      signal?.throwIfAborted();
      if (picture) yield { row, ...(picture.planes ?? (await paint(picture))) };
      else checkMissing(++missing, rows.length, header);
    }
  } finally {
    reader.close();
  }
}

/**
 * Gets a picture's pixels through a canvas, upright and reduced.
 * @type {(header: Header, scale: number) => (picture: Picture) => Promise<Omit<Frame, 'row'>>}
 */
function painter(header, scale) {
  const [width, height] = [header.width, header.height].map((side) =>
    Math.ceil(side * Math.min(1, scale)),
  );
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext('2d', { willReadFrequently: true })
  );
  // Otherwise a thin rod could fall between the pixels that are sampled.
  context.imageSmoothingQuality = 'medium';
  return async (picture) => {
    await picture.draw(context, width, height);
    const { data } = context.getImageData(0, 0, width, height);
    return packedFrame('RGBX', width, height, data, [{ offset: 0, stride: 4 * width }]);
  };
}

/**
 * An upright frame whose bytes are in hand.
 * @type {(format: Frame['format'], width: number, height: number, bytes: ArrayLike<number>, layout: PlaneLayout[]) => Omit<Frame, 'row'>}
 */
export const packedFrame = (format, width, height, bytes, layout) => ({
  format,
  width,
  height,
  rotation: 0,
  flip: false,
  allocationSize: () => bytes.length,
  copyTo(destination) {
    destination.set(bytes);
    return layout;
  },
});
