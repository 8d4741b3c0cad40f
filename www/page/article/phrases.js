// Phrases and buttons in the prose that set a figure up and start it.

import { setAttributes } from '../../element/attributes.js';
import { bringIntoView } from '../../widgets/scroll.js';

/** @import { LabElement } from '../../element/element.js' */

/** The keys of every experiment's parameters. The build lists them, as this script has no registry. */
export const paramKeys = () => document.body.dataset.keys?.split(' ') ?? [];

/** @param {import('../history.js').PageHistory} history */
export function enablePhrases(history) {
  for (const phrase of document.querySelectorAll('[data-figure]')) {
    const id = phrase.getAttribute('data-figure') ?? '';
    const figure = /** @type {LabElement} */ (document.getElementById(id));
    const [experiment, show] = ['experiment', 'show'].map((name) => figure.getAttribute(name));

    // A phrase is disabled if it would override what a teacher's link has locked or hidden.
    const hidden = figure.getAttribute('hide')?.toLowerCase().match(/\w+/g) ?? [];
    if (figure.getAttribute('lock') || hidden.some((name) => paramKeys().includes(name))) {
      if (phrase instanceof HTMLButtonElement) phrase.disabled = true;
      phrase.removeAttribute('href');
      continue;
    }
    phrase.addEventListener('click', async (event) => {
      event.preventDefault();
      if (!figure.figure) await customElements.whenDefined('pendulum-lab');
      const prediction = phrase.closest('.predict');
      // If the page has to jump to the figure, the focus follows, and Back returns to the phrase.
      // A prediction's figure goes to the top of the screen, to leave room for its answer.
      const jumps = prediction || !fitTogether(figure, phrase);
      if (jumps && !prediction) history.push();
      // The figure may have switched to another experiment, with different parameters.
      if (figure.getAttribute('experiment') !== experiment)
        setAttributes(figure, { experiment, show });
      figure.figure.changeAll(phrase.getAttribute('data-params') ?? '');
      // Two figures side by side start together.
      for (const each of figure.closest('.pair')?.querySelectorAll('pendulum-lab') ?? [figure]) {
        each.reset();
        if (phrase.hasAttribute('data-paused')) each.pause();
        else each.play();
      }
      commit(prediction);
      history.save();

      const play = figure.shadowRoot?.querySelector('[part=transport] button');
      if (jumps && play instanceof HTMLElement) play.focus({ preventScroll: true });
      bringIntoView(figure, prediction || !fitTogether(figure) ? 'start' : 'nearest');
    });
  }
}

/** @param {Element | null} prediction Locks its chosen answer, for the verdict. */
export function commit(prediction) {
  if (!prediction?.querySelector(':checked')) return;
  prediction.classList.add('tried');
  for (const other of prediction.querySelectorAll('input:not(:checked)')) {
    other.setAttribute('disabled', '');
  }
}

/** @param {Element[]} elements */
function fitTogether(...elements) {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const top = Math.min(...boxes.map((box) => box.top));
  const bottom = Math.max(...boxes.map((box) => box.bottom));
  return bottom - top <= innerHeight - 16;
}
