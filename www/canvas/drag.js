// One pointer's drag of the pendulum, from press to release.

/** @typedef {{ x: number, y: number }} Place */

/** A press that moves less than this is a tap, and changes nothing. */
const TAP_PIXELS = { mouse: 2, other: 6 };

/** @param {Event} event */
export const isOnBob = ({ target }) => target instanceof Element && target.matches('.handle');

/** @type {WeakSet<Element>} The stages on which a pointer is dragging. */
const busy = new WeakSet();

/**
 * Starts a drag, unless one is under way, and follows only the pointer of `start`. Escape or
 * `pointercancel` restores the run from before the drag.
 * @param {import('../entry.js').Pointing} pointing
 * @param {PointerEvent} start
 * @param {{ bob?: number, aim?: (pointer: Place) => Place, letGoOn?: 'pointerup' | 'pointerleave' }} how
 *   `aim` maps the pointer's position to the bob's. By default they are the same.
 */
export function drag(pointing, start, { bob = 0, aim, letGoOn = 'pointerup' }) {
  const { surface, stage } = pointing;
  const { player } = pointing.figure;
  if (busy.has(surface) || !player.draggable) return;
  const listening = new AbortController();
  const { signal } = listening;
  busy.add(surface);
  signal.addEventListener('abort', () => busy.delete(surface));

  /**
   * @param {'pointermove' | 'pointerup' | 'pointerleave' | 'pointercancel' | 'lostpointercapture'} type
   * @param {(event: PointerEvent) => void} handle
   */
  const on = (type, handle) =>
    surface.addEventListener(type, (e) => e.pointerId === start.pointerId && handle(e), { signal });
  const cancel = () => {
    player.cancelDrag();
    listening.abort();
  };
  const tapRadius = TAP_PIXELS[start.pointerType === 'mouse' ? 'mouse' : 'other'];
  let moved = start.type === 'pointermove';
  /** @param {PointerEvent} event */
  const travel = ({ clientX, clientY }) =>
    Math.hypot(clientX - start.clientX, clientY - start.clientY);

  /** @param {PointerEvent} event */
  // #region drag
  const move = (event) => {
    moved ||= travel(event) >= tapRadius;
    if (!moved) return;
    const place = stage.locate(event);
    player.drag(aim?.(place) ?? place, event.timeStamp / 1000);
  };
  player.startDrag(bob);
  on('pointermove', move);
  on('pointercancel', cancel);
  on(letGoOn, (event) => {
    if (moved) player.release(event.timeStamp / 1000);
    else player.cancelDrag(); // it was only a tap
    listening.abort();
  });
  // #endregion
  move(start);
  addEventListener('keydown', (event) => event.key === 'Escape' && player.cancelDrag(), { signal });
  pointing.signal.addEventListener('abort', cancel, { signal });
  if (letGoOn === 'pointerup') {
    on('lostpointercapture', (event) => event.target === surface && cancel());
    // With capture, the release arrives even from outside an iframe. The pointer of a synthetic
    // event cannot be captured.
    if (start.isTrusted) surface.setPointerCapture(start.pointerId);
  }
}
