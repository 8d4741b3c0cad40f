// The orbit's panels: what was found, the nudge, the gallery and the modes, its numbers, and Export.

import { css, html, nothing } from 'lit';
import { exact, fixed, NOTHING, scientific, seconds, significant } from '../../core/format.js';
import { Panel } from '../../element/panel.js';
import { keptExport } from '../../element/panels/export.js';
import { IslandsPanel } from '../../element/panels/islands.js';
import { PictureExport } from '../../element/panels/picture.js';
import { switchExperiment } from '../../element/panels/switch-experiment.js';
import { WORDS as ELEMENT_WORDS } from '../../element/words.js';
import { csvText } from '../../runtime/csv.js';
import { pendulumOf } from '../../runtime/islands.js';
import { definitions } from '../../widgets/templates.js';
import { define } from '../../widgets/widget.js';
import { isMode } from './closed-path.js';
import { motionOf } from './motion.js';
import { MODE_NAMES, ORBIT_WORDS as WORDS } from './words.js';

/** @import { Island } from '../../core/stock-islands.js' */
/** @import { Figure } from '../../element/figure.js' */
/** @import { PeriodicOrbit } from '../../public.js' */

/** Well inside each island of the gallery, yet an unstable orbit makes it large in a few periods. */
const NUDGE_DEGREES = 0.01;
/** A pendulum that gets this far from its orbit has left it. */
const LEFT_DEGREES = 10;
const ROWS_PER_PERIOD = 1000;

/** @type {typeof significant} An unstable orbit's trace may be in the millions. */
const rounded = (value, digits, locale) =>
  Math.abs(value) < 1e4 ? significant(value, digits, locale) : scientific(value, locale);

/** @param {Figure} figure */
const orbitOf = (figure) => (figure.started ? motionOf(figure).path.orbit : undefined);

/** @param {Figure} figure Starts the orbit again with a nudge, or without the one that it has. */
export function toggleNudge(figure) {
  if (!orbitOf(figure) || figure.locks(['nudge'])) return;
  figure.undo.checkpoint();
  figure.apply({ nudge: figure.values.nudge ? 0 : NUDGE_DEGREES });
  figure.element.play();
}

export class FindingPanel extends Panel {
  /** @override */
  static styles = css`
    .verdict {
      min-height: 1.35em;
      font-size: var(--large);
      font-weight: 600;
    }
    .verdict + .finding,
    .changes {
      color: var(--muted);
    }
    .changes {
      min-height: 1.35em;
      margin-block: -6px -10px;
      font-size: var(--smallest);
    }
  `;

  /** @override */
  ticks = true;

  /** @override */
  render() {
    const { figure } = this;
    const orbit = orbitOf(figure);
    const isSeeking = figure.started && !orbit && !motionOf(figure).path.problem;
    const nudge = figure.ifValid(() => toggleNudge(figure));
    return html`<div>
        <p class="verdict" role="status">${isSeeking ? this.text(WORDS.seeking) : this.legend()}</p>
        <p class="finding"><span role="status">${orbit && this.#outcome(orbit)}</span> ${orbit && this.#distance()}</p>
      </div>
      <div class="row actions">
        <button ?disabled=${!orbit || figure.locks(['nudge'])} @click=${nudge}>${this.text(figure.values.nudge ? WORDS.putBack : WORDS.nudge)}</button>
        <button ?disabled=${!orbit} @click=${figure.ifValid(() => orbit && this.#openInTwin(orbit))}>${this.text(WORDS.openInTwin)}</button>
      </div>`;
  }

  /** @override */
  legend() {
    const orbit = orbitOf(this.figure);
    if (!orbit) return '';
    const verdict = this.text(orbit.stable ? WORDS.stable : WORDS.unstable);
    if (this.figure.config.hide.includes('period')) return verdict;
    return this.text(WORDS.withPeriod, { verdict, period: seconds(orbit.period, this.locale, 3) });
  }

  /** @param {PeriodicOrbit} orbit */
  #outcome({ stable, trace }) {
    if (this.figure.values.nudge && motionOf(this.figure).furthest > LEFT_DEGREES)
      return this.text(stable ? WORDS.leftIsland : WORDS.left);
    if (stable) return this.text(WORDS.staysSmall);
    // The larger Floquet multiplier.
    const growth = Math.abs(trace) / 2 + Math.sqrt(trace ** 2 / 4 - 1);
    return this.text(WORDS.grows, { factor: rounded(growth, 3, this.locale) });
  }

  /** This changes too often to be announced. */
  #distance() {
    const { values, config, locale } = this.figure;
    const { furthest } = motionOf(this.figure);
    if (!values.nudge || furthest > LEFT_DEGREES || config.hide.includes('nudge')) return '';
    return this.text(WORDS.soFar, {
      nudge: `${exact(Number(values.nudge), locale)}°`,
      distance: `${significant(furthest, 2, locale)}°`,
    });
  }

  /** @param {PeriodicOrbit} orbit */
  #openInTwin({ a1, a2 }) {
    const { values } = this.figure;
    const start = { a1: a1 + Number(values.nudge), a2, integrator: 'taylor' };
    switchExperiment(this.figure, 'twin', pendulumOf(values), start, WORDS.backToOrbit);
  }
}

export class GalleryPanel extends IslandsPanel {
  /**
   * @override
   * @param {Island} island
   */
  valuesFor({ a1, a2, period, name }) {
    // A named orbit is the shortest near its start, so it needs no period.
    return { mode: 'none', a1, a2, period: name ? 0 : period, nudge: 0 };
  }

  /**
   * @override
   * @param {Island} island
   */
  isChosen({ a1, a2 }) {
    const orbit = orbitOf(this.figure);
    if (!orbit) return this.figure.hasValues({ mode: 'none', a1, a2 });
    const distance = (/** @type {number} */ side) =>
      Math.hypot(orbit.a1 - side * a1, orbit.a2 - side * a2);
    return Math.min(distance(1), distance(-1)) < 1e-3;
  }
}

export class ModeChoice extends Panel {
  /** @override */
  static show = 'params';

  /** @override */
  render() {
    const { figure, locale } = this;
    if (figure.config.hide.includes('mode')) return nothing;
    const button = (/** @type {'slow' | 'fast'} */ mode) =>
      html`<button aria-pressed=${figure.values.mode === mode} ?disabled=${!figure.allows({ mode })} @click=${() => this.#choose(mode)}>${this.text(MODE_NAMES[mode])}</button>`;
    const isKnown =
      isMode(figure.values) && orbitOf(figure) && !figure.config.hide.includes('numbers');
    const energies = isKnown ? motionOf(figure).path.bifurcations : [];
    const changes = this.text(energies.length > 0 ? WORDS.changesAt : WORDS.neverChanges, {
      energies: energies.map((energy) => fixed(energy, 3, locale)).join('; '),
    });
    return html`<div class="joined">${button('slow')}${button('fast')}</div>
      ${isMode(figure.values) ? html`<p class="changes">${isKnown ? changes : ''}</p>` : ''}`;
  }

  /** @param {string} mode */
  #choose(mode) {
    const { figure } = this;
    figure.change(figure.locks(['nudge']) ? { mode } : { mode, nudge: 0 });
    if (!figure.pausedForReducedMotion) figure.element.play();
  }
}

export class NumbersPanel extends Panel {
  /** @override */
  static id = 'numbers';
  /** @override */
  static show = 'readouts';
  /** @override */
  ticks = true;

  /** @override */
  render() {
    const { figure, locale } = this;
    if (!figure.started) return nothing;
    const { a1 = NaN, a2 = NaN, energy = NaN, trace = NaN, period = NaN } = orbitOf(figure) ?? {};
    const angle = (/** @type {number} */ value) =>
      Number.isNaN(value) ? NOTHING : `${fixed(value, 4, locale)}°`;
    return html`<dl class="readouts" part="readouts">${definitions([
      [this.text(WORDS.start, { angle: 'θ₁' }), angle(a1)],
      [this.text(WORDS.start, { angle: 'θ₂' }), angle(a2)],
      [this.text(WORDS.energy), fixed(energy, 4, locale)],
      [this.text(ELEMENT_WORDS.time), seconds(figure.run.time, locale)],
      [this.text(WORDS.periods), fixed(figure.run.time / period, 1, locale)],
      [this.text(WORDS.trace), rounded(trace, 4, locale)],
    ])}</dl>`;
  }
}

export class OrbitExport extends PictureExport {
  get #savesFamily() {
    return isMode(this.figure.values) && !this.figure.config.hide.includes('numbers');
  }

  /**
   * @override
   * @param {import('../../runtime/slices.js').TaskContext} task
   */
  async table(task) {
    const { figure } = this;
    if (this.#savesFamily) return super.table(task);
    const { path } = motionOf(figure);
    await path.fill(task);
    const until = path.orbit?.period ?? 0;
    const options = { until, every: until / ROWS_PER_PERIOD, dialect: keptExport(figure).dialect };
    return csvText(figure, { ...options, signal: task.signal }, task.report);
  }

  /** @override */
  render() {
    const contents = this.#savesFamily ? WORDS.savesFamily : WORDS.savesPeriod;
    return html`<p>${this.text(contents)}</p>${super.render()}`;
  }
}

define('orbit-finding', FindingPanel);
define('orbit-gallery', GalleryPanel);
define('orbit-modes', ModeChoice);
define('orbit-numbers', NumbersPanel);
define('orbit-export', OrbitExport);
