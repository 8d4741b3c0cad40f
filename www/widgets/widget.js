// The base class of the lab's custom elements: the widgets in this folder, and a figure's panels.

import { LitElement } from 'lit';
import { activePress } from './presses.js';
import { bringIntoView } from './scroll.js';

export class Widget extends LitElement {
  /**
   * A widget has no shadow root of its own, so the styles around it apply to its contents.
   * @override
   */
  createRenderRoot() {
    return this;
  }

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    this.classList.add('widget');
  }

  /** @override */
  async scheduleUpdate() {
    const press = activePress(this);
    if (press) await press;
    super.scheduleUpdate();
  }

  /**
   * Scrolls a part of this widget into view, once all pending updates have been rendered.
   * @param {string} selector
   */
  async reveal(selector) {
    await activePress(this);
    await new Promise(requestAnimationFrame);
    bringIntoView(this.querySelector(selector));
  }
}

/**
 * Defines `<pendulum-lab-NAME>`, unless another script on the page has already done so.
 * @param {string} name
 * @param {CustomElementConstructor} widget
 */
export function define(name, widget) {
  const tag = `pendulum-lab-${name}`;
  if (!customElements.get(tag)) customElements.define(tag, widget);
}
