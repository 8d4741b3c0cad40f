// Scrolls an element into view. In a frame, `scrollIntoView` would scroll the host's page as well.

/**
 * An element's ancestors from its parent outwards, across shadow roots.
 * @param {Element} element
 * @returns {Element[]}
 */
export function ancestorsOf(element) {
  const parent = element.assignedSlot ?? element.parentNode;
  const next = parent instanceof ShadowRoot ? parent.host : parent;
  return next instanceof Element ? [next, ...ancestorsOf(next)] : [];
}

/** @param {Element} element The boxes that scroll around it, other than the page. */
export const scrollersOf = (element) =>
  ancestorsOf(element).filter(
    (each) => !each.matches('html, body') && /auto|scroll/.test(getComputedStyle(each).overflowY),
  );

/** @type {(length: string, whole: number) => number} A computed length or percentage. */
export const pixelsOf = (length, whole) =>
  Number.parseFloat(length) * (length.endsWith('%') ? whole / 100 : 1) || 0;

/**
 * Scrolls the boxes around an element, and then its own page, keeping to their scroll padding.
 * @param {Element | null | undefined} element
 * @param {'nearest' | 'start'} [block] As for `scrollIntoView`.
 * @param {ScrollBehavior} [behavior]
 */
export function bringIntoView(element, block = 'nearest', behavior = 'auto') {
  if (!element) return;
  const { scrollMarginTop, scrollMarginBottom } = getComputedStyle(element);
  const page = document.documentElement;
  for (const box of [...scrollersOf(element), page]) {
    const port = box === page ? new DOMRect(0, 0, 0, innerHeight) : box.getBoundingClientRect();
    // A projector's figure and a slide are scaled, but scroll by their own pixels.
    const scale = box === page ? 1 : port.height / Reflect.get(box, 'offsetHeight');
    const room = (/** @type {string[]} */ ...lengths) =>
      scale * lengths.reduce((sum, length) => sum + pixelsOf(length, port.height / scale), 0);
    const { scrollPaddingTop, scrollPaddingBottom } = getComputedStyle(box);
    const { top, bottom } = element.getBoundingClientRect();
    const toTop = top - port.top - room(scrollMarginTop, scrollPaddingTop);
    const toBottom = bottom - port.bottom + room(scrollMarginBottom, scrollPaddingBottom);
    // The least that aligns either edge, or nothing if it is inside the box or covers it.
    const [, nearest] = [toTop, toBottom, 0].sort((a, b) => a - b);
    const distance = (block === 'start' ? toTop : nearest) / scale;
    if (distance) (box === page ? window : box).scrollBy({ top: distance, behavior });
  }
}

/** @param {Element | null | undefined} element A plain `focus` would scroll a frame's host too. */
export function focusInView(element) {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
  bringIntoView(element);
}
