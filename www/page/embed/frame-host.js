// How embed.html cooperates with the page that frames it.

/** @import { PendulumLabElement } from '../../public.js' */

/**
 * The Canvas learning platform resizes an iframe to the height that it requests. The request
 * depends only on the frame's width, or each resize would trigger another.
 * @param {PendulumLabElement} figure
 */
export async function reportHeight(figure) {
  await customElements.whenDefined('pendulum-lab');
  await figure.ready.catch(() => {});
  const find = (/** @type {string} */ selector) => figure.shadowRoot?.querySelector(selector);
  const [controls, caption] = [find('[part=controls]'), find('[part=caption]')];
  if (!controls || !caption) return;
  const notices = [...document.querySelectorAll('main > .link-notice')];
  let reported = 0;

  const watcher = new ResizeObserver(() => {
    const [scene, box] = ['.scene', '.stage'].map(find);
    if (!scene?.clientWidth || !box) return;
    const under = scene.clientHeight - box.clientHeight;
    const least = Number.parseFloat(getComputedStyle(box).minHeight) + under;
    const beside = scene.clientWidth < (scene.closest('figure')?.clientWidth ?? 0);
    const stage = Math.max(least, Math.min((beside ? scene : figure).clientWidth + 30, 560));
    const columns = beside ? Math.max(stage, controls.clientHeight) : stage + controls.clientHeight;
    const rest = [caption, ...notices].reduce((sum, part) => sum + part.clientHeight, 0);
    const size = figure.getBoundingClientRect().width / figure.clientWidth;
    const height = Math.ceil((columns + rest + 2) * size);
    if (height === reported) return;
    reported = height;
    parent.postMessage({ subject: 'lti.frameResize', height }, '*');
  });
  for (const part of [figure, controls, caption]) watcher.observe(part);
}

/**
 * Pauses and resumes the figure as reveal.js hides and shows its slide. Nothing tells a frame that
 * its slide is still to come, so the run restarts when the slide is first shown.
 * @param {PendulumLabElement} figure
 */
export function followSlides(figure) {
  let pausedBySlide = false;
  let shown = false;
  addEventListener('message', ({ source, data }) => {
    if (source !== parent) return;
    const playing = !new URLSearchParams(figure.link).has('paused');
    if (data === 'slide:start' && !shown && playing) figure.reset();
    shown ||= data === 'slide:start';
    if (data === 'slide:stop' && playing) {
      pausedBySlide = true;
      figure.setAttribute('paused', '');
    } else if (data === 'slide:start' && pausedBySlide) {
      pausedBySlide = false;
      figure.removeAttribute('paused');
    }
  });
}

/** @type {Record<string, number | undefined>} The key codes that a presenter's remote sends. */
const SLIDE_KEYS = { PageUp: 33, PageDown: 34, ArrowLeft: 37, ArrowRight: 39, b: 66, '.': 190 };

/**
 * A click in the frame takes the keyboard from the deck, so slide keys are forwarded to reveal.js.
 * They are sent to any host, because a deck that opens on this slide never identifies itself.
 */
export function passSlideKeys() {
  let clicked = false;
  /** @param {KeyboardEvent} event */
  function pass({ key, defaultPrevented, altKey, ctrlKey, metaKey }) {
    if (!SLIDE_KEYS[key] || defaultPrevented || altKey || ctrlKey || metaKey) return;
    parent.postMessage(JSON.stringify({ method: 'triggerKey', args: [SLIDE_KEYS[key]] }), '*');
  }
  /** @param {KeyboardEvent} event A control gets Page Up and Page Down only if it was reached with Tab. */
  function takePageKeys(event) {
    clicked &&= event.key !== 'Tab';
    if (!clicked || !event.key?.startsWith('Page')) return;
    pass(event);
    event.stopPropagation();
    const [target] = /** @type {Element[]} */ (event.composedPath());
    if (target.matches('input, select')) event.preventDefault();
  }
  addEventListener('pointerdown', () => (clicked = true), true);
  addEventListener('keydown', takePageKeys, true);
  addEventListener('keydown', pass);
  addEventListener('message', ({ source, data }) => {
    if (source === parent && data === 'slide:stop' && document.hasFocus()) parent.focus();
  });
}

/** @param {HTMLElement} button */
export function enableFullScreen(button) {
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener('pointerenter', () => {
    button.title =
      button.querySelector(`[lang=${document.documentElement.lang}]`)?.textContent ?? '';
  });
  button.addEventListener('click', () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen().catch(() => (button.hidden = true));
  });
  document.addEventListener('fullscreenchange', () => {
    button.setAttribute('aria-pressed', String(document.fullscreenElement !== null));
  });
}
