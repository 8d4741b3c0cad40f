// The playback controls: play, step, reset and speed.

import { html } from 'lit';
import { exact } from '../../core/format.js';
import { select } from '../../widgets/templates.js';
import { define } from '../../widgets/widget.js';
import { WIDGET_WORDS } from '../../widgets/words.js';
import { ICONS } from '../icons.js';
import { Panel } from '../panel.js';
import { WORDS } from '../words.js';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 10];

export class TransportPanel extends Panel {
  /** @override */
  static show = 'transport';

  /** @override */
  render() {
    const { element, settings, run, locale } = this.figure;
    const toggle = settings.paused || run.failure ? 'play' : 'pause';
    const speeds = [...new Set([...SPEEDS, settings.speed])].sort((a, b) => a - b);
    const speedMenu = select({
      name: 'speed',
      title: this.text(WORDS.speed),
      options: speeds.map((speed) => [speed, `${exact(speed, locale)}×`]),
      value: settings.speed,
      commit: (speed) => element.setAttribute('speed', String(speed)),
    });
    const step = this.figure.ifValid(() => this.#step());
    /** @type {(name: 'step' | 'reset', act: () => void) => unknown} */
    const button = (name, act) =>
      html`<button class=${name} aria-label=${this.text(WORDS[name])} title=${this.text(WORDS[name])} @click=${act}>${ICONS[name]}</button>`;

    return html`<div class="transport" part="transport">
      <button class="toggle" @click=${toggle === 'play' ? this.figure.ifValid(() => element.play()) : () => element.pause()}>${ICONS[toggle]}${this.text(WIDGET_WORDS[toggle])}</button>
      ${button('step', step)} ${button('reset', () => element.reset())} ${speedMenu}
    </div>`;
  }

  #step() {
    this.figure.element.pause();
    if (this.figure.started) this.figure.player.step();
  }
}

define('transport', TransportPanel);
