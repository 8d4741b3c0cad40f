// Pans, zooms and picks on the map, without stopping the page from scrolling past it.

import { writePairs } from '../../core/pairs.js';
import { ancestorsOf } from '../../element/sticky.js';
import { MOVES, moved, squareIn, tidy, viewportOf } from './viewport.js';

const TAP_PIXELS = 6;
const WHEEL_PIXELS_TO_DOUBLE = 200;
const PIXELS_PER_LINE = 30;

/** @param {import('../../entry.js').Pointing} pointing */
export function listenToMap({ surface, stage, figure, signal }) {
  const viewport = () => viewportOf(figure);
  /** @type {Map<number, number[]>} Each pointer's position, in map widths from the centre. */
  const pointers = new Map();
  /** The view and the pointers when the gesture began. Moves are relative to it, to avoid drift. */
  let origin = { viewport: viewport(), ...pinchOf([[0, 0]]) };
  let dragged = false;

  /** @param {MouseEvent} event */
  function placeOf(event) {
    const { left, top, side } = squareIn(stage);
    const { x, y } = stage.pixelOf(event);
    return [(x - left) / side - 0.5, 0.5 - (y - top) / side];
  }
  const isInside = (/** @type {number[]} */ place) => place.every((n) => Math.abs(n) <= 0.5);
  const rebase = () => {
    if (pointers.size > 0) origin = { viewport: viewport(), ...pinchOf([...pointers.values()]) };
  };

  /** @param {number[]} place */
  function pick([x, y]) {
    const { a1, a2, span } = viewport();
    figure.setByTap('pick', writePairs([[tidy(a1 + x * span, span), tidy(a2 + y * span, span)]]));
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button !== 0 || (pointers.size === 0 && !isInside(placeOf(event)))) return;
    dragged = pointers.size > 0;
    pointers.set(event.pointerId, placeOf(event));
    if (event.isTrusted) stage.canvas.setPointerCapture(event.pointerId);
    rebase();
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!pointers.has(event.pointerId)) return;
    pointers.set(event.pointerId, placeOf(event));
    const { middle, spread } = pinchOf([...pointers.values()]);
    const [dx, dy] = middle.map((n, i) => Math.abs(n - origin.middle[i]) * squareIn(stage).side);
    // One finger that starts up or down is scrolling the page.
    dragged ||=
      event.pointerType === 'touch' ? dx > Math.max(TAP_PIXELS, dy) : dx + dy > TAP_PIXELS;
    if (dragged)
      figure.change(moved(origin.viewport, spread / origin.spread || 1, origin.middle, middle));
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (!pointers.delete(event.pointerId)) return;
    if (event.type === 'pointerup' && !dragged && isInside(placeOf(event))) pick(placeOf(event));
    rebase();
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    const wanted = event.ctrlKey || event.metaKey || !hasAnythingToScroll(surface);
    if (!wanted || !isInside(placeOf(event))) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_LINE);
    // A pinch on a trackpad arrives as many small wheel events with Ctrl held.
    const eased = event.ctrlKey && Math.abs(pixels) < 25 ? 3 * pixels : pixels;
    figure.change(moved(viewport(), 2 ** (-eased / WHEEL_PIXELS_TO_DOUBLE), placeOf(event)));
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const asked = MOVES.find(({ keys }) => keys.includes(event.key));
    if (asked) figure.change(asked.to(viewport()));
    else if (event.key === 'Enter' || event.key === ' ') pick([0, 0]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {TouchEvent} event */
  const keepFingers = (event) =>
    (pointers.size > 1 || (pointers.size > 0 && dragged)) &&
    event.cancelable &&
    event.preventDefault();

  const options = { signal, passive: false };
  surface.addEventListener('pointerdown', press, options);
  surface.addEventListener('pointermove', move, options);
  surface.addEventListener('pointerup', lift, options);
  surface.addEventListener('pointercancel', lift, options);
  surface.addEventListener('wheel', wheel, options);
  surface.addEventListener('keydown', key, options);
  surface.addEventListener('touchmove', keepFingers, options);
  // The keyboard's crosshair is drawn only while the canvas has the focus.
  surface.addEventListener('focusin', () => figure.notify(), options);
  surface.addEventListener('focusout', () => figure.notify(), options);
}

/** @param {number[][]} places */
function pinchOf([first, second = first]) {
  return {
    middle: first.map((n, i) => (n + second[i]) / 2),
    spread: Math.hypot(first[0] - second[0], first[1] - second[1]),
  };
}

/**
 * An iframe cannot see whether its host page scrolls, so it assumes that it does.
 * @param {Element} element
 */
function hasAnythingToScroll(element) {
  if (window.parent !== window) return true;
  const overflows = (/** @type {Element} */ box) => box.scrollHeight > box.clientHeight + 1;
  const scrolls = (/** @type {Element} */ box) =>
    box === document.scrollingElement || /auto|scroll/.test(getComputedStyle(box).overflowY);
  return ancestorsOf(element).some((box) => overflows(box) && scrolls(box));
}
