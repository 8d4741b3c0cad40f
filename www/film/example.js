// The example: a film that the lab draws, frame by frame, of a simulated pendulum in a room.
// The tracker gets only its pixels, as it would a camera's.

import { PENDULUM, record } from '../fit/sources/example.js';
import { yieldToMain } from '../runtime/slices.js';
import { drawRoom, drawSubject, SIZE } from './example-scene.js';
import { filmOf } from './frames.js';

/** A stored track is drawn over the film that has its fingerprint. Change this with the film. */
export const EXAMPLE = 'example 1';

const RATE = 60;
const SECONDS = 13;
/** A hand holds the tip until then, s. */
const RELEASE = 0.75;

/** @returns {Promise<import('./decoders.js').DrawableFilm>} */
export async function exampleFilm() {
  const { theta1, theta2 } = await record(PENDULUM, { seconds: SECONDS - RELEASE, rate: RATE });
  const times = new Float64Array(SECONDS * RATE).map((_, row) => row / RATE);
  const room = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  drawRoom(/** @type {CanvasRenderingContext2D} */ (room.getContext('2d')));

  /** @type {(row: number) => import('./decoders.js').Picture} */
  const pictureAt = (row) => ({
    draw(context, width, height) {
      const step = Math.max(0, row - RELEASE * RATE);
      context.save();
      context.scale(width / SIZE, height / SIZE);
      context.drawImage(room, 0, 0);
      drawSubject(context, theta1[step], theta2[step], times[row] - RELEASE);
      context.restore();
    },
  });
  const header = { name: '', width: SIZE, height: SIZE, times, fingerprint: EXAMPLE };
  return filmOf(header, () => ({
    read: (row) => yieldToMain().then(() => pictureAt(row)),
    close() {},
  }));
}
