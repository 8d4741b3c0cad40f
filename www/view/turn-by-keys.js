// Grabbing by keyboard: arrows hold and turn a bob, and Enter lets go.

/** @import { Grabbable } from './stage.js' */

/** @type {Record<string, number | undefined>} Degrees; ten times as many with Shift. */
const TURNS = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 15,
  PageDown: -15,
};

/**
 * @param {Grabbable} grabbable
 * @param {AbortSignal} signal
 */
export function turnByKeys({ surface, handles, player, onMove }, signal) {
  let holding = false;

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey || !player.canBeSeized) return;
    const turn = TURNS[event.key];
    if (turn) {
      if (!player.held) player.seize('upper');
      player.turn(event.target === handles[0] ? 'a1' : 'a2', event.shiftKey ? 10 * turn : turn);
    } else if (!player.held) return;
    else if (event.key === 'Enter' || event.key === ' ') player.release();
    else if (event.key === 'Escape') player.cancel();
    else return;

    holding = player.held;
    // A slide deck would take the same keys to turn its page.
    event.preventDefault();
    event.stopPropagation();
    onMove();
  }

  /** @param {FocusEvent} event */
  function leave(event) {
    if (!holding || handles.some((handle) => handle === event.relatedTarget)) return;
    holding = false;
    player.release();
    onMove();
  }

  surface.addEventListener('keydown', press, { signal });
  surface.addEventListener('focusout', leave, { signal });
}
