// The classic sketch's interaction and texts.

import { TWO_BOBS } from '../../canvas/drag-bobs.js';
import { ClipPanel } from '../../element/clip/panel.js';
import { followPointer } from './follow-pointer.js';

/** @type {import('../../entry.js').View} */
export const classicView = {
  ...TWO_BOBS,
  listen: followPointer,
  instruments: [ClipPanel],
  hint: {
    mouse: {
      en: 'Move the cursor over it to take hold. Move away to let it fall.',
      es: 'Pasa el cursor por encima para sujetarlo. Apártalo para que caiga.',
    },
    touch: {
      en: 'Drag sideways to take hold. Lift your finger to let it fall.',
      es: 'Arrastra hacia un lado para sujetarlo. Levanta el dedo para que caiga.',
    },
    paused: {
      mouse: {
        en: 'Move the cursor over it to take hold. Press Play to let it fall.',
        es: 'Pasa el cursor por encima para sujetarlo. Pulsa Iniciar para que caiga.',
      },
      touch: {
        en: 'Drag sideways to take hold. Then press Play to let it fall.',
        es: 'Arrastra hacia un lado para sujetarlo. Pulsa Iniciar para que caiga.',
      },
    },
  },
  alt: {
    en: 'A double pendulum let go from high up. Its tip leaves a looping trail that never repeats.',
    es: 'Un péndulo doble soltado desde lo alto. Su extremo deja un rastro de bucles que nunca se repite.',
  },
  touchAction: 'pan-y pinch-zoom',
};
