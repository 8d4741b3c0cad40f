// One run of an experiment: its values, and the simulation that its entry makes of them.

import { changedKeys } from '../core/params.js';
import { blownUp, LabError } from '../core/problems.js';

/** @import { Values } from '../core/params.js' */
/** @import { Problem } from '../core/problems.js' */
/** @import { Background, Entry, Simulation } from '../entry.js' */

// The deadline is checked after each batch of this many steps.
const STEPS_PER_BATCH = 500;
const PENDULUM_STEPS_PER_BATCH = 50_000;
// A batch is limited in time too, because each second adds hundreds of trail points whatever the
// step size. It is shorter than the trail, so a run that blows up still shows its last moments.
const SECONDS_PER_BATCH = 1;

export class Run {
  /** @type {Problem | undefined} Why it has stopped permanently, if it has. */
  failure;
  /** The latest time that it has reached. */
  furthest = 0;
  /** The time at which playback should pause. */
  pauseAt = Infinity;
  /** Whether a replay from the start would give its state: not once values change in mid-run. */
  replays = true;
  /** @type {Simulation | undefined} */
  #simulation;
  #inherited;

  /**
   * @param {Entry} entry
   * @param {Values} values
   * @param {Background} [inherited] The previous run's background, parts of which may be reused.
   */
  constructor(entry, values, inherited) {
    this.entry = entry;
    this.values = values;
    this.#inherited = inherited;
  }

  /** Created on first use, so that a run can be set up before WebAssembly has started. */
  get simulation() {
    this.#simulation ??= this.entry.make(this.values, this.#inherited);
    this.#inherited = undefined;
    return this.#simulation;
  }

  get time() {
    return this.simulation.handle.time;
  }

  get stepSize() {
    return this.simulation.handle.stepSize;
  }

  get pendulums() {
    return this.simulation.pendulums ?? 1;
  }

  get state() {
    return this.simulation.handle.state;
  }

  /** The simulated time that one batch of steps covers. */
  get batchSeconds() {
    return Math.min(STEPS_PER_BATCH, PENDULUM_STEPS_PER_BATCH / this.pendulums) * this.stepSize;
  }

  /**
   * Steps towards `time` until the deadline passes. It always does at least one batch.
   * @param {number} time
   * @param {number} [deadline] On the clock of `performance.now`.
   * @returns {'arrived' | 'out of time' | 'blown up'}
   */
  advance(time, deadline = Infinity, step = this.simulation.step) {
    try {
      while (this.simulation.prepare?.() === false)
        if (performance.now() >= deadline) return 'out of time';
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      this.failure = error.problem;
      return 'blown up';
    }
    const batch = Math.min(Math.max(this.batchSeconds, this.stepSize), SECONDS_PER_BATCH);
    for (;;) {
      const next = Math.min(time, this.time + batch);
      if (!step(next)) {
        this.failure ??= blownUp(this.time, this.entry.stepKey);
        return 'blown up';
      }
      this.furthest = Math.max(this.furthest, next);
      if (next === time) return 'arrived';
      if (performance.now() >= deadline) return 'out of time';
    }
  }

  /**
   * Advances by one batch, recording nothing for drawing.
   * @param {number} time
   */
  skip(time) {
    return this.advance(time, 0, this.simulation.skip);
  }

  /**
   * Jumps to shortly before `time`, which may be in the past. Returns false if the run must be
   * restarted to get there.
   * @param {number} time
   */
  seek(time) {
    if (!this.replays) return false;
    const before = this.time;
    this.simulation.seek?.(time);
    if (this.time !== before) this.failure = undefined;
    return this.time <= time;
  }

  /**
   * Applies new values. Returns this run if they can change in mid-run. Otherwise frees this run
   * and returns a new one.
   * @param {Values} changes
   * @returns {Run}
   */
  changed(changes) {
    const keys = changedKeys(this.values, changes);
    if (keys.length === 0) return this;
    const values = { ...this.values, ...changes };
    const live = keys.every((key) => this.entry.live?.includes(key));
    if (!live || !this.#simulation?.retune || this.failure) return this.restarted(values);

    this.#simulation.retune(values);
    if (this.time > 0) this.replays = false;
    this.values = values;
    return this;
  }

  /** Frees this run, and returns a fresh one at time zero. */
  restarted(values = this.values) {
    const background = this.#simulation?.background?.() ?? this.#inherited;
    this.free();
    return new Run(this.entry, values, background);
  }

  free() {
    this.#simulation?.handle.free();
    this.#simulation = undefined;
  }
}
