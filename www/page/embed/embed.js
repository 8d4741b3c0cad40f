// embed.html: one figure that fills its frame, set by the query.

import { Address } from '../address.js';
import { translateHead } from '../language-switch.js';
import { enableFullScreen, followSlides, passSlideKeys, reportHeight } from './frame-host.js';

const figure = /** @type {import('../../public.js').PendulumLabElement} */ (
  document.querySelector('pendulum-lab')
);
const address = new Address();

address.setUpPage();
translateHead();
address.setUp(figure);
address.showProblems((notice) => figure.parentElement?.before(notice));
enableFullScreen(/** @type {HTMLElement} */ (document.getElementById('full-screen')));

address.history.keep([figure]);
keepPlace();

if (window.parent === window) {
  address.follow([figure]);
} else {
  reportHeight(figure);
  followSlides(figure);
  passSlideKeys();
}

/** Keeps the scroll position of the controls, which the browser does not restore. */
async function keepPlace() {
  const { history } = address;
  let place = Number(history.saved?.page ?? 0);
  history.pageState = () => place;
  await customElements.whenDefined('pendulum-lab');
  await figure.ready.catch(() => {});
  const side = figure.shadowRoot?.querySelector('.side');
  side?.scrollTo(0, place);
  side?.addEventListener('scroll', () => {
    place = side.scrollTop;
    history.save();
  });
}
