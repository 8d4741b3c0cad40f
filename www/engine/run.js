// One run of an experiment: its values, its simulation, and what can be read off it.

import { blownUp } from '../core/problems.js';
import { advance, COLUMNS } from './advance.js';

/** @import { Param, Values } from '../core/params.js' */
/** @import { Problem } from '../core/problems.js' */
/** @import { Simulation } from './wasm.js' */

/**
 * @typedef {object} Experiment What the engine needs of an entry in lab.js.
 * @property {readonly Param[]} params
 * @property {(values: Values) => Simulation} make
 * @property {readonly string[]} [live] Keys that change with no restart.
 *
 * @typedef {object} Scene What there is to draw, in the model's units.
 * @property {Float64Array} numbers Laid out as `Simulation.render` says.
 * @property {number} length How many of them are in use.
 * @property {number} reach
 *
 * @typedef {Record<'t' | 'theta1' | 'theta2' | 'omega1' | 'omega2', number>} Motion
 * @typedef {{ energy: number, drift: number, gap: number, partedAt: number | null }} Measures
 * @typedef {Motion & Partial<Measures>} State
 */

/** @type {Scene} One for all runs, so that a frame allocates next to nothing. */
const scene = { numbers: new Float64Array(), length: 0, reach: 1 };

export class Run {
  /** @type {Problem | undefined} Why it has stopped for good, if it has. */
  failure;
  /** Whether values changed in mid-swing, so that a replay would differ. */
  retuned = false;
  /** The latest time that it has reached. */
  furthest = 0;
  /** @type {{ until: number, pose: number[] } | undefined} When, and where, a reversed run should get back. */
  retrace;
  /** @type {Simulation | undefined} */
  #simulation;

  /**
   * @param {Experiment} experiment
   * @param {Values} values
   */
  constructor(experiment, values) {
    this.experiment = experiment;
    this.values = values;
  }

  /** Made on first use: a run can be set up before the engine has started. */
  get simulation() {
    this.#simulation ??= this.experiment.make(this.values);
    return this.#simulation;
  }

  /** @returns {State} */
  get state() {
    const { simulation } = this;
    const entries = Array.from(simulation.read(), (value, i) => [COLUMNS[i], value]);
    const state = Object.fromEntries(entries);
    return 'gap' in state ? { ...state, partedAt: simulation.partedAt ?? null } : state;
  }

  /** Whether it has an energy, a drift and a gap to report. */
  get measured() {
    return this.simulation.worstDrift !== undefined;
  }

  /** Good until the next is asked for, from this run or any other. */
  get scene() {
    const { simulation } = this;
    const { bufferLength } = simulation;
    if (scene.numbers.length < bufferLength) scene.numbers = new Float64Array(bufferLength);
    scene.length = simulation.render(scene.numbers);
    scene.reach = simulation.reach;
    return scene;
  }

  /**
   * @param {number} time
   * @param {number} [deadline]
   */
  advance(time, deadline = Infinity) {
    const outcome = advance(this.simulation, time, deadline, true);
    this.furthest = Math.max(this.furthest, this.simulation.time);
    if (outcome === 'blown up') this.failure ??= blownUp(this.simulation.time, 'dt' in this.values);
    return outcome;
  }

  /**
   * Gets ready to advance to `time`, which may be in the past. False if it must start again.
   * @param {number} time
   */
  seek(time) {
    const before = this.simulation.time;
    if (this.retuned || (!this.simulation.seek(time) && time < before)) return false;
    if (this.simulation.time !== before) this.failure = undefined;
    return true;
  }

  /**
   * The run that follows from new values: this one if it can take them in mid-swing,
   * or else a fresh one, in which case this one is freed.
   * @param {Values} changes
   * @returns {Run}
   */
  changed(changes) {
    const keys = Object.keys(changes).filter((key) => changes[key] !== this.values[key]);
    if (keys.length === 0) return this;
    const values = { ...this.values, ...changes };
    const live = keys.every((key) => this.experiment.live?.includes(key));
    if (!live || !this.#simulation || this.failure) return this.restarted(values);

    if (this.#simulation.retune(values) && this.#simulation.time > 0) this.retuned = true;
    this.values = values;
    return this;
  }

  /** Frees this run, and returns a fresh one at time zero. */
  restarted(values = this.values) {
    this.free();
    return new Run(this.experiment, values);
  }

  free() {
    this.#simulation?.free();
    this.#simulation = undefined;
  }
}
