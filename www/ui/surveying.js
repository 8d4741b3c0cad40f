// Keeps the background work of a section or a map in step with its figure's values.

import { Study } from './study.js';

/** @import { ReactiveControllerHost } from 'lit' */
/** @import { Backdrop } from '../view/stage.js' */
/** @import { Figure } from './figure.js' */

export class Surveying {
  /** @type {Backdrop | undefined} */
  survey;
  #study;
  #figure;
  #detail;

  /**
   * @param {ReactiveControllerHost} host
   * @param {Figure} figure
   * @param {() => number | undefined} detail The pixels to fill. Nothing while nobody can see them.
   */
  constructor(host, figure, detail) {
    this.#study = new Study(host);
    this.#figure = figure;
    this.#detail = detail;
    host.addController(this);
  }

  get progress() {
    return this.#study.progress;
  }

  get problem() {
    return this.#study.problem ?? this.survey?.problem;
  }

  hostUpdate() {
    const { entry, values, started } = this.#figure;
    if (!started) return;
    if (this.survey?.values !== values) {
      this.survey = entry.survey?.(values, this.survey);
      this.#study.drop();
    }
    const [survey, pixels] = [this.survey, this.#detail()];
    if (!survey) return;
    if (pixels !== undefined) this.#study.want(pixels, (job) => survey.fill(job, pixels));
    else if (this.progress !== undefined) this.#study.drop();
  }
}
