// Two figures that stand side by side are there to be compared, so either's buttons drive both.

export function keepPairsInStep() {
  for (const pair of document.querySelectorAll('.pair')) {
    const figures = [...pair.querySelectorAll('pendulum-lab')];
    for (const figure of figures) {
      figure.addEventListener('click', (event) => {
        // A figure with all its controls stands on a line of its own, and is used by itself.
        if (pair.querySelector('[data-whole], pendulum-lab:not([data-focus])')) return;
        const button = /** @type {Element} */ (event.composedPath()[0]).closest(
          '.transport button',
        );
        if (!button) return;
        for (const other of figures.filter((each) => each !== figure)) {
          if (button.matches('.reset')) other.reset();
          other.toggleAttribute('paused', figure.hasAttribute('paused'));
        }
      });
    }
  }
}
