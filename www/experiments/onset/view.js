// The interaction, panels and texts of the chart of where chaos begins.

import { PictureExport } from '../../element/panels/picture.js';
import { drawChart } from './chart.js';
import { ChoicePanel } from './controls.js';
import { drawReleases } from './draw.js';
import { listenToChart } from './gestures.js';

/** @type {import('../../entry.js').View} */
export const onsetView = {
  listen: listenToChart,
  aboveTransport: [ChoicePanel],
  instruments: [PictureExport],
  hideable: {
    // With the energy, the angles would give the masses and the rods away.
    numbers: {
      label: { en: 'The starting angles', es: 'Los ángulos iniciales' },
      alsoHides: ['a1', 'a2'],
      revealsParams: true,
    },
  },
  picture: (background) => ({
    height: 560,
    ignores: ['release', 'energy'],
    draw(context, box, palette, locale) {
      const onset = /** @type {import('./onset.js').Onset} */ (background);
      drawChart(context, box, onset, palette, locale);
      drawReleases(context, box, onset, palette);
    },
  }),
  hint: {
    mouse: { en: 'Click a row to try a start.', es: 'Haz clic en una fila para probar un punto.' },
    touch: { en: 'Tap a row to try a start.', es: 'Toca una fila para probar un punto.' },
    keys: { en: 'The arrow keys choose a start.', es: 'Las flechas eligen un punto.' },
  },
  alt: {
    en: 'The Lyapunov exponent against energy, for four ways of letting the pendulum go. Each is regular at low energy, and turns chaotic at an energy of its own.',
    es: 'El exponente de Lyapunov frente a la energía, para cuatro maneras de soltar el péndulo. Todas son regulares con poca energía, y cada una se vuelve caótica con una energía distinta.',
  },
  pointerParams: ['release', 'energy'],
  touchAction: 'manipulation',
};
