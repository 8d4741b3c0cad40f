// One animation loop for every moving figure, which stops when there are none.

import { TURN_MS } from '../engine/advance.js';

/** @typedef {(now: number, budgetMs: number) => void} FrameListener */

/** @type {Set<FrameListener>} */
const listeners = new Set();
let request = 0;

/** @param {number} now */
function frame(now) {
  request = requestAnimationFrame(frame);
  // They share one budget, so twenty figures hold the page no longer than one.
  const budgetMs = TURN_MS / listeners.size;
  for (const listener of listeners) {
    try {
      listener(now, budgetMs);
    } catch (error) {
      stopFrames(listener);
      reportError(error);
    }
  }
}

/** @param {FrameListener} listener */
export function startFrames(listener) {
  listeners.add(listener);
  request ||= requestAnimationFrame(frame);
}

/** @param {FrameListener} listener */
export function stopFrames(listener) {
  listeners.delete(listener);
  if (listeners.size > 0) return;
  cancelAnimationFrame(request);
  request = 0;
}
