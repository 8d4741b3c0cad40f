// Measures the cost of a step on the reader's own device.

import { fixed, whole } from '../../core/format.js';
import { translate } from '../../core/language.js';
import { currentLocale, onLanguageChange } from '../language-switch.js';
import { PAGE_WORDS } from './words.js';

const SECONDS = 30;
const DT = 1e-4;
const PENDULUMS = 2;

export function enableStopwatch() {
  const button = document.querySelector('.stopwatch button');
  const output = document.querySelector('.stopwatch output');
  if (!(button instanceof HTMLButtonElement) || !output) return;
  let timing = false;

  button.addEventListener('click', async () => {
    if (timing) return;
    timing = true;
    output.textContent = '…';
    try {
      const began = performance.now();
      await window.PendulumLab.simulate({ dt: DT }, { until: SECONDS, every: SECONDS });
      const ms = performance.now() - began;
      const locale = currentLocale();
      output.textContent = translate(PAGE_WORDS.timed, locale, {
        microseconds: fixed((1000 * ms) / ((PENDULUMS * SECONDS) / DT), 2, locale),
        ratio: whole((1000 * SECONDS) / ms),
      });
    } catch (error) {
      output.textContent = error instanceof Error ? error.message : '';
    }
    timing = false;
  });
  // The result is cleared, or it would stay in the previous language.
  onLanguageChange(() => output.replaceChildren());
}
