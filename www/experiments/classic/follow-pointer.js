// The classic sketch's interaction: both rods point at the cursor, or at a dragging finger.

import { drag, isOnBob } from '../../canvas/drag.js';

const SWIPE_PIXELS = 8;

/** @param {import('../../entry.js').Pointing} pointing */
export function followPointer(pointing) {
  const { surface, signal } = pointing;
  /** @type {PointerEvent | undefined} */
  let lastCursor;
  /** @type {PointerEvent | undefined} */
  let touchDown;

  /** @param {PointerEvent} event */
  function take(event) {
    const letGoOn = event.pointerType === 'mouse' ? 'pointerleave' : 'pointerup';
    touchDown = undefined;
    drag(pointing, event, { letGoOn });
  }

  /**
   * Browsers also fire `pointermove` for a stationary cursor while the page loads or scrolls.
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

  // #region pointer
  surface.addEventListener(
    'pointerdown',
    (event) => {
      const isMouse = event.pointerType === 'mouse';
      if (isMouse || isOnBob(event)) take(event);
      else touchDown = event; // it may be about to scroll
    },
    { signal },
  );
  surface.addEventListener(
    'pointermove',
    (event) => {
      const isMouse = event.pointerType === 'mouse';
      if (isMouse ? cursorMoved(event) : swipedSideways(event)) take(event);
    },
    { signal },
  );
  // #endregion
  surface.addEventListener('pointerleave', () => (lastCursor = undefined), { signal });
}
