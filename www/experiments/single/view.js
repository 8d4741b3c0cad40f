// The single pendulum's interaction, panels and texts.

import { DRAG_BOBS } from '../../canvas/drag-bobs.js';
import { lostOffset } from '../../core/offset.js';
import { ClipPanel } from '../../element/clip/panel.js';
import { ArrowsPanel } from '../../element/panels/arrows.js';
import { TableExport } from '../../element/panels/export.js';
import { Readouts } from '../../element/panels/readouts.js';
import { WORDS } from '../../element/words.js';

/** @type {import('../../entry.js').View} */
export const singleView = {
  ...DRAG_BOBS,
  bobs: [{ key: 'a1', angle: 'theta1', label: { en: 'Bob', es: 'Masa: ángulo' } }],
  pointerParams: ['a1'],
  hint: {
    mouse: {
      en: 'Drag the bob and let go, or flick it.',
      es: 'Arrastra la masa y suéltala, o lánzala.',
    },
    touch: {
      en: 'Drag the bob with a finger, or flick it.',
      es: 'Mueve la masa con el dedo, o lánzala.',
    },
  },
  belowTransport: [Readouts],
  instruments: [ArrowsPanel, ClipPanel, TableExport],
  showGroups: { arrows: WORDS.arrows },
  warning: ({ config, run }) => (config.hide.includes('offset') ? undefined : lostOffset(run)),
  alt: {
    en: 'One rod that swings over the same arc again and again. Its hollow twin stays with it.',
    es: 'Una varilla que recorre el mismo arco una y otra vez. Su gemelo hueco no se aparta de ella.',
  },
  hideable: {
    twin: {
      label: { en: 'The twin', es: 'El gemelo' },
      alsoHides: ['offset', 'gap', 'partedAt'],
      note: {
        en: 'One rod, and the same swing again and again.',
        es: 'Una varilla, y la misma oscilación una y otra vez.',
      },
      alt: {
        en: 'One rod that swings over the same arc again and again.',
        es: 'Una varilla que recorre el mismo arco una y otra vez.',
      },
    },
  },
};
