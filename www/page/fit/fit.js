// fit.html: takes files from anywhere on the page, and renders the work as it changes.

import { html, render } from 'lit';
import { yieldToMain } from '../../runtime/slices.js';
import { activePress, watchPresses } from '../../widgets/presses.js';
import { Address } from '../address.js';
import { currentLocale, enableLanguageSwitch, onLanguageChange } from '../language-switch.js';
import { keepPlace, reveal } from './place.js';
import { Store } from './store.js';
import { filesView, progressView } from './views/files.js';
import { attemptView } from './views/film.js';
import { readingView } from './views/reading.js';
import { resultsView } from './views/results.js';
import { Work } from './work.js';

const address = new Address();
address.setUpPage();

/** @param {Work} work */
function acceptFiles(work) {
  const root = document.documentElement;
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Otherwise a drop that missed its box would replace the page with the file.
    event.preventDefault();
    root.classList.add('dropping');
  });
  addEventListener('dragleave', () => root.classList.remove('dropping'));
  addEventListener('drop', (event) => {
    root.classList.remove('dropping');
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    work.openFiles([...event.dataTransfer.files]);
  });

  addEventListener('paste', (event) => {
    const { clipboardData, target } = event;
    // A spreadsheet copies its cells both as text and as a picture.
    const text = clipboardData?.getData('text/plain') ?? '';
    const files = [...(clipboardData?.files ?? [])];
    const isTable = /[\r\n]./.test(text);
    if (target instanceof HTMLInputElement || !(isTable || files.length > 0)) return;
    event.preventDefault();
    if (isTable) work.openText(text);
    else work.openFiles(files);
  });
}

document.addEventListener('DOMContentLoaded', async () => {
  enableLanguageSwitch();
  address.follow([]);
  address.showProblems((notice) => document.querySelector('nav')?.after(notice));

  const element = /** @type {HTMLElement} */ (document.querySelector('#work'));
  watchPresses(element);

  const store = new Store(address.history);
  const work = new Work(store, update);
  store.onChange = update;
  let isDue = false;
  async function update() {
    if (isDue) return;
    isDue = true;
    await activePress(element);
    isDue = false;
    const locale = currentLocale();
    const views = [filesView, attemptView, readingView, resultsView, progressView];
    const hadFocus = element.contains(document.activeElement);
    render(html`${views.map((view) => view(work, locale))}`, element);
    // An answered question is removed, and the keyboard focus would be lost with it.
    if (hadFocus && document.activeElement === document.body) {
      const place =
        element.querySelector(':is(.attempt, .reading) h2') ?? element.querySelector('button');
      /** @type {HTMLElement} */ (place).focus({ preventScroll: true });
    }
    const { selector, block = 'nearest' } = work.scrollTarget ?? {};
    const target = selector && element.querySelector(selector);
    if (target) reveal(target, block);
    work.scrollTarget = undefined;
  }

  onLanguageChange(update);
  acceptFiles(work);
  const returnToPlace = keepPlace(store, () => address.history.save());
  work.isPasting = Boolean(store.foundPlace?.typed.some(([id]) => id === 'pasted'));
  await work.resume();
  // Every widget has drawn itself by then.
  await yieldToMain();
  returnToPlace();
});
