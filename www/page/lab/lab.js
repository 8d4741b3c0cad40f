// lab.html: one figure that is set by the query, and a row of links to the other experiments.

import { DEFAULT_SETTINGS } from '../../core/settings.js';
import { Address } from '../address.js';
import { enableFullScreen } from '../embed/frame-host.js';
import { keepPlace } from '../embed/place.js';
import { enableLanguageSwitch } from '../language-switch.js';

const figure = /** @type {import('../../element/element.js').LabElement} */ (
  document.querySelector('pendulum-lab')
);
const address = new Address();

address.setUpPage();
enableLanguageSwitch();
address.setUp(figure);
// The figure takes the page's language, so that the language switch applies to it too.
figure.removeAttribute('lang');
address.showProblems((notice) => figure.parentElement?.before(notice));
enableFullScreen(/** @type {HTMLElement} */ (document.getElementById('full-screen')));

address.history.keep([figure]);
keepPlace(figure, address.history);
address.follow([figure]);

/** A figure can switch experiment by itself, as the map does to give a start its twin. */
function markExperiment() {
  const row = /** @type {HTMLElement} */ (document.querySelector('.experiments'));
  const links = [...row.querySelectorAll('a')];
  const linkTo = (/** @type {string | undefined} */ id) =>
    links.find(({ dataset }) => dataset.experiment === id);
  const named = figure.getAttribute('experiment')?.trim().toLowerCase();
  const current = linkTo(named) ?? linkTo(DEFAULT_SETTINGS.experiment);
  for (const link of links) link.ariaCurrent = link === current ? 'true' : null;
  if (current) row.scrollLeft = current.offsetLeft - (row.clientWidth - current.clientWidth) / 2;
}

new MutationObserver(markExperiment).observe(figure, { attributeFilter: ['experiment'] });
markExperiment();
