// Buttons in the prose that set a figure up and start it.

/** @import { PendulumLabElement } from '../public.js' */

export function enableExercises() {
  for (const button of document.querySelectorAll('button[data-figure]')) {
    const id = button.getAttribute('data-figure') ?? '';
    const figure = /** @type {PendulumLabElement} */ (document.getElementById(id));
    // Setting it up would undo what a teacher's link has locked.
    button.toggleAttribute('disabled', !!figure.getAttribute('lock'));
    button.addEventListener('click', () => {
      figure.setAttribute('params', button.getAttribute('data-params') ?? '');
      figure.reset();
      figure.play();
      figure.scrollIntoView({ block: figure.offsetHeight > innerHeight ? 'start' : 'nearest' });
    });
  }
}
