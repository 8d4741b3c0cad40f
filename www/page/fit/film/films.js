// The films that this page has in hand, and the one that is being tracked. A film is never stored:
// only its track is.

import workerScript from 'bundled:www/film/track-worker.js';
import { LabError, problem } from '../../../core/problems.js';
import { openFilm } from '../../../film/browser.js';
import { EXAMPLE, exampleFilm } from '../../../film/example.js';
import { trackedSource } from '../../../film/source.js';
import { NOT_TRACKED, unusable } from '../../../film/words.js';
import { FILM_WORDS } from './words.js';

/** @import { DrawableFilm } from '../../../film/decoders.js' */
/** @import { Point, Pose, Preview } from '../../../film/types.js' */
/** @import { Source } from '../../../fit/reader/types.js' */
/** @import { TaskContext } from '../../../runtime/slices.js' */

/**
 * @typedef {object} Attempt A film that has no track yet, and the help that a person has given.
 * @property {DrawableFilm} film
 * @property {Point[]} points Those of the pivot, the elbow and the tip that have been marked.
 * @property {number} [at] The time of the frame that they were marked in.
 * @property {number} [from] The stretch to track, in the film's seconds.
 * @property {number} [to]
 * @property {Partial<import('../recording.js').Settings>} [settings] For its recording.
 * @property {import('../../../core/problems.js').Problem} [problem] Why the last try failed.
 * @property {boolean} [isMarking] Whether the film is shown for marking.
 * @property {Preview} [preview]
 */

/** The tracker's refusals that three marks may well mend. */
const NEEDS_MARKS = ['noPendulum', 'lostArms', 'badPoints'];

/** @type {(files: File[], task: TaskContext) => Promise<DrawableFilm | undefined>} */
export async function filmAmong(files, task) {
  for (const file of files) {
    const film = await openFilm(file, task);
    if (film && files.length > 1) throw unusable('notAlone', file.name);
    if (film) return film;
  }
}

export class Films {
  /** @type {Attempt | undefined} */
  attempt;
  /** @type {Map<string, DrawableFilm | undefined>} By fingerprint. */
  #inHand = new Map();
  #update;

  /** @param {() => void} update Renders the page. */
  constructor(update) {
    this.#update = update;
  }

  /** @param {DrawableFilm} film */
  hold(film) {
    this.#inHand.set(film.fingerprint, film);
    this.#update();
  }

  /** @param {Source} source The film that it was tracked in. The example's is drawn again. */
  behind({ film }) {
    if (film?.fingerprint === EXAMPLE && !this.#inHand.has(EXAMPLE)) {
      this.#inHand.set(EXAMPLE, undefined);
      exampleFilm().then((example) => this.hold(example));
    }
    return film && this.#inHand.get(film.fingerprint);
  }

  /**
   * @param {Attempt} attempt
   * @param {TaskContext} task
   * @returns {Promise<Source | undefined>} Undefined if the tracker needs help.
   */
  async track(attempt, task) {
    const { film, points, at, from, to } = attempt;
    this.attempt = Object.assign(attempt, { problem: undefined, isMarking: false });
    task.signal?.addEventListener('abort', () => {
      attempt.problem ??= problem(FILM_WORDS.cancelled, {}, 'cancelled');
    });
    this.hold(film);
    /** @param {Preview} preview */
    const onPreview = (preview) => {
      attempt.preview = preview;
      this.#update();
    };
    const marked = points.length === 3 && { points: /** @type {Pose} */ (points), at };
    // A phone that locks its screen would stop the work.
    const awake = navigator.wakeLock?.request().catch(() => undefined);
    try {
      const source = await trackedSource(film, {
        ...task,
        ...marked,
        from,
        to,
        workerScript,
        onPreview,
      });
      return { ...source, isExample: film.fingerprint === EXAMPLE };
    } catch (error) {
      task.signal?.throwIfAborted();
      if (error instanceof LabError && `${error.key}` in NOT_TRACKED) {
        attempt.problem = error.problem;
        attempt.isMarking = NEEDS_MARKS.includes(`${error.key}`);
        return undefined;
      }
      this.attempt = undefined;
      throw error;
    } finally {
      awake?.then((lock) => lock?.release());
    }
  }
}
