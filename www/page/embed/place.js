// Where embed.html's controls are scrolled to, which the browser does not restore.

import { bringIntoView } from '../../widgets/scroll.js';
import { controlsOf } from '../history.js';

/**
 * Opens where the reader was, or else at the plot that the link is aimed at, and keeps the place.
 * @param {import('../../element/element.js').LabElement} figure
 * @param {import('../history.js').PageHistory} history
 */
export async function keepPlace(figure, history) {
  let place = /** @type {number | null} */ (history.saved?.page ?? null);
  history.pageState = () => place;
  const settling = new AbortController();
  const { signal } = settling;
  for (const type of ['pointerdown', 'keydown', 'wheel', 'input'])
    addEventListener(type, () => settling.abort(), { capture: true, passive: true, signal });

  const root = await controlsOf(figure);
  // In a small frame the whole figure scrolls, and not its side.
  const boxes = [...root.querySelectorAll('figure, .side')];
  const scroll = () => {
    if (signal.aborted) return;
    if (place === null) bringIntoView(root.querySelector('.plot'));
    else for (const box of boxes) box.scrollTo(0, place);
  };
  for (const box of boxes) {
    box.addEventListener('scroll', () => {
      if (!signal.aborted) return;
      place = box.scrollTop;
      history.save();
    });
  }

  // The controls change height while the run is replayed, so it is repeated until the reader acts.
  const resizes = new ResizeObserver(scroll);
  for (const part of root.querySelectorAll('.controls, .side')) resizes.observe(part);
  signal.addEventListener('abort', () => resizes.disconnect());
  scroll();
  await figure.ready;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  // A frame that is not shown yet has nothing to scroll.
  if (figure.offsetHeight > 0) settling.abort();
}
