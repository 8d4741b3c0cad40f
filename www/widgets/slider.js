// A range input that a finger can scroll past without moving it.

import { html } from 'lit';
import { live } from 'lit/directives/live.js';

/** @import { Slider } from '../core/params.js' */
/** @typedef {PointerEvent & { target: HTMLInputElement }} SliderPointer */

const SIDEWAYS_PIXELS = 6;

/**
 * Browsers move a slider as soon as a finger touches it, even if the finger is about to scroll. So
 * the new value is held here until the finger moves sideways or lifts.
 * @type {WeakMap<EventTarget, { x: number, y: number, waiting?: string }>}
 */
const undecided = new WeakMap();

/** @param {SliderPointer} event */
function land({ pointerType, target, clientX, clientY }) {
  if (pointerType !== 'mouse') undecided.set(target, { x: clientX, y: clientY });
}

/**
 * @param {Slider} scale
 * @param {{ value: number, spoken: string, labelId: string, locked: boolean }} shown
 * @param {(text: string) => void} onMove
 */
export function slider(scale, { value, spoken, labelId, locked }, onMove) {
  const track = trackOf(scale);
  const position = String(track.positionOf(value));

  /** @param {{ target: HTMLInputElement }} event */
  function input({ target }) {
    const touch = undecided.get(target);
    if (!touch) return onMove(track.valueAt(target.value));
    touch.waiting = track.valueAt(target.value);
    target.value = position;
  }

  /** @param {SliderPointer} event */
  function decide({ type, target, clientX, clientY }) {
    const touch = undecided.get(target);
    if (!touch) return;
    const sideways =
      Math.abs(clientX - touch.x) > Math.max(SIDEWAYS_PIXELS, Math.abs(clientY - touch.y));
    if (type === 'pointermove' && !sideways) return;
    undecided.delete(target);
    if (type !== 'pointercancel' && touch.waiting) onMove(touch.waiting);
  }

  return html`<input
    type="range"
    aria-labelledby=${labelId}
    aria-valuetext=${spoken}
    min=${track.min}
    max=${track.max}
    step=${track.step}
    .value=${live(position)}
    ?disabled=${locked}
    @input=${input}
    @pointerdown=${land}
    @pointermove=${decide}
    @pointerup=${decide}
    @pointercancel=${decide}
  />`;
}

/**
 * Extends a scale by whole steps until it includes the value or reaches the end of the valid range.
 * @param {Slider} scale
 * @param {number} value
 * @param {readonly [number, number]} range
 * @returns {Slider}
 */
export function stretched(scale, value, [least, most]) {
  const { min, max, step } = scale;
  if (step === 'powers of ten') {
    const power = Number(`1e${Math.round(Math.log10(value))}`);
    return power >= least && power <= most && power > 0
      ? { step, min: Math.min(min, power), max: Math.max(max, power) }
      : scale;
  }
  const steps = Math.min(Math.ceil((min - value) / step), Math.floor((min - least) / step + 1e-9));
  return { step, min: +(min - Math.max(0, steps) * step).toFixed(9), max: Math.max(max, value) };
}

/**
 * Converts between values and the input's positions. For powers of ten, the position is the
 * exponent.
 * @param {Slider} slider
 */
function trackOf({ min, max, step }) {
  if (step !== 'powers of ten') return { min, max, step, positionOf: Number, valueAt: String };
  const positionOf = (/** @type {number} */ value) => Math.round(Math.log10(Math.max(value, min)));
  const valueAt = (/** @type {string} */ position) => `1e${position}`;
  return { min: positionOf(min), max: positionOf(max), step: 1, positionOf, valueAt };
}
