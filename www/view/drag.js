// One pointer's hold on the pendulum, from taking it to letting go.

import { JOINT, TIP } from './shapes.js';

/** @import { Grip } from '../engine/player.js' */
/** @import { Grabbable } from './stage.js' */
/** @typedef {{ x: number, y: number }} Place */

/**
 * Seizes the pendulum for the pointer of `start`, and follows that pointer alone.
 * Escape or a cancelled pointer puts back what was there.
 * @param {Grabbable} grabbable
 * @param {Grip} grip
 * @param {PointerEvent} start
 * @param {AbortSignal} detached
 * @param {'pointerup' | 'pointerleave'} letGoOn
 * @returns {Promise<void>} Resolves when that pointer is done.
 */
export function drag({ surface, stage, player, onMove }, grip, start, detached, letGoOn) {
  const listening = new AbortController();
  const { signal } = listening;

  const aim = aimer(grip, stage.locate(start), player.run.scene.numbers);

  /** @param {PointerEvent} event */
  const follow = (event) => {
    player.drag(aim(stage.locate(event)), event.timeStamp / 1000);
    onMove();
  };
  const putBack = () => {
    player.cancel();
    onMove();
  };
  const giveUp = () => {
    putBack();
    listening.abort();
  };
  /**
   * @param {'pointermove' | 'pointerup' | 'pointerleave' | 'pointercancel' | 'lostpointercapture'} type
   * @param {(event: PointerEvent) => void} handle
   */
  const on = (type, handle) =>
    surface.addEventListener(type, (e) => e.pointerId === start.pointerId && handle(e), { signal });

  on('pointermove', follow);
  on('pointercancel', giveUp);
  on(letGoOn, (event) => {
    player.release(event.timeStamp / 1000);
    onMove();
    listening.abort();
  });
  addEventListener('keydown', (event) => event.key === 'Escape' && putBack(), { signal });
  detached.addEventListener('abort', giveUp, { signal });
  if (letGoOn === 'pointerup') {
    on('lostpointercapture', (event) => event.target === surface && giveUp());
    // Capture brings the release here even from outside the frame. A pointer that
    // a script made up cannot be captured.
    if (start.isTrusted) surface.setPointerCapture(start.pointerId);
  }

  player.seize(grip);
  if (grip === 'both') follow(start);
  else onMove();
  return new Promise((resolve) => signal.addEventListener('abort', () => resolve()));
}

/**
 * A bob pressed off centre does not jump: it closes on the pointer as that moves away.
 * @param {Grip} grip
 * @param {Place} pressed
 * @param {Float64Array} numbers The scene's.
 * @returns {(pointer: Place) => Place}
 */
function aimer(grip, pressed, numbers) {
  const at = grip === 'upper' ? JOINT : TIP;
  const [dx, dy] = [numbers[at] - pressed.x, numbers[at + 1] - pressed.y];
  const closedAfter = 3 * Math.hypot(dx, dy);
  let left = grip === 'both' || closedAfter === 0 ? 0 : 1;
  return ({ x, y }) => {
    const travelled = Math.hypot(x - pressed.x, y - pressed.y);
    if (left > 0) left = Math.max(0, Math.min(left, 1 - travelled / closedAfter));
    return { x: x + left * dx, y: y + left * dy };
  };
}
