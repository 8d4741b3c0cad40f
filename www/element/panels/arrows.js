// The Arrows instrument. While it is open, each bob has arrows for its velocity and acceleration.

import { html } from 'lit';
import { drawArrow } from '../../canvas/arrow.js';
import { define } from '../../widgets/widget.js';
import { Panel } from '../panel.js';
import { WORDS } from '../words.js';

// The lengths of the arrows for a speed of √(g × reach) and for an acceleration of g, as fractions of
// the reach. With these scales, arrows suit a pendulum of any size, and give no hidden value away.
const [VELOCITY, ACCELERATION] = [0.3, 0.15];
/** Stands in for gravity where there is none. */
const EARTH = 9.8;

export class ArrowsPanel extends Panel {
  /** @override */
  static id = 'arrows';
  /** @override */
  static show = 'arrows';
  /** @override */
  static label = WORDS.arrows;

  /** @override */
  render() {
    return html`<p>${this.text(WORDS.arrowsKey)} ${this.text(WORDS.arrowsScale)}</p>`;
  }

  /** @override */
  legend() {
    return this.text(WORDS.arrowsKey);
  }

  /** The stage may have been painted before this panel was added. @override */
  firstUpdated() {
    this.figure.notify();
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.figure.notify();
  }

  /** @override @type {Panel['draw']} */
  draw(stage, { simulation, values: { l1, l2 = 0, g } }) {
    const motion = simulation.motion?.() ?? [];
    const squaredTime = (Number(l1) + Number(l2)) / (Number(g) || EARTH);
    const [perSpeed, perAcceleration] = [VELOCITY * squaredTime ** 0.5, ACCELERATION * squaredTime];
    for (const [bob, { x, y }] of stage.bobs.entries()) {
      const [vx, vy, ax, ay] = motion.slice(4 * bob);
      const acceleration = [ax * perAcceleration, ay * perAcceleration];
      drawArrow(stage, [x, y], acceleration, stage.palette.warning, 'a');
      drawArrow(stage, [x, y], [vx * perSpeed, vy * perSpeed], stage.palette.accent, 'v');
    }
  }
}

define('arrows', ArrowsPanel);
