// Limits each of the article's figures to the controls that its `data-focus` names, and adds the
// panels that only the article has. Those figures wait for this script.

import { css, html } from 'lit';
import { Panel } from '../../element/panel.js';
import { focusInView } from '../../widgets/scroll.js';
import { define } from '../../widgets/widget.js';
import { Answer } from './answer.js';
import { Energy } from './energy.js';
import { MinuteTwo } from './minute-two.js';
import { Notebook } from './notebook.js';
import { Terms } from './terms.js';
import { FIGURE_WORDS as WORDS } from './words.js';

/** @import { Values } from '../../core/params.js' */
/** @import { Figure } from '../../element/figure.js' */
/** @import { ViewConfig } from '../../element/view-config.js' */

/** @param {Figure} figure */
const keptOf = (figure) => figure.kept('article', { whole: false });

/** The button that switches between a figure's few controls and all of them. */
class AllControls extends Panel {
  /** @override */
  static styles = css`
    .widen {
      align-self: end;
      height: 32px;
      margin-top: -8px;
      padding: 0 6px;
    }
    /* For two figures side by side on a phone. */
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
      /* The stage is too small to write on. */
      .compact .scene .also-set {
        position: static;
        flex-wrap: wrap;
        gap: 0 8px;
        padding: 0 var(--gutter) 4px;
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

  /** Moves the focus to the new controls, or keeps it on the button when they fold away. */
  async #toggle() {
    const [kept, { element, config }] = [keptOf(this.figure), this.figure];
    kept.whole = !kept.whole;
    // The instruments that were visible stay unfolded.
    if (kept.whole)
      this.figure.kept('open', { open: [''] }).open = config.instruments.map(({ id }) => id);
    await element.updateComplete;
    focusInView(element.renderRoot.querySelector(kept.whole ? '.params :enabled' : '.widen'));
  }
}

define('all-controls', AllControls);

/** @type {(focus: string[], written: Values) => (config: ViewConfig, figure: Figure) => ViewConfig} */
const adjuster = (focus, written) => (config, figure) => {
  const { element } = figure;
  element.toggleAttribute('data-whole', keptOf(figure).whole);
  const named = (/** @type {string} */ name) => focus.includes(name);
  const own = [Energy, MinuteTwo, Notebook, Terms].filter(
    ({ id, show }) => named(id) && config.show.includes(show),
  );
  // The notebook shows the exponent itself, once the reader has measured it.
  const instruments = config.instruments.filter(
    ({ id }) => id !== 'lyapunov' || !named('notebook'),
  );
  const whole = {
    ...config,
    panels: [...config.panels, AllControls, Answer],
    instruments: [...instruments, ...own],
    // The text is about this start, which a finger that is only scrolling must not change.
    scrollsOnBobs: true,
  };
  if (keptOf(figure).whole) return whole;
  return {
    ...whole,
    compact: true,
    // A twin with no offset would only be a ring, which the text does not explain.
    hide: figure.values.offset === 0 && !named('gap') ? [...config.hide, 'twin'] : config.hide,
    panels: whole.panels.filter(
      ({ id, show }) => id !== 'extras' && (show !== 'readouts' || named(show)),
    ),
    instruments: whole.instruments.filter(({ id }) => named(id)),
    params: config.params.filter(named),
    folded: [],
    readouts: focus,
    // The article's text already explains the values that the figure was written with.
    explainedValues: written,
    // If the figure is there to show the drift, a warning about it would only cover the stage.
    showsWarnings: !named('drift'),
  };
};

for (const element of document.querySelectorAll('pendulum-lab')) {
  const { focus, written = '{}' } = element.dataset;
  if (focus)
    Object.assign(element, { adjustConfig: adjuster(focus.split(' '), JSON.parse(written)) });
}

// The cloud needs a second or more to reach its initial time, so it starts before it is on screen.
const cloud = /** @type {import('../../element/element.js').LabElement} */ (
  document.getElementById('cloud')
);
new IntersectionObserver(
  async (entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    await customElements.whenDefined('pendulum-lab');
    await Promise.allSettled([cloud.ready]);
    if (cloud.figure.started) cloud.figure.initialTime.seek(true);
  },
  { rootMargin: '0px 0px 150%' },
).observe(cloud);
