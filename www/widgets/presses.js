// Makes presses reliable: a control does not move while it is pressed, a double press does not
// reach a second control, and the keyboard focus is not lost.

const PRESSABLE = 'button:enabled, summary, label, input:enabled:not([type=range])';
// A press that ends outside the window fires no click, so every press also times out.
const MAX_PRESS_MS = 2000;
const DOUBLE_PRESS = { ms: 600, pixels: 16 };
// A global symbol, because the article's two scripts each bundle their own copy of this module.
const PRESS = Symbol.for('pendulum-lab press');

/** @param {HTMLElement} container */
export function watchPresses(container) {
  container.addEventListener('pointerdown', (event) => trackPress(container, event));
  ignoreStraySecondClicks(container);
  container.addEventListener('click', (event) => keepFocus(container, event), { capture: true });
}

/**
 * While a control is being pressed in the watched container around `node`, a promise that resolves
 * when the press ends. Wait for it before rendering: leaving a field can add or remove a notice,
 * which would move the button from under the finger.
 * @param {Node | null} node
 * @returns {Promise<unknown> | undefined}
 */
export function activePress(node) {
  if (!node) return undefined;
  const parent = node instanceof ShadowRoot ? node.host : node.parentNode;
  return Reflect.get(node, PRESS) ?? activePress(parent);
}

/** @param {Event} event */
const controlOf = (event) =>
  event.composedPath().find((node) => node instanceof Element && node.matches(PRESSABLE));

/** @type {(container: HTMLElement, event: PointerEvent) => void} */
function trackPress(container, event) {
  if (event.button !== 0 || activePress(container) || !controlOf(event)) return;
  const listening = new AbortController();
  const { signal } = listening;
  const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
  Reflect.set(container, PRESS, ended);
  const end = () => {
    clearTimeout(timer);
    Reflect.deleteProperty(container, PRESS);
    listening.abort();
  };
  const timer = setTimeout(end, MAX_PRESS_MS);
  for (const type of ['click', 'pointercancel', 'keydown', 'input']) {
    addEventListener(type, end, { capture: true, signal });
  }
}

/**
 * The first click of a double press may bring another control under the finger.
 * @param {HTMLElement} container
 */
function ignoreStraySecondClicks(container) {
  /** @type {{ target: unknown, x: number, y: number, at: number } | undefined} */
  let last;
  /** @param {MouseEvent} event */
  function check(event) {
    const { type, detail, clientX: x, clientY: y, timeStamp: at } = event;
    const target = controlOf(event) ?? event.composedPath()[0];
    const first = last && at - last.at < DOUBLE_PRESS.ms ? last : undefined;
    const intended =
      first &&
      (first.target === target || Math.hypot(x - first.x, y - first.y) > DOUBLE_PRESS.pixels);
    if (detail > 1 && !intended) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (type === 'click') last = { target, x, y, at };
  }
  container.addEventListener('mousedown', check, { capture: true });
  container.addEventListener('click', check, { capture: true });
}

/**
 * If a click removes or disables the focused button, moves the focus to the nearest enabled one.
 * @type {(container: HTMLElement, event: Event) => Promise<void>}
 */
async function keepFocus(container, event) {
  const button = controlOf(event);
  if (!(button instanceof HTMLButtonElement && button.matches(':focus'))) return;
  const path = event.composedPath();
  await new Promise((resolve) => setTimeout(resolve));
  const focused = container.shadowRoot?.activeElement ?? document.activeElement;
  const lost = !button.isConnected || button.disabled;
  if (!lost || (focused !== button && focused !== document.body)) return;
  for (const node of path.slice(0, path.indexOf(container))) {
    const next =
      node instanceof Element && node.isConnected && node.querySelector('button:enabled');
    if (next instanceof HTMLElement) return next.focus({ preventScroll: true });
  }
}
