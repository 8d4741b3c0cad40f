// The default interaction with a pendulum: press a bob, drag it and release it.

import { drag, isOnBob } from './drag.js';

/** @import { Pointing, View } from '../entry.js' */
/** @import { Place } from './drag.js' */

/** @type {Required<Pick<View, 'bobs' | 'pointerParams'>>} */
export const TWO_BOBS = {
  // biome-ignore format: a table
  bobs: [
    { key: 'a1', angle: 'theta1', label: { en: 'Upper bob', es: 'Masa superior: ángulo' } },
    { key: 'a2', angle: 'theta2', label: { en: 'Lower bob', es: 'Masa inferior: ángulo' } },
  ],
  pointerParams: ['a1', 'a2'],
};

/** @type {Pick<View, 'listen' | 'hint' | 'touchAction'>} */
export const DRAG_BOBS = {
  listen: dragBobs,
  touchAction: 'manipulation',
  hint: {
    mouse: {
      en: 'Drag either bob and let go, or flick it.',
      es: 'Arrastra cualquiera de las masas y suéltala, o lánzala.',
    },
    touch: {
      en: 'Drag either bob with a finger, or flick it.',
      es: 'Mueve una masa con el dedo, o lánzala.',
    },
  },
};

/** @param {Pointing} pointing */
function dragBobs(pointing) {
  const { surface, stage, signal } = pointing;

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button !== 0 || !isOnBob(event)) return;
    // The handles are wider than the bobs and may overlap, so the nearest bob wins.
    const pressed = stage.locate(event);
    const distances = stage.bobs.map(({ x, y }) => Math.hypot(x - pressed.x, y - pressed.y));
    const bob = distances.lastIndexOf(Math.min(...distances));
    drag(pointing, event, { bob, aim: easeOntoPointer(stage.bobs[bob], pressed) });
  }

  surface.addEventListener('pointerdown', press, { signal });
}

/**
 * Keeps a bob that was pressed off centre from jumping: its offset shrinks as the pointer moves.
 * @param {Place} bob
 * @param {Place} pressed
 * @returns {(pointer: Place) => Place}
 */
function easeOntoPointer(bob, pressed) {
  const [dx, dy] = [bob.x - pressed.x, bob.y - pressed.y];
  const closedAfter = 3 * Math.hypot(dx, dy);
  let left = closedAfter === 0 ? 0 : 1;
  return ({ x, y }) => {
    const travelled = Math.hypot(x - pressed.x, y - pressed.y);
    if (left > 0) left = Math.max(0, Math.min(left, 1 - travelled / closedAfter));
    return { x: x + left * dx, y: y + left * dy };
  };
}
