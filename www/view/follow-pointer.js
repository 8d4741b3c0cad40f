// The classic's kind of grabbing: both rods point at a cursor, or at a dragged finger.

import { drag } from './drag.js';

/** @import { Grabbable } from './stage.js' */

const SWIPE_PIXELS = 8;

/**
 * @param {Grabbable} grabbable
 * @param {AbortSignal} signal
 */
export function followPointer(grabbable, signal) {
  const { surface, handles, player } = grabbable;
  let dragging = false;
  /** @type {PointerEvent | undefined} */
  let lastCursor;
  /** @type {PointerEvent | undefined} */
  let touchDown;

  /** @param {PointerEvent} event */
  async function take(event) {
    if (dragging || !player.canBeSeized) return;
    const letGoOn = event.pointerType === 'mouse' ? 'pointerleave' : 'pointerup';
    dragging = true;
    touchDown = undefined;
    await drag(grabbable, 'both', event, signal, letGoOn);
    dragging = false;
  }

  /**
   * Browsers also report a cursor that lies still while the page loads or scrolls.
   * @param {PointerEvent} event
   */
  function cursorMoved(event) {
    const before = lastCursor ?? event;
    lastCursor = event;
    const shifted = event.screenX !== before.screenX || event.screenY !== before.screenY;
    return shifted || event.movementX !== 0 || event.movementY !== 0;
  }

  /** @param {PointerEvent} event */
  function swipedSideways(event) {
    if (event.pointerId !== touchDown?.pointerId || event.buttons === 0) return false;
    const across = Math.abs(event.clientX - touchDown.clientX);
    return across > SWIPE_PIXELS && across > Math.abs(event.clientY - touchDown.clientY);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerType === 'mouse' ? cursorMoved(event) : swipedSideways(event)) take(event);
  }

  /** @param {PointerEvent} event */
  function press(event) {
    const onBob = handles.some((handle) => handle === event.target);
    if (onBob || event.pointerType === 'mouse') take(event);
    else touchDown = event;
  }

  surface.addEventListener('pointermove', move, { signal });
  surface.addEventListener('pointerdown', press, { signal });
  surface.addEventListener('pointerleave', () => (lastCursor = undefined), { signal });
}
