// A gallery of the pendulum's islands of stability, each shown by the path of its periodic orbit.
// An experiment extends it, and says what choosing an island does.

import { html, nothing } from 'lit';
import { rangeOf } from '../../canvas/axes.js';
import { STOCK } from '../../core/stock-islands.js';
import { islandsFor, knownIslands, nameOf, pendulumOf, stockOf } from '../../runtime/islands.js';
import { orbitPath } from '../../runtime/periodic.js';
import { notice, progress } from '../../widgets/templates.js';
import { Panel } from '../panel.js';
import { Task } from '../task.js';
import { WORDS } from '../words.js';

/** @import { Values } from '../../core/params.js' */
/** @import { Island } from '../../core/stock-islands.js' */

const PICTURE_POINTS = 300;

export class IslandsPanel extends Panel {
  /** @override */
  static id = 'islands';
  /** @override */
  static properties = { cancelled: { state: true } };

  /** @type {Map<string, ReturnType<typeof pictureOf>>} By the island's start. */
  #pictures = new Map();
  #task = new Task(
    this,
    () => (this.#isShown && this.cancelled !== this.#pendulum ? [this.#pendulum] : []),
    (task) => islandsFor(this.figure.values, task),
  );

  constructor() {
    super();
    /** The pendulum whose search the reader has stopped. */
    this.cancelled = '';
  }

  /** Whether the gallery belongs with what the figure shows now. */
  get applies() {
    return true;
  }

  /** @type {(island: Island) => Values} The values that show an island. */
  valuesFor(_island) {
    return {};
  }

  /** @type {(island: Island) => boolean} */
  isChosen(island) {
    return this.figure.hasValues(this.valuesFor(island));
  }

  get #isShown() {
    return this.figure.started && this.applies;
  }

  get #pendulum() {
    return JSON.stringify(pendulumOf(this.figure.values));
  }

  /** @override */
  render() {
    if (!this.#isShown) return nothing;
    const islands = knownIslands(this.figure.values);
    const buttons = islands?.map((island, number) => this.#button(island, number));
    return html`<div class="islands" role="group" aria-label=${this.text(WORDS.islands)}>${buttons}</div>
      ${islands ? '' : this.#search()}${this.#caption(islands)}`;
  }

  /** @type {(island: Island, number: number) => unknown} */
  #button(island, number) {
    const { figure } = this;
    const changes = this.valuesFor(island);
    const { box = nothing, path = nothing } = this.#pictureOf(island) ?? {};
    return html`<button aria-pressed=${this.isChosen(island)} ?disabled=${!figure.allows(changes)} @click=${() => this.#choose(changes)}>
      <svg viewBox=${box} aria-hidden="true"><path d=${path} /></svg>${nameOf(island, number, this.locale)}
    </button>`;
  }

  /** @param {Island} island A picture is made once, when the figure is first seen. */
  #pictureOf(island) {
    const { values, environment } = this.figure;
    const key = `${island.a1} ${island.a2}`;
    if (!this.#pictures.has(key) && environment.inSight)
      this.#pictures.set(key, pictureOf(island, values));
    return this.#pictures.get(key);
  }

  #search() {
    const cancel = () => (this.cancelled = this.#pendulum);
    if (this.cancelled === this.#pendulum)
      return html`<div class="row"><button @click=${() => (this.cancelled = '')}>${this.text(WORDS.findIslands)}</button></div>`;
    return html`${progress(this.#task.progress, this.locale, { cancel })}${notice(this.#task.problem, this.locale)}`;
  }

  /** @param {Island[] | undefined} islands Says whose islands they are, and offers another's. */
  #caption(islands) {
    const { figure } = this;
    // To name the pendulum would give a hidden value away.
    const stock = figure.config.hiddenParams.length > 0 ? undefined : stockOf(figure.values);
    const [other] = STOCK.filter((each) => each !== stock);
    const changes = { ...other.pendulum, ...this.valuesFor(other.islands[0]) };
    const unfinished = this.#task.progress === undefined ? undefined : WORDS.seekingIslands;
    const found = islands?.length === 0 ? WORDS.noIslands : WORDS.ownIslands;
    const caption = stock?.caption ?? (islands ? found : unfinished);
    const offer = html`<button class="quiet" @click=${() => this.#choose(changes)}>${this.text(other.label)}</button>`;
    return html`<div class="row of-islands">
      <p>${caption && this.text(caption)}</p>${figure.locks(Object.keys(changes)) ? '' : offer}
    </div>`;
  }

  /** @param {Values} changes */
  #choose(changes) {
    const { figure } = this;
    if (!figure.hasValues(changes)) figure.undo.checkpoint();
    figure.apply(changes);
    if (!figure.pausedForReducedMotion) figure.element.play();
  }
}

/** @type {(island: Island, values: Values) => { box: string, path: string }} The tip's path in SVG. */
function pictureOf({ a1, a2, period }, values) {
  const rods = orbitPath({ ...values, a1, a2 }, period, PICTURE_POINTS);
  const [x, y] = [2, 3].map((tip) => rods.filter((_, i) => i % 4 === tip));
  const [[left, right], [top, bottom]] = [rangeOf([x]), rangeOf([y])];
  const box = [left, top, right - left, bottom - top].join(' ');
  const path = Array.from(x, (_, i) => `${x[i].toPrecision(4)} ${y[i].toPrecision(4)}`).join(' ');
  return { box, path: `M${path}` };
}
