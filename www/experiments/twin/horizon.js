// The “True motion” instrument: shows the run's horizon, and draws the reference solution.

import { html } from 'lit';
import { seconds } from '../../core/format.js';
import { Panel } from '../../element/panel.js';
import { Task } from '../../element/task.js';
import { yieldToMain } from '../../runtime/slices.js';
import { checkbox, progress } from '../../widgets/templates.js';
import { define } from '../../widgets/widget.js';
import { drawReference } from './draw-reference.js';
import { twinOf } from './handle.js';
import { HORIZON_SECONDS, HorizonCheck } from './horizon-check.js';
import { unknownPast } from './measure.js';
import { TWIN_WORDS as WORDS } from './words.js';

/** @import { Stage } from '../../canvas/stage.js' */

/** The check is extended by this much at a time, to stay ahead of the run. */
const CHECK_SECONDS = 60;

/** @param {import('../../element/figure.js').Figure} figure */
export const keptHorizon = (figure) =>
  figure.kept('horizon', { showReference: figure.config.compact || figure.settings.truemotion });

export class HorizonPanel extends Panel {
  /** @override */
  static id = 'horizon';
  /** @override */
  static show = 'horizon';
  /** @override */
  static label = WORDS.horizon;

  /** @override */
  ticks = true;
  /** @type {HorizonCheck | undefined} */
  #check;
  #task = new Task(
    this,
    () => [this.figure.values, this.#until],
    (task) => {
      if (!this.check) this.#check?.free();
      this.#check = this.check ?? new HorizonCheck(this.figure.values);
      return this.#check.checkUntil(this.#until, task);
    },
  );

  /** The check of the current values, if there is one. */
  get check() {
    return this.#check?.values === this.figure.values ? this.#check : undefined;
  }

  get #until() {
    const intervals = Math.ceil(this.figure.run.furthest / CHECK_SECONDS + 0.25);
    return Math.min(CHECK_SECONDS * intervals, HORIZON_SECONDS[1]);
  }

  get #kept() {
    return keptHorizon(this.figure);
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.#task.drop();
    this.#check?.free();
    this.#check = undefined;
    // Redraw the stage and the plots without this panel's marks.
    this.figure.notify();
  }

  /** @override */
  render() {
    const { check, locale } = this;
    const busy = this.#task.progress;
    const known = check && (check.over || (busy === undefined && check.checkedUntil > 0));
    // In the article, the reader sees the two pendulums part before being told when they do.
    const { config, run } = this.figure;
    const isTold = known && !(config.compact && run.furthest <= (check.time ?? 0));
    const verdict = html`<p class="headline" role="status">${isTold ? this.#headline(check) : ''}</p>
      ${progress(check?.over ? undefined : busy, locale)}`;
    if (config.compact) return verdict;
    const lostAt = check?.over && check.time === null ? check.checkedUntil : check?.referenceLostAt;
    return html`${verdict}
      <p>${this.text(WORDS.horizonNote)} ${typeof check?.time === 'number' ? this.text(WORDS.pastHorizon) : ''}</p>
      ${checkbox(this.text(WORDS.showReference), this.#kept.showReference, (on) => (this.#kept.showReference = on))}
      ${lostAt === undefined ? '' : html`<p>${unknownPast(lostAt).message(locale)}</p>`}`;
  }

  /**
   * Draws a cross on the trail at the horizon, and the reference pendulum in dashes.
   * @override
   * @type {Panel['draw']}
   */
  draw(stage, run) {
    const { check, figure } = this;
    if (!check) return;
    const { time, trailDuration } = twinOf({ run });
    const wasLost = check.referenceLostAt !== undefined;
    const bobs = this.#kept.showReference && check.referenceBobsAt(time, stage);
    const behind = bobs === 'behind' && !figure.playing && figure.active;
    if (behind || (bobs === 'lost' && !wasLost)) yieldToMain().then(() => figure.notify());

    const since = time - (check.time ?? Infinity);
    if (since >= 0 && since < trailDuration) strokeCross(stage, check.tip);
    if (typeof bobs === 'object') drawReference(stage, bobs, figure.values);
    if (bobs === 'behind') return 'unfinished';
  }

  /**
   * Times are rounded down, so that it never claims more than was checked.
   * @param {HorizonCheck} check
   */
  #headline({ time, checkedUntil }) {
    const { locale } = this;
    if (time === null)
      return this.text(WORDS.trueAtLeast, { time: seconds(Math.floor(checkedUntil), locale, 0) });
    const decimals = time < 1 ? 2 : 1;
    const shown = Math.floor(time * 10 ** decimals) / 10 ** decimals;
    return this.text(WORDS.trueUntil, { time: seconds(shown, locale, decimals) });
  }
}

define('horizon', HorizonPanel);

/**
 * @param {Stage} stage
 * @param {{ x: number, y: number }} place
 */
function strokeCross({ context, palette, scale }, { x, y }) {
  context.save();
  context.beginPath();
  for (const lean of [-6, 6]) {
    context.moveTo(x * scale - lean, y * scale - 6);
    context.lineTo(x * scale + lean, y * scale + 6);
  }
  // A rim in the background's colour lifts it off the trails that it lies on.
  Object.assign(context, { globalAlpha: 1, lineCap: 'round' });
  Object.assign(context, { strokeStyle: palette.surface, lineWidth: 6.5 }).stroke();
  Object.assign(context, { strokeStyle: palette.text, lineWidth: 2.5 }).stroke();
  context.restore();
}
