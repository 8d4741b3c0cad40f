// Draws a clip frame by frame, from a run of its own. So the clip is smooth however slow the device
// is, and the figure on screen is not disturbed.

import { LabError, problem } from '../../core/problems.js';
import { readDuration } from '../../runtime/limits.js';
import { Run } from '../../runtime/run.js';
import { inSlices, yieldToMain } from '../../runtime/slices.js';
import { StagePanel } from '../panels/stage.js';
import { CLIP_WORDS as WORDS } from './words.js';

/**
 * @typedef {object} Format
 * @property {string} extension
 * @property {number} pixels Along each side.
 * @property {number} rate Frames per second.
 * @property {(canvas: HTMLCanvasElement) => Encoder | Promise<Encoder>} start
 *
 * @typedef {object} Encoder
 * @property {() => unknown} add Takes the canvas as the next frame. It may return a promise.
 * @property {() => Blob | Promise<Blob>} finish
 * @property {() => void} [close] Releases its resources, finished or not.
 *
 * @typedef {{ from: number, to: number, speed: number }} Span Times of the run, and the playback speed.
 */

/** How long a clip may play for. */
export const MAX_CLIP_SECONDS = 60;
/** The side of the stage that a clip is drawn on, in CSS pixels. It sets the weight of the lines. */
const SIDE = 400;
/** Drawing and encoding a frame costs about as much as running for this long. */
const SECONDS_PER_FRAME = 1;

/** @param {Span} span Why it cannot be a clip, if it cannot. */
export function spanProblem({ from, to, speed }) {
  if (to <= from) return problem(WORDS.backwards);
  // The margin allows for rounding, as in 60.1 − 0.1.
  const tooLong = (to - from) / speed > MAX_CLIP_SECONDS + 1e-9;
  return tooLong ? problem(WORDS.tooLong, { most: String(MAX_CLIP_SECONDS) }) : undefined;
}

/**
 * The frames divide the span evenly and leave out its end, so a motion with that period has no seam.
 * @param {Span} span
 * @param {number} rate
 */
export function frameTimes({ from, to, speed }, rate) {
  const count = Math.max(1, Math.round((rate * (to - from)) / speed));
  return Array.from({ length: count }, (_, frame) => from + ((to - from) * frame) / count);
}

/**
 * @param {import('../figure.js').Figure} figure
 * @param {Span} span
 * @param {Format} format
 * @param {import('../../runtime/slices.js').TaskContext} task
 */
export async function recordClip(figure, span, format, task) {
  const refusal = spanProblem(span);
  if (refusal) throw new LabError(refusal);
  readDuration('', span.to, figure.run);
  const panel = /** @type {StagePanel} */ (figure.find(StagePanel));
  const stage = panel.spareStage(SIDE, format.pixels);
  const times = frameTimes(span, format.rate);

  const encoder = await format.start(stage.canvas);
  const run = new Run(figure.entry, figure.values, figure.run.simulation.background?.());
  let added = 0;
  const progress = () =>
    (run.time + added * SECONDS_PER_FRAME) / (span.to + times.length * SECONDS_PER_FRAME);
  try {
    await run.simulation.background?.().fill({ signal: task.signal }, format.pixels);
    for (const time of times) {
      await inSlices(() => run.advance(time, 0) !== 'out of time', task, progress);
      if (run.failure) throw new LabError(run.failure);
      await inSlices(() => panel.drawRun(stage, run), task, progress);
      stage.fillBehind();
      await encoder.add();
      added++;
      await task.report?.(progress());
      await yieldToMain();
    }
    return await encoder.finish();
  } finally {
    encoder.close?.();
    run.free();
  }
}
