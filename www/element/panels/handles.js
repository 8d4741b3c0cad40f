// An invisible handle over each bob, which a finger can drag and the keyboard can turn.

import { html, nothing } from 'lit';
import { bearing } from '../../core/units.js';
import { define } from '../../widgets/widget.js';
import { Panel } from '../panel.js';

/** @import { Stage } from '../../canvas/stage.js' */

/** @type {Record<string, number | undefined>} In degrees. Shift makes them ten times as large. */
const TURNS = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 15,
  PageDown: -15,
};

/** Only screen readers use the handles' angles, so they can be updated rarely. */
const FRAMES_PER_UPDATE = 120;

class Handles extends Panel {
  #frames = 0;
  /** @type {string[]} */
  #transforms = [];
  /** @type {number[]} */
  #spokenAngles = [];
  #draggedByKeys = false;
  #focused = false;
  /** @type {Stage | undefined} */
  #stage;

  /** @override */
  render() {
    const { entry, started, playing, player, run } = this.figure;
    const { bobs = [] } = entry.view;
    // A screen reader would announce every change of the focused handle's angle.
    if (!(playing && this.#focused)) {
      const state = started ? run.state : undefined;
      this.#spokenAngles = bobs.map(({ angle }) => Math.round(bearing(state?.[angle] ?? 0)));
    }
    return bobs.map(
      ({ label, key }, i) => html`<div
        class="handle"
        part="bob${i + 1}"
        role="slider"
        tabindex=${player.draggable ? 0 : nothing}
        aria-disabled=${player.draggable ? nothing : 'true'}
        aria-label=${this.text(label)}
        aria-describedby="key-hint"
        aria-valuemin="-180"
        aria-valuemax="180"
        aria-valuenow=${this.#spokenAngles[i]}
        aria-valuetext="${this.#spokenAngles[i]}°"
        @keydown=${(/** @type {KeyboardEvent} */ event) => this.#onKey(event, key)}
        @focusin=${() => (this.#focused = true)}
        @focusout=${this.#leave}
      ></div>`,
    );
  }

  /** @override */
  firstUpdated() {
    if (this.#stage) this.draw(this.#stage);
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.figure.player.cancelDrag();
  }

  /**
   * @override
   * @param {Stage} stage
   */
  draw(stage) {
    this.#stage = stage;
    if (!this.hasUpdated) return;
    if (++this.#frames % FRAMES_PER_UPDATE === 0) this.requestUpdate();
    // Moving a handle is costly, so while the bob swings it moves only in steps of 6 pixels.
    const grid = this.figure.playing && !this.#focused ? 6 : 1;
    const pixels = (/** @type {number} */ n) => grid * Math.round((n * stage.scale) / grid);
    stage.bobs.forEach(({ x, y }, i) => {
      const transform = `translate(${pixels(x)}px, ${pixels(y)}px)`;
      if (transform === this.#transforms[i]) return;
      this.#transforms[i] = transform;
      /** @type {HTMLElement} */ (this.children[i]).style.transform = transform;
    });
  }

  /**
   * The arrow keys start a drag and turn the rod. Enter releases it, and Escape cancels.
   * @param {KeyboardEvent} event
   * @param {string} key
   */
  #onKey(event, key) {
    const { player, started } = this.figure;
    if (event.altKey || event.ctrlKey || event.metaKey || !started || !player.draggable) return;
    const turn = TURNS[event.key];
    if (turn) {
      if (!player.dragging) player.startDrag(0);
      player.turnRod(key, event.shiftKey ? 10 * turn : turn);
    } else if (!player.dragging) return;
    else if (event.key === 'Enter' || event.key === ' ') player.release();
    else if (event.key === 'Escape') player.cancelDrag();
    else return;

    this.#draggedByKeys = player.dragging;
    // A slide deck would otherwise use the same keys to change slides.
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {FocusEvent & { relatedTarget: Node | null }} event */
  #leave({ relatedTarget }) {
    this.#focused = false;
    if (!this.#draggedByKeys || this.contains(relatedTarget)) return;
    this.#draggedByKeys = false;
    this.figure.player.release();
  }
}

define('handles', Handles);
