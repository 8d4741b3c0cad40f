// Chooses a start on the chart, by a tap or by the arrow keys.

import { layoutOf } from './chart.js';
import { chosenPoint, nearest, onsetOf, valuesChoosing } from './choice.js';

/** @type {Record<string, number[] | undefined>} The change of row, and of the start along it. */
const KEY_STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** @type {(index: number, length: number) => number} */
const clamped = (index, length) => Math.max(0, Math.min(length - 1, index));

/** @param {import('../../entry.js').Pointing} pointing */
export function listenToChart({ surface, stage, figure, signal }) {
  /** @type {(row: number, energy: number, along?: number) => void} */
  function choose(row, energy, along = 0) {
    const onset = onsetOf(figure);
    const { sweep } = onset.releases[row];
    const index = clamped(nearest(sweep, energy) + along, sweep.energy.length);
    figure.change(valuesChoosing(onset, { row, index }));
  }

  /** @param {MouseEvent} event */
  function tap(event) {
    const onset = onsetOf(figure);
    const { left, top, pitch, energyAt } = layoutOf(stage, onset);
    const [x, y] = Object.values(stage.pixelOf(event)).map((pixels) => pixels / stage.textScale);
    const row = Math.floor((y - top) / pitch);
    // A tap on a small pendulum chooses that release, at the energy that it shows.
    if (onset.releases[row]) choose(row, x < left - 6 ? Number(figure.values.energy) : energyAt(x));
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const step = KEY_STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    const onset = onsetOf(figure);
    const row = clamped(chosenPoint(onset, figure.values).row + step[0], onset.releases.length);
    choose(row, Number(figure.values.energy), step[1]);
    event.preventDefault();
    event.stopPropagation();
  }

  surface.addEventListener('click', (event) => figure.started && tap(event), { signal });
  surface.addEventListener('keydown', (event) => figure.started && key(event), { signal });
}
