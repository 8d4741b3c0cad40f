// Applies a link's settings to the article's figure that it names.

import { readChoice } from '../../core/params.js';
import { DEFAULT_SETTINGS, FIGURE_KEYS } from '../../core/settings.js';
import { bringIntoView } from '../../widgets/scroll.js';
import { paramKeys } from './phrases.js';
import { whileSettling } from './reading.js';

/** @import { PendulumLabElement } from '../../public.js' */
/** @import { Address } from '../address.js' */

/** @param {Address} address */
export function setUpFigures(address) {
  const figures = [...document.querySelectorAll('pendulum-lab')];
  const { theme } = document.documentElement.dataset;
  if (theme) for (const figure of figures) figure.setAttribute('theme', theme);

  const linked = findLinked(address, figures);
  if (sets(address, ['v', ...FIGURE_KEYS, ...paramKeys()])) giveRun(linked, address);
  // The figure takes the page's language, so that the language switch applies to it too.
  linked.removeAttribute('lang');
  address.follow(figures, linked);

  const named = address.namesFigure;
  address.showProblems((notice) =>
    named ? linked.before(notice) : document.querySelector('nav')?.after(notice),
  );
  // After a reload or Back, the reader's own scroll position is restored instead.
  if (named && !isReturn()) whileSettling(() => scrollTo(linked));
}

/** @type {(address: Address, keys: string[]) => boolean} */
const sets = ({ entries }, keys) => keys.some((key) => entries.has(key));

/**
 * Replaces the figure's authored settings with the link's. A figure that is named after its
 * experiment also shows all its controls, as it did for the link's sender.
 * @param {PendulumLabElement} figure
 * @param {Address} address
 */
function giveRun(figure, address) {
  for (const key of ['paused', 'speed', 'runto']) figure.removeAttribute(key);
  const whole = figure.id === figure.getAttribute('experiment');
  const aimed = sets(address, ['show', 'open']);
  if (whole ? !isReturn() || aimed : address.entries.has('open'))
    figure.removeAttribute('data-focus');

  const authored = figure.getAttribute('params');
  address.setUp(figure);
  if (authored && !sets(address, paramKeys())) figure.setAttribute('params', authored);
}

/**
 * @param {Address} address
 * @param {PendulumLabElement[]} figures
 */
function findLinked({ entries, problems }, figures) {
  const experiment = entries.get('experiment')?.trim().toLowerCase();
  const showing = (/** @type {string | undefined} */ id) =>
    figures.filter((figure) => figure.getAttribute('experiment') === id);
  const candidates = showing(experiment).length > 0 ? showing(experiment) : figures;

  if (entries.has('figure')) {
    const ids = candidates.map(({ id }) => id);
    const { value, problem } = readChoice({ key: 'figure' }, ids, entries.get('figure'));
    if (value) return candidates[ids.indexOf(value)];
    if (problem) problems.push(problem);
  }
  const named = (/** @type {string | undefined} */ name) =>
    showing(name).filter(({ id }) => id === name);
  return named(experiment)[0] ?? named(DEFAULT_SETTINGS.experiment)[0];
}

export function isReturn() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType('navigation')
  );
  return arrival && arrival.type !== 'navigate';
}

/** @param {PendulumLabElement} figure */
function scrollTo(figure) {
  if (scrollY + figure.getBoundingClientRect().top < innerHeight / 2) return;
  const target = figure.previousElementSibling?.closest('.link-notice') ?? figure;
  bringIntoView(target, 'start', 'instant');
}
