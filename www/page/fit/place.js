// The reader's place on the page: how far it is scrolled, and what is being typed.

/** @typedef {{ top: number, typed: [id: string, text: string][], focus?: string }} Place */
/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

const MAX_TYPED_CHARACTERS = 2e6;

/**
 * Scrolls this page alone. In a frame, `scrollIntoView` would scroll the host's page too.
 * @param {Element} element
 * @param {'start' | 'nearest'} block
 */
export function reveal(element, block) {
  const { scrollPaddingTop, scrollPaddingBottom } = getComputedStyle(document.documentElement);
  const { top, bottom } = element.getBoundingClientRect();
  const toStart = top - Number.parseFloat(scrollPaddingTop);
  const toEnd = bottom - innerHeight + Number.parseFloat(scrollPaddingBottom);
  scrollBy({ top: block === 'start' ? toStart : Math.min(toStart, Math.max(0, toEnd)) });
}

/**
 * Keeps the place from now on. The results are drawn only after a fit, so the browser cannot.
 * @param {import('./store.js').Store} store
 * @param {() => void} save
 * @returns {() => void} Goes back to the place that was kept. Call it once the page is whole.
 */
export function keepPlace(store, save) {
  let kept = store.foundPlace;
  let hasMoved = false;
  /** @type {Set<Field>} */
  const fields = new Set();

  store.placeOf = () =>
    kept ?? {
      top: scrollY,
      typed: [...fields]
        .filter(({ isConnected, value }) => isConnected && value.length <= MAX_TYPED_CHARACTERS)
        .map(({ id, value }) => [id, value]),
      focus: document.activeElement?.id,
    };
  addEventListener('scroll', save);
  addEventListener('input', ({ target }) => {
    const field = /** @type {Field} */ (target);
    if (field.matches('input[type=text], textarea')) fields.add(field);
    save();
  });
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    addEventListener(type, () => (hasMoved = true), { once: true });

  return () => {
    for (const [id, text] of kept?.typed ?? []) {
      const field = /** @type {Field | null} */ (document.getElementById(id));
      if (!field || field.value === text) continue;
      field.value = text;
      field.dispatchEvent(new Event('input', { bubbles: true }));
      // In a frame, that would take the keyboard from the host's page.
      if (id === kept?.focus && !hasMoved && parent === window)
        field.focus({ preventScroll: true });
    }
    if (kept && !hasMoved) scrollTo({ top: kept.top, behavior: 'instant' });
    kept = undefined;
  };
}
