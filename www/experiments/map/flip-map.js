// The flip times or the parting times of one view: a coarse preview at once, then two resolutions.

import { pairsOf } from '../../core/pairs.js';
import { inSlices } from '../../runtime/slices.js';
import { Pick } from '../../runtime/wasm.js';
import { runJob } from '../../runtime/workers/job.js';
import { fitsF32, Level } from './level.js';

/** @import { Values } from '../../core/params.js' */
/** @import { TaskContext } from '../../runtime/slices.js' */
/** @typedef {{ time: number, doubtful: boolean }} Flip It is doubtful if rounding errors change it. */

export const COARSE_PIXELS = 48;
// The middle level has a quarter of the sharp one's side, and so a sixteenth of its cost.
const MIDDLE_FRACTION = 1 / 4;
// Rounding errors affect a run about as much as this change of its starting angle.
const ROUNDING_DEGREES = 1e-13;
// The precision to which the picked start's flip time is shown.
const SHOWN_SECONDS = 0.01;

/** @param {Values} values Keeps the pendulum's own values, and drops those of the view. */
const pendulumOf = ({ a1, a2, span, pick, until, colour, ...pendulum }) => pendulum;

/** @param {Values} values Keeps those that the time at a start depends on. */
export const physicsOf = ({ a1, a2, span, pick, ...physics }) => physics;

/**
 * The values of the pendulum at the picked start. If none is picked, it hangs at rest.
 * @param {Values} values
 */
export function pickedStart(values) {
  const [[a1, a2] = [0, 0]] = pairsOf(String(values.pick));
  return { ...pendulumOf(values), a1, a2 };
}

/** @param {import('../../element/figure.js').Figure} figure */
export const mapOf = ({ run }) => /** @type {FlipMap} */ (run.simulation.background?.());

export class FlipMap {
  /** @type {Level[]} From coarse to sharp. */
  levels = [];
  /** @type {Level[]} Levels of earlier views, shown until this view has its own. */
  backdrop = [];
  /** @type {Flip | undefined} When the picked start flips, or parts from its twin. */
  flip;
  /** @type {number} The low end of the colour scale, which adapts to the view. */
  soonest;
  /** Whether the backdrop shows a different pendulum, and so must be dropped early. */
  #stale = false;

  /**
   * @param {Values} values
   * @param {unknown} [earlier]
   */
  constructor(values, earlier) {
    /** @type {Values} */
    this.values = values;
    this.soonest = Number(values.until) / 100;
    if (!(earlier instanceof FlipMap)) return;
    const same = (/** @type {string[]} */ keys) =>
      keys.every((k) => values[k] === earlier.values[k]);
    if (same(['until', 'colour'])) this.soonest = earlier.soonest;
    const samePhysics = same(Object.keys(physicsOf(values)));
    if (samePhysics && same(['pick'])) this.flip = earlier.flip;
    if (samePhysics && same(['a1', 'a2', 'span'])) this.levels = earlier.levels;

    const begun = [...earlier.backdrop, ...earlier.levels].filter((level) => level.progress > 0);
    const known = (/** @type {Level} */ level) => level.progress * level.times.length;
    const [richest] = begun.toSorted((a, b) => known(b) - known(a));
    this.backdrop = begun.filter((level, i) => level === richest || i >= begun.length - 2);
    this.#stale = !samePhysics || earlier.#stale;
  }

  /** Changes whenever there is more to draw. */
  get revision() {
    return [
      this.soonest,
      this.backdrop.length,
      ...this.levels.map((level) => level.progress),
    ].join();
  }

  /**
   * @param {TaskContext} task
   * @param {number} pixels The side of the sharp level.
   */
  async fill({ signal, report }, pixels) {
    const { a1, a2, span } = /** @type {Record<string, number>} */ (this.values);
    const physics = physicsOf(this.values);
    const sizes = [COARSE_PIXELS, Math.ceil(pixels * MIDDLE_FRACTION), pixels];
    const kept = this.levels;
    try {
      this.levels = sizes.map((pixels, i) => {
        if (kept[i]?.across.pixels === pixels) return kept[i];
        const [across, up] = [a1, a2].map((centre) => ({ centre, span, pixels }));
        // f32 cannot hold the twins' offset.
        const isPreview = i === 0 && fitsF32(across) && physics.colour !== 'parting';
        return new Level(physics, across, up, isPreview ? 'f32' : 'f64');
      });
    } catch (refusal) {
      this.backdrop = [];
      throw refusal;
    }
    const [coarse, middle, sharp] = this.levels;
    const progress = () => 0.06 * middle.progress + 0.94 * sharp.progress;
    const task = { signal, report: () => report?.(progress()) };

    // This thread finishes a preview before a worker could start.
    await coarse.fill(task, coarse.precision === 'f32' ? 0 : undefined);
    if (this.#stale) this.backdrop = [];
    this.#stale = false;
    this.soonest = soonestOf(coarse);
    if (this.values.pick)
      this.flip ??= await flipOf({ ...physics, ...pickedStart(this.values) }, task);
    await middle.fill(task);
    await sharp.fill(task);
    this.backdrop = [];
  }
}

/**
 * Finds when a start flips or parts, and whether that time depends on the start's last digits.
 * @param {Values} start
 * @param {TaskContext} task
 * @returns {Promise<Flip>}
 */
async function flipOf(start, task) {
  const timeFrom = async (/** @type {number} */ a1) => {
    if (start.colour === 'parting') {
      const args = [{ ...start, view: 0 }, [a1], [start.a2]];
      return (await runJob({ kernel: 'PartingTile', args }, task))[0];
    }
    const pick = new Pick({ ...start, a1 });
    return inSlices(() => pick.findFlip(Number(start.until)), task).finally(() => pick.free());
  };
  const time = await timeFrom(Number(start.a1));
  const nudged = await timeFrom(Number(start.a1) + ROUNDING_DEGREES);
  return { time, doubtful: Math.abs(time - nudged) > SHOWN_SECONDS };
}

/**
 * A round time (1, 2 or 5 times a power of ten) that 95% of the flips come after. Starting the
 * colour scale there gives a close view of late flips the full range of colours.
 * @param {Level} level
 */
function soonestOf({ times, values }) {
  const until = Number(values.until);
  const flips = times.filter(Number.isFinite).sort();
  const early = Math.max(
    until / 100,
    Math.min(until / 2, flips[Math.floor(flips.length / 20)] ?? 0),
  );
  const [digits, power] = early.toExponential(6).split('e');
  return Number(`${[5, 2, 1].find((round) => round <= Number(digits))}e${power}`);
}
