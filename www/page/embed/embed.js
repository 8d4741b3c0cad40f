// embed.html: one figure that fills its frame, set by the query.

import { Address } from '../address.js';
import { translateHead } from '../language-switch.js';
import { enableFullScreen, followSlides, passSlideKeys, reportHeight } from './frame-host.js';
import { keepPlace } from './place.js';

const figure = /** @type {import('../../element/element.js').LabElement} */ (
  document.querySelector('pendulum-lab')
);
const address = new Address();

address.setUpPage();
translateHead();
address.setUp(figure);
address.showProblems((notice) => figure.parentElement?.before(notice));
enableFullScreen(/** @type {HTMLElement} */ (document.getElementById('full-screen')));

address.history.keep([figure]);
keepPlace(figure, address.history);

if (window.parent === window) {
  address.follow([figure]);
} else {
  reportHeight(figure);
  followSlides(figure);
  passSlideKeys();
}
