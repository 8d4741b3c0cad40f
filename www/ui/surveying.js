// Keeps a section's survey in step with its figure's values.

import { PROBLEMS, problem } from '../core/problems.js';
import { Study } from './study.js';

/** @import { ReactiveControllerHost } from 'lit' */
/** @import { Survey } from '../engine/survey.js' */
/** @import { Figure } from './figure.js' */

export class Surveying {
  /** @type {Survey | undefined} */
  survey;
  /** @type {Survey | undefined} The last that was begun, whose orbits the next may reuse. */
  #begun;
  #study;
  #figure;
  #isOnScreen;

  /**
   * @param {ReactiveControllerHost} host
   * @param {Figure} figure
   * @param {() => boolean} isOnScreen
   */
  constructor(host, figure, isOnScreen) {
    this.#study = new Study(host);
    this.#figure = figure;
    this.#isOnScreen = isOnScreen;
    host.addController(this);
  }

  get busy() {
    return this.#study.progress !== undefined;
  }

  get problem() {
    if (this.survey?.isEmpty) return problem(PROBLEMS.noOrbits);
    return this.survey?.lacksOrbits ? problem(PROBLEMS.orbitsOutOfReach) : undefined;
  }

  hostUpdate() {
    const { entry, values, started } = this.#figure;
    if (!started) return;
    if (this.survey?.values !== values) {
      this.survey = entry.survey?.(values);
      this.#study.drop();
    }
    const { survey } = this;
    if (!survey || !this.#isOnScreen()) return;
    this.#study.want(values, ({ signal, onProgress }) => {
      const filling = survey.fill(this.#begun, signal, () => onProgress(0));
      this.#begun = survey;
      return filling;
    });
  }
}
