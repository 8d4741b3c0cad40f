// A handle over each bob: where a finger holds it, and how the keyboard does.

import { html, nothing } from 'lit';
import { bearing } from '../../core/units.js';
import { define } from '../../widgets/widget.js';
import { Panel } from '../panel.js';

/** @import { Stage } from '../../canvas/stage.js' */

/** @type {Record<string, number | undefined>} Degrees; ten times as many with Shift. */
const TURNS = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 15,
  PageDown: -15,
};

/** Only a screen reader finds the handles' angles, so they are seldom brought up to date. */
const DRAWINGS_AN_UPDATE = 120;

class Handles extends Panel {
  #drawings = 0;
  /** @type {string[]} */
  #transforms = [];
  /** @type {number[]} */
  #spokenAngles = [];
  #heldByKeys = false;
  #focused = false;
  /** @type {Stage | undefined} */
  #stage;

  /** @override */
  render() {
    const { entry, started, playing, player, run } = this.figure;
    const { bobs = [] } = entry.view;
    // A screen reader would call out every change to the handle that has the focus.
    if (!(playing && this.#focused)) {
      const state = started ? run.state : undefined;
      this.#spokenAngles = bobs.map(({ angle }) => Math.round(bearing(state?.[angle] ?? 0)));
    }
    return bobs.map(
      ({ label, key }, i) => html`<div
        class="handle"
        part="bob${i + 1}"
        role="slider"
        tabindex=${player.canBeSeized ? 0 : nothing}
        aria-disabled=${player.canBeSeized ? nothing : 'true'}
        aria-label=${this.text(label)}
        aria-describedby="key-hint"
        aria-valuemin="-180"
        aria-valuemax="180"
        aria-valuenow=${this.#spokenAngles[i]}
        aria-valuetext="${this.#spokenAngles[i]}°"
        @keydown=${(/** @type {KeyboardEvent} */ event) => this.#press(event, key)}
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
    this.figure.player.cancel();
  }

  /**
   * @override
   * @param {Stage} stage
   */
  draw(stage) {
    this.#stage = stage;
    if (!this.hasUpdated) return;
    if (++this.#drawings % DRAWINGS_AN_UPDATE === 0) this.requestUpdate();
    // Moving one is a good part of a frame's cost, and nobody can aim so finely at a bob in flight.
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
   * Arrows hold and turn a bob, and Enter lets go.
   * @param {KeyboardEvent} event
   * @param {string} key
   */
  #press(event, key) {
    const { player, started } = this.figure;
    if (event.altKey || event.ctrlKey || event.metaKey || !started || !player.canBeSeized) return;
    const turn = TURNS[event.key];
    if (turn) {
      if (!player.held) player.seize(0);
      player.turn(key, event.shiftKey ? 10 * turn : turn);
    } else if (!player.held) return;
    else if (event.key === 'Enter' || event.key === ' ') player.release();
    else if (event.key === 'Escape') player.cancel();
    else return;

    this.#heldByKeys = player.held;
    // A slide deck would take the same keys to turn its page.
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {FocusEvent & { relatedTarget: Node | null }} event */
  #leave({ relatedTarget }) {
    this.#focused = false;
    if (!this.#heldByKeys || this.contains(relatedTarget)) return;
    this.#heldByKeys = false;
    this.figure.player.release();
  }
}

define('handles', Handles);
