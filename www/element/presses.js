// What holds for every press in a figure: its control stays put, a double press does not
// reach a second control, and the focus is not dropped.

const PRESSABLE = 'button:enabled, summary, label, input:enabled:not([type=range])';
// A press that ends outside the window sends no click.
const LONGEST_PRESS_MS = 2000;
const DOUBLE_PRESS = { ms: 600, pixels: 16 };

/** @param {{ element: HTMLElement, pressed?: Promise<void> }} figure */
export function watchPresses(figure) {
  const { element } = figure;
  /** @param {Event} event */
  const controlOf = (event) =>
    event.composedPath().find((node) => node instanceof Element && node.matches(PRESSABLE));

  // Leaving a field can add or remove a notice, which would move the button from under the finger.
  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || figure.pressed || !controlOf(event)) return;
    figure.pressed = new Promise((resolve) => {
      const listening = new AbortController();
      const end = () => {
        listening.abort();
        clearTimeout(timer);
        figure.pressed = undefined;
        resolve();
      };
      const timer = setTimeout(end, LONGEST_PRESS_MS);
      for (const type of ['click', 'pointercancel', 'keydown', 'input']) {
        addEventListener(type, end, { capture: true, signal: listening.signal });
      }
    });
  });

  /** @type {{ target: unknown, x: number, y: number, at: number } | undefined} */
  let last;
  for (const type of /** @type {const} */ (['mousedown', 'click'])) {
    element.addEventListener(type, ignoreSecondHalf, { capture: true });
  }

  /** @param {MouseEvent} event It may land on whatever the first half brought under the finger. */
  function ignoreSecondHalf(event) {
    const { type, detail, clientX: x, clientY: y, timeStamp: at } = event;
    const target = controlOf(event) ?? event.composedPath()[0];
    const first = last && at - last.at < DOUBLE_PRESS.ms ? last : undefined;
    const meant =
      first &&
      (first.target === target || Math.hypot(x - first.x, y - first.y) > DOUBLE_PRESS.pixels);
    if (detail > 1 && !meant) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (type === 'click') last = { target, x, y, at };
  }

  // A button that its own press removes or disables hands the focus to the nearest that is left.
  element.addEventListener('click', keepFocus, { capture: true });

  /** @param {Event} event */
  async function keepFocus(event) {
    const [button, path] = [controlOf(event), event.composedPath()];
    if (!(button instanceof HTMLButtonElement && button.matches(':focus'))) return;
    await new Promise((resolve) => setTimeout(resolve));
    const focused = element.shadowRoot?.activeElement ?? document.activeElement;
    const dropped = !button.isConnected || button.disabled;
    if (!dropped || (focused !== button && focused !== document.body)) return;
    const [next] = path
      .slice(0, path.indexOf(element))
      .flatMap(
        (node) =>
          (node instanceof Element && node.isConnected && node.querySelector('button:enabled')) ||
          [],
      );
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}
