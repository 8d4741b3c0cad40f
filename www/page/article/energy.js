// An instrument that shows the energy bar without a plot.

import { html } from 'lit';
import { Panel } from '../../element/panel.js';
import { define } from '../../widgets/widget.js';
import { FIGURE_WORDS as WORDS } from './words.js';

export class Energy extends Panel {
  /** @override */
  static id = 'bar';
  /** @override */
  static show = 'plots';
  /** @override */
  static label = WORDS.energy;

  /** @override */
  render() {
    return html`<pendulum-lab-energy-bar></pendulum-lab-energy-bar>`;
  }
}

define('energy', Energy);
