// How `classic` looks: a sketch in one colour.

import { followPointer } from './follow-pointer.js';
import { circle, JOINT, strokeRods, strokeTrail, TIP } from './shapes.js';

/** @type {import('./stage.js').View} */
export const classicView = {
  draw(stage, scene, { m2 }, { accent }) {
    const { context } = stage;
    context.strokeStyle = context.fillStyle = accent;

    context.lineJoin = 'bevel';
    context.lineWidth = 1;
    strokeTrail(stage, scene, 0.5);

    context.globalAlpha = 0.85;
    context.lineWidth = 1.25;
    strokeRods(stage, scene, JOINT);

    context.globalAlpha = 0.95;
    circle(stage, 2.6, scene, JOINT);
    context.fill();
    circle(stage, 2 + 0.12 * Number(m2), scene, TIP);
    context.fill();
  },
  listen: followPointer,
  hint: {
    mouse: {
      en: 'Move the cursor over it to take hold. Move away to let it fall.',
      es: 'Pasa el cursor por encima para sujetarlo. Apártalo para que caiga.',
    },
    touch: {
      en: 'Drag sideways to take hold. Lift your finger to let it fall.',
      es: 'Arrastra hacia un lado para sujetarlo. Levanta el dedo para que caiga.',
    },
  },
  alt: {
    en: 'A double pendulum let go from high up. Its tip leaves a looping trail that never repeats.',
    es: 'Un péndulo doble soltado desde lo alto. Su extremo deja un rastro de bucles que nunca se repite.',
  },
  writes: ['a1', 'a2'],
  touchAction: 'pan-y pinch-zoom',
  margin: 10,
};
