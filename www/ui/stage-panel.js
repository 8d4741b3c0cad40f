// The canvas in the element, the handles over its bobs, and the hint under it.

import { html, nothing } from 'lit';
import { say } from '../core/language.js';
import { bearing } from '../core/units.js';
import { readPalette } from '../view/palette.js';
import { JOINT, TIP } from '../view/shapes.js';
import { Stage } from '../view/stage.js';
import { turnByKeys } from '../view/turn-by-keys.js';
import { WORDS } from './words.js';

/** @import { LitElement } from 'lit' */
/** @import { Locale } from '../core/language.js' */
/** @import { Palette } from '../view/palette.js' */
/** @import { Grabbable } from '../view/stage.js' */
/** @import { Figure } from './figure.js' */

export class StagePanel {
  #host;
  #figure;
  /** @type {Grabbable | undefined} */
  #mounted;
  /** @type {Palette | undefined} */
  #palette;
  #listening = new AbortController();
  #spokenAngles = [0, 0];

  /**
   * @param {LitElement} host
   * @param {Figure} figure
   */
  constructor(host, figure) {
    this.#host = host;
    this.#figure = figure;
    host.addController(this);
  }

  hostConnected() {
    this.#refresh();
  }

  hostDisconnected() {
    this.#unmount();
  }

  hostUpdated() {
    if (!this.#figure.started || !this.#host.isConnected) return;
    if (this.#mounted?.player !== this.#figure.player) this.#mount();
    this.#palette = readPalette(this.#find('.swatch'));
    const wiped = this.#mounted?.stage.measure();
    // While it plays, the next frame draws it anyway.
    if (wiped || !this.#figure.playing || this.#figure.player.run.simulation.time === 0)
      this.draw();
  }

  draw = () => {
    if (!this.#mounted || !this.#palette) return;
    const { stage, handles, player } = this.#mounted;
    const { scene, values } = player.run;
    const { view } = this.#figure.entry;
    stage.begin(scene.reach, view.margin);
    view.draw(stage, scene, values, this.#palette);
    place(handles[0], scene.numbers, JOINT, stage.scale);
    place(handles[1], scene.numbers, TIP, stage.scale);
  };

  /** @param {Locale} locale */
  render(locale) {
    const { entry, started, player } = this.#figure;
    const angles = started ? [player.run.state.theta1, player.run.state.theta2] : [0, 0];
    // A screen reader would call out every change to the handle that has the focus.
    const listening = this.#host.shadowRoot?.activeElement?.matches('.handle');
    if (!(listening && this.#figure.playing)) {
      this.#spokenAngles = angles.map((angle) => Math.round(bearing(angle)));
    }

    const handles = /** @type {const} */ (['bob1', 'bob2']).map(
      (bob, i) => html`<div
        class="handle"
        part=${bob}
        role="slider"
        tabindex=${player.canBeSeized ? 0 : nothing}
        aria-disabled=${player.canBeSeized ? nothing : 'true'}
        aria-label=${say(WORDS[bob], locale)}
        aria-describedby="key-hint"
        aria-valuemin="-180"
        aria-valuemax="180"
        aria-valuenow=${this.#spokenAngles[i]}
        aria-valuetext="${this.#spokenAngles[i]}°"
      ></div>`,
    );
    const picture = say(WORDS.picture, locale, { name: say(entry.name, locale) });

    return html`<div class="stage ${player.held ? 'held' : ''}">
        <canvas part="stage" role="img" aria-label=${picture}></canvas>
        ${handles}
        <i class="swatch" @transitionend=${this.#refresh}></i>
      </div>
      <p class="hint" ?hidden=${!player.canBeSeized}>
        <span class="for-mouse">${say(entry.view.hint.mouse, locale)}</span>
        <span class="for-touch">${say(entry.view.hint.touch, locale)}</span>
        <span class="for-keys" id="key-hint">${say(WORDS.keyHint, locale)}</span>
      </p>`;
  }

  #refresh = () => this.#host.requestUpdate();

  /** @param {string} selector */
  #find(selector) {
    return /** @type {HTMLElement} */ (this.#host.renderRoot.querySelector(selector));
  }

  #mount() {
    this.#unmount();
    const { signal } = this.#listening;
    const { player, entry } = this.#figure;
    const surface = this.#find('.stage');
    const stage = new Stage(/** @type {HTMLCanvasElement} */ (this.#find('canvas')));
    const handles = [this.#find('[part=bob1]'), this.#find('[part=bob2]')];
    this.#mounted = { surface, handles, stage, player, onMove: this.#refresh };

    surface.style.touchAction = entry.view.touchAction;
    entry.view.listen(this.#mounted, signal);
    turnByKeys(this.#mounted, signal);

    const resizes = new ResizeObserver(this.#refresh);
    resizes.observe(surface);
    signal.addEventListener('abort', () => resizes.disconnect());
    // Zooming, and a slide deck's scaling, change the pixels but not the box.
    addEventListener('resize', this.#refresh, { signal });
    stage.canvas.addEventListener('contextrestored', this.#refresh, { signal });
  }

  #unmount() {
    this.#listening.abort();
    this.#listening = new AbortController();
    this.#mounted?.player.cancel();
    this.#mounted = undefined;
  }
}

/**
 * @param {HTMLElement} handle
 * @param {Float64Array} numbers
 * @param {number} at
 * @param {number} scale
 */
function place(handle, numbers, at, scale) {
  const x = Math.round(numbers[at] * scale);
  const y = Math.round(numbers[at + 1] * scale);
  handle.style.transform = `translate(${x}px, ${y}px)`;
}
