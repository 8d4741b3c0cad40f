// The orbit's interaction, panels and texts. A tap on the stage nudges the pendulum.

import { ClipPanel } from '../../element/clip/panel.js';
import { WORDS as ELEMENT_WORDS } from '../../element/words.js';
import {
  FindingPanel,
  GalleryPanel,
  ModeChoice,
  NumbersPanel,
  OrbitExport,
  toggleNudge,
} from './controls.js';

/** @type {import('../../entry.js').View} */
export const orbitView = {
  listen({ surface, figure, signal }) {
    surface.addEventListener('click', () => toggleNudge(figure), { signal });
  },
  aboveTransport: [FindingPanel, GalleryPanel],
  belowTransport: [NumbersPanel, ModeChoice],
  instruments: [OrbitExport, ClipPanel],
  hideable: {
    islands: { label: ELEMENT_WORDS.islands },
    numbers: {
      label: { en: 'The orbit’s numbers', es: 'Los números de la órbita' },
      alsoHides: ['a1', 'a2', 'period', 'trace'],
      revealsParams: true,
    },
  },
  hint: {
    mouse: {
      en: 'Click the picture to nudge it.',
      es: 'Haz clic para darle un empujón.',
    },
    touch: {
      en: 'Tap the picture to nudge it.',
      es: 'Toca para darle un empujón.',
    },
  },
  alt: {
    en: 'A double pendulum whose tip draws the same looping path again and again. At each end it comes to rest, and goes back the way it came.',
    es: 'Un péndulo doble cuyo extremo dibuja una y otra vez la misma trayectoria. En cada punta se detiene, y vuelve por donde vino.',
  },
  pointerParams: ['nudge'],
  touchAction: 'manipulation',
};
