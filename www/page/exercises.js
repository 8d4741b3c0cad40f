// Buttons in the prose that set a figure up and start it.

/** @import { PendulumLabElement } from '../public.js' */

export function enableExercises() {
  for (const button of document.querySelectorAll('button[data-figure]')) {
    button.addEventListener('click', () => {
      const id = button.getAttribute('data-figure') ?? '';
      const figure = /** @type {PendulumLabElement} */ (document.getElementById(id));
      figure.setAttribute('params', button.getAttribute('data-params') ?? '');
      figure.reset();
      figure.play();
      figure.scrollIntoView({ block: figure.offsetHeight > innerHeight ? 'start' : 'nearest' });
    });
  }
}
