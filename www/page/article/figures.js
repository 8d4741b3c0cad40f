// Cuts each of the article's figures down to what its `data-focus` names, and adds the panels
// that only the article has. It runs just before the lab's script.

import { css, html } from 'lit';
import { Panel } from '../../element/panel.js';
import { define } from '../../widgets/widget.js';
import { Energy } from './energy.js';
import { MinuteTwo } from './minute-two.js';
import { Notebook } from './notebook.js';
import { Terms } from './terms.js';
import { FIGURE_WORDS as WORDS } from './words.js';

/** @import { Values } from '../../core/params.js' */
/** @import { Figure } from '../../element/figure.js' */
/** @import { Offer } from '../../element/offer.js' */

/** @param {Figure} figure */
const keptOf = (figure) => figure.kept('article', { whole: false });

/** The button between a figure's few controls and all of them. */
class AllControls extends Panel {
  /** @override */
  static styles = css`
    .widen {
      align-self: end;
      height: 32px;
      margin-top: -8px;
      padding: 0 6px;
    }
    /* One of a pair, on a phone. */
    @container (width < 17.5em) {
      figure.compact {
        --gutter: 8px;
      }
      .compact :is(.hint, .pulse-button, .transport select, .transport > :nth-child(2)) {
        display: none;
      }
      .compact .camera {
        right: 0;
      }
      .compact .scene .undo {
        inset: 0 auto auto 4px;
      }
      .compact .toggle {
        flex: 1;
        min-width: 0;
      }
      .compact .readouts {
        display: block;
      }
      .compact .readouts div {
        display: flex;
        align-items: baseline;
        justify-content: space-between;
      }
      .compact .readouts dd {
        font-size: var(--small);
      }
    }
  `;

  /** @override */
  render() {
    const { whole } = keptOf(this.figure);
    return html`<button class="quiet widen" aria-expanded=${whole} @click=${this.#toggle}>${this.text(whole ? WORDS.fewer : WORDS.all)}</button>`;
  }

  /** The reader is taken to the new controls, or kept with the button as they fold. */
  async #toggle() {
    const [kept, { element, offer }] = [keptOf(this.figure), this.figure];
    kept.whole = !kept.whole;
    // What was in sight stays so.
    if (kept.whole)
      this.figure.kept('open', { open: [''] }).open = offer.instruments.map(({ id }) => id);
    await element.updateComplete;
    const next = element.renderRoot.querySelector(kept.whole ? '.params :enabled' : '.widen');
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    next?.scrollIntoView({ block: 'nearest' });
  }
}

define('all-controls', AllControls);

/** @type {(focus: string[], written: Values) => (offer: Offer, figure: Figure) => Offer} */
const refiner = (focus, written) => (offer, figure) => {
  const { element, settings, pausedAt } = figure;
  // To play a figure is to try its prediction, or to skip it.
  if (!settings.paused || pausedAt > 0) delete element.dataset.answer;
  element.toggleAttribute('data-whole', keptOf(figure).whole);
  const named = (/** @type {string} */ name) => focus.includes(name);
  const own = [Energy, MinuteTwo, Notebook, Terms].filter(
    ({ id, show }) => named(id) && offer.show.includes(show),
  );
  // A notebook reveals the exponent itself, when the time has come.
  const usual = offer.instruments.filter(({ id }) => id !== 'lyapunov' || !named('notebook'));
  const whole = {
    ...offer,
    panels: [...offer.panels, AllControls],
    instruments: [...usual, ...own],
  };
  if (keptOf(figure).whole) return whole;
  return {
    ...whole,
    compact: true,
    panels: whole.panels.filter(
      ({ id, show }) => id !== 'extras' && (show !== 'readouts' || named(show)),
    ),
    instruments: whole.instruments.filter(({ id }) => named(id) && id !== element.dataset.answer),
    params: offer.params.filter(named),
    folded: [],
    readouts: focus,
    // The prose tells of the values that a figure was written with.
    usual: written,
    // A notebook's times belong to one start, which a finger that is scrolling must not change.
    locked: named('notebook') ? [...offer.locked, 'a1'] : offer.locked,
    // Where the drift is the very exhibit, a warning would only cover the stage.
    warns: !named('drift'),
  };
};

for (const element of document.querySelectorAll('pendulum-lab')) {
  const { focus, written = '{}' } = element.dataset;
  if (focus) Object.assign(element, { refine: refiner(focus.split(' '), JSON.parse(written)) });
}

// The cloud takes a second or more to bloom, so it sets off a screen or two before it is reached.
const cloud = /** @type {import('../../element/element.js').LabElement} */ (
  document.getElementById('cloud')
);
new IntersectionObserver(
  async (entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    await customElements.whenDefined('pendulum-lab');
    await Promise.allSettled([cloud.ready]);
    if (cloud.figure.started) cloud.figure.opening.begin(true);
  },
  { rootMargin: '0px 0px 150%' },
).observe(cloud);
