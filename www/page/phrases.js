// Phrases and buttons in the prose that set a figure up and start it.

/** @import { PendulumLabElement } from '../public.js' */

/** @param {string | null} id */
const figureOf = (id) => /** @type {PendulumLabElement} */ (document.getElementById(id ?? ''));

/** Setting it up would undo what a teacher's link has locked. */
const isLocked = (/** @type {Element} */ figure) => !!figure.getAttribute('lock');

/**
 * @param {PendulumLabElement} figure
 * @param {string} params
 */
function setUp(figure, params, paused = false) {
  figure.setAttribute('params', params);
  figure.reset();
  if (paused) figure.pause();
  else figure.play();
  figure.scrollIntoView({ block: figure.offsetHeight > innerHeight ? 'start' : 'nearest' });
}

export function enablePhrases() {
  for (const phrase of document.querySelectorAll('[data-figure]')) {
    const figure = figureOf(phrase.getAttribute('data-figure'));
    if (isLocked(figure)) {
      if (phrase instanceof HTMLButtonElement) phrase.disabled = true;
      phrase.removeAttribute('href');
      continue;
    }
    phrase.addEventListener('click', (event) => {
      event.preventDefault();
      phrase.closest('.predict')?.classList.add('tried');
      setUp(figure, phrase.getAttribute('data-params') ?? '', phrase.hasAttribute('data-paused'));
    });
  }

  // The map offers its tapped start, and this page has a twin to take it.
  document.addEventListener('handover', (event) => {
    event.preventDefault();
    const twin = figureOf('twin');
    if (!isLocked(twin)) setUp(twin, /** @type {CustomEvent} */ (event).detail.params);
    /** @type {HTMLElement | null | undefined} */ (
      twin.shadowRoot?.querySelector('[part=transport] button')
    )?.focus({ preventScroll: !isLocked(twin) });
  });
}
