// The page's state, and its one rule: whatever replaces a person's work can be undone.

import { LabError, problem, quoted } from '../../core/problems.js';
import { exampleFilm } from '../../film/example.js';
import { EXAMPLE_BARS } from '../../fit/sources/example.js';
import { nameIn } from '../../fit/sources/file.js';
import { openSource } from '../../fit/sources/source.js';
import { startWasm } from '../../fit/wasm.js';
import { unpackInWorker } from './archives.js';
import { Films, filmAmong } from './film/films.js';
import { Job, problemOf } from './job.js';
import { pairUp } from './pairs.js';
import { DEFAULT_G, Recording } from './recording.js';
import { WORDS } from './words.js';

/** @import { Problem } from '../../core/problems.js' */
/** @import { Source } from '../../fit/reader/types.js' */
/** @import { TaskContext } from '../../runtime/slices.js' */
/** @import { Attempt } from './film/films.js' */
/** @import { Settings } from './recording.js' */
/** @import { Kept } from './store.js' */

const MAX_FILES = 3;
const MAX_UNDO_STEPS = 100;

export class Work {
  /** @type {Recording | undefined} */
  current;
  /** @type {Recording | undefined} A newer one, which takes its place only when it fits. */
  next;
  /** @type {Kept[]} What Undo brings back, the latest last. */
  past = [];
  /** @type {Kept[]} The same for Redo. */
  future = [];
  /** @type {Problem | undefined} Why the last file was not opened. */
  refused;
  /** @type {{ selector: string, block: 'start' | 'nearest' } | undefined} What to scroll to next. */
  scrollTarget;
  isPasting = false;
  /** Whether Remove has been pressed on this visit. */
  hasRemoved = false;

  /** Steps that wait for the store take turns, so that each starts from what the last one left. */
  #turn = Promise.resolve();
  #opening;
  /** Until the kept work is back on screen, a fit does not scroll the page. */
  #isResuming = true;

  /**
   * @param {import('./store.js').Store} store
   * @param {() => void} update Renders the page.
   */
  constructor(store, update) {
    this.store = store;
    this.update = update;
    this.films = new Films(update);
    this.#opening = new Job(update);
  }

  get progress() {
    return this.#opening.progress ?? this.next?.job.progress ?? this.current?.job.progress;
  }

  /** Brings back what the store has, and fits it again. */
  async resume() {
    this.update();
    await this.#inTurn(async () => {
      const { current, next, past, future } = await this.store.restore();
      [this.past, this.future] = [past, future];
      [this.current, this.next] = [await this.#load(current), await this.#load(next)];
      if (!this.current) [this.current, this.next] = [this.next, undefined];
      this.#keep();
    });
    await Promise.all([this.current?.fit(), this.next?.fit()]);
    this.#isResuming = false;
  }

  /** @param {File[]} files */
  openFiles(files) {
    return this.#open(async (task) => {
      if (files.length > MAX_FILES) throw new LabError(problem(WORDS.manyFiles));
      const film = await filmAmong(files, task);
      if (!film) return openSource(files, { ...task, unpack: unpackInWorker(task.signal) });
      const isTracked = [this.next, this.current].some(
        (shown) => shown?.source.film?.fingerprint === film.fingerprint,
      );
      if (!isTracked) return this.#track({ film, points: [] }, task);
      // After a reload, the film is given again only to be drawn.
      this.films.hold(film);
      this.dropAttempt();
      this.#scrollTo('.reading', 'start');
    });
  }

  /** @param {string} text */
  openText(text) {
    return this.openFiles([new File([text], '')]);
  }

  openExample() {
    const settings = { bars: EXAMPLE_BARS };
    return this.#open(
      async (task) => this.#track({ film: await exampleFilm(), points: [], settings }, task),
      settings,
    );
  }

  /** @param {Attempt} attempt Tracks its film again, with the help that has been given. */
  track(attempt) {
    return this.#open((task) => this.#track(attempt, task), attempt.settings);
  }

  /** @type {(recording: Recording, film: Attempt['film']) => void} For a track that is wrong. */
  markByHand({ settings: { bars, g } }, film) {
    this.#opening.stop();
    this.films.attempt = { film, points: [], isMarking: true, settings: { bars, g } };
    this.#scrollTo('.attempt', 'start');
  }

  dropAttempt() {
    [this.films.attempt, this.refused] = [undefined, undefined];
    this.update();
  }

  /** Takes the newest recording off the page. */
  remove() {
    this.hasRemoved = true;
    return this.#step(() => this.#remember(this.#takeNewest()));
  }

  undo() {
    return this.#step(async () => {
      const unfitted = this.next && this.#takeNewest();
      if (unfitted) this.future.push(unfitted);
      else await this.#travel(this.past, this.future);
    });
  }

  redo() {
    return this.#step(() => this.#travel(this.future, this.past));
  }

  /** Deletes every stored recording, as on a shared computer. It is the one step with no way back. */
  erase() {
    return this.#step(() => {
      [this.past, this.future] = [[], []];
      return this.store.erase();
    });
  }

  cancel() {
    if (this.#opening.progress) this.#opening.stop();
    else [this.next, this.current].find((each) => each?.job.progress)?.cancel();
    this.update();
  }

  // What a recording tells its owner.

  changed() {
    this.store.keep(this.#state);
    this.update();
  }

  /** @param {Recording} recording */
  beforeChoice(recording) {
    this.#isResuming = false;
    if (recording === this.current && recording.result) this.#remember(recording.kept);
  }

  /** @param {Recording} recording */
  afterFit(recording) {
    if (recording === this.next && recording.result) {
      this.#takeNewest();
      this.#remember(this.#takeNewest());
      this.current = recording;
      this.#keep();
    }
    if (recording.problem && !this.#isResuming) this.#scrollTo('.problem');
    this.update();
  }

  get #state() {
    const { current, next, past, future } = this;
    return { current: current?.kept, next: next?.kept, past, future };
  }

  #keep() {
    this.store.keep(this.#state, { atOnce: true });
    this.update();
  }

  /** @param {() => Promise<void> | void} change */
  #inTurn(change) {
    this.#turn = this.#turn.then(change).catch((error) => this.#refuse(error));
    return this.#turn;
  }

  /** @param {() => Promise<void> | void} change One that the user asked for. */
  #step(change) {
    this.#opening.stop();
    return this.#inTurn(async () => {
      [this.refused, this.#isResuming, this.films.attempt] = [undefined, false, undefined];
      await change();
      this.#keep();
    });
  }

  #takeNewest() {
    const newest = this.next ?? this.current;
    newest?.job.stop();
    if (this.next) this.next = undefined;
    else this.current = undefined;
    return newest?.kept;
  }

  /** @param {Kept | undefined} kept What could be redone is not lost either: it goes before it. */
  #remember(kept) {
    const undone = this.future.splice(0).reverse();
    this.past = [...this.past, ...undone, ...(kept ? [kept] : [])].slice(-MAX_UNDO_STEPS);
  }

  /** @type {(from: Kept[], to: Kept[]) => Promise<void>} */
  async #travel(from, to) {
    const wanted = from.at(-1);
    const recording = await this.#load(wanted);
    if (wanted) from.splice(from.lastIndexOf(wanted), 1);
    if (!recording) return;
    for (const left of [this.#takeNewest(), this.#takeNewest()]) if (left) to.push(left);
    this.current = recording;
    recording.fit();
  }

  /** @param {Kept | undefined} kept */
  async #load(kept) {
    if (!kept) return undefined;
    const [source] = await Promise.all([this.store.load(kept.key), startWasm()]);
    if (source) return new Recording(this, kept, source);
    this.refused = problem(WORDS.expired);
  }

  /** @type {(attempt: Attempt, task: TaskContext) => Promise<Source | undefined>} */
  #track(attempt, task) {
    const signal = /** @type {AbortSignal} */ (task.signal);
    const tracking = this.films.track(attempt, this.#opening.stage('tracking', signal));
    this.refused = undefined;
    this.#scrollTo('.attempt', 'start');
    return tracking;
  }

  /**
   * @param {(task: TaskContext) => Promise<Source | undefined>} load It gives none if it has
   *   nothing to fit, as when a film needs marking.
   * @param {Partial<Settings>} [given]
   */
  async #open(load, given) {
    const signal = this.#opening.restart();
    try {
      await this.#turn;
      const source = await load(this.#opening.stage('reading', signal));
      signal.throwIfAborted();
      if (!source) {
        this.#opening.stop();
        return this.update();
      }
      const newest = this.next ?? this.current;
      const { t, clock, rate, slowed } = newest?.settings.choices ?? {};
      const choices = { t, clock, rate, slowed };
      const task = this.#opening.stage('trying', signal);
      const { joined, mismatch } =
        newest && !newest.tracks ? await pairUp(newest.source, source, choices, task) : {};

      // Only the dialect carries over, since it belongs to the user's spreadsheet.
      const { dialect } = newest?.settings ?? {};
      const settings = {
        choices: joined || mismatch ? choices : {},
        g: DEFAULT_G,
        bars: {},
        dialect,
        ...given,
      };
      // It is stored before it is shown, so that a reload finds whatever was on screen.
      const key = await this.store.add(joined ?? source);
      signal.throwIfAborted();
      const recording = new Recording(this, { key, settings }, joined ?? source);
      await this.#step(() => {
        this.#add(recording, Boolean(joined));
        if (mismatch && newest) this.refused = notAPair(newest.source, source, mismatch);
      });
      await recording.fit();
      if (recording === (this.next ?? this.current) && !this.progress && !this.refused)
        this.#scrollTo('.reading', 'start');
    } catch (error) {
      if (signal.aborted) return;
      this.#opening.stop();
      this.#refuse(error);
    }
  }

  /** @type {(recording: Recording, holdsTheLast: boolean) => void} */
  #add(recording, holdsTheLast) {
    this.isPasting = false;
    if (this.next || this.current?.problem || holdsTheLast) {
      const replaced = this.#takeNewest();
      if (!holdsTheLast) this.#remember(replaced);
    }
    if (this.current) this.next = recording;
    else this.current = recording;
  }

  /** @param {unknown} error */
  #refuse(error) {
    this.refused = problemOf(error);
    this.#scrollTo('.refused');
  }

  /** @type {(selector: string, block?: 'start' | 'nearest') => void} */
  #scrollTo(selector, block = 'nearest') {
    this.scrollTarget = { selector, block };
    this.update();
  }
}

/** @type {(first: Source, second: Source, why: Problem) => Problem} */
const notAPair = (first, second, why) =>
  problem(WORDS.notAPair, {
    first: (locale) => quoted(nameIn(first.names[0], locale)),
    second: (locale) => quoted(nameIn(second.names[0], locale)),
    why: why.message,
  });
