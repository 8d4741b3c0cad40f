// A bar that splits the energy into each arm's kinetic energy, potential energy and heat.

import { css, html } from 'lit';
import { whole, withUnit } from '../../core/format.js';
import { Panel } from '../../element/panel.js';
import { define } from '../../widgets/widget.js';
import { twinOf } from './handle.js';

const PARTS = {
  upper: { en: 'upper arm’s motion', es: 'movimiento del brazo superior' },
  lower: { en: 'lower arm’s motion', es: 'movimiento del brazo inferior' },
  potential: { en: 'height', es: 'altura' },
  heat: { en: 'heat', es: 'calor' },
};
const NAMES = /** @type {(keyof typeof PARTS)[]} */ (Object.keys(PARTS));

class EnergyBar extends Panel {
  /** @override */
  static styles = css`
    .energy div:first-child {
      display: flex;
      height: 26px;
      contain: strict;
      border-radius: 6px;
      outline: 1px solid var(--line);
    }
    .energy i {
      forced-color-adjust: none;
      print-color-adjust: exact;
    }
    .energy ul {
      display: grid;
      margin: 6px 0 0;
      padding: 0;
      font-size: var(--small);
    }
    .energy li {
      display: grid;
      grid-template-columns: 1em 1fr auto;
      gap: 6px;
      align-items: center;
    }
    .energy li i {
      height: 1em;
      border-radius: 3px;
    }
    .energy .upper {
      background: var(--accent);
    }
    .energy .lower {
      background: repeating-linear-gradient(135deg, var(--accent) 0 2px, transparent 0 5px);
    }
    .energy .potential {
      background: var(--warning);
    }
    .energy .heat {
      background: var(--ghost);
    }
    /* Height and heat are both in the text's colour here. */
    @media (forced-colors: active) {
      .energy .heat {
        background: radial-gradient(var(--ghost) 1.2px, transparent 1.6px) 0 0 / 5px 5px;
      }
    }
  `;

  /** @override */
  ticks = true;

  /** Each part's fraction of the total. All are 0 for a pendulum that hangs at rest. */
  get #shares() {
    const energies = twinOf(this.figure).energies();
    const joules = NAMES.map((name) => Math.max(0, energies[name]));
    const total = joules.reduce((sum, part) => sum + part);
    return joules.map((part) => part / total || 0);
  }

  /** @override */
  render() {
    const shares = this.#shares;
    return html`<div class="energy">
      <div>${NAMES.map((name) => html`<i class=${name}></i>`)}</div>
      <ul>
        ${NAMES.map((name, i) => html`<li><i class=${name}></i>${this.text(PARTS[name])}<span>${withUnit(whole(100 * shares[i]), '%')}</span></li>`)}
      </ul>
    </div>`;
  }

  /** @override */
  updated() {
    this.draw();
  }

  /**
   * Called for every frame, so that the bar moves smoothly. The numbers update less often.
   * @override
   */
  draw() {
    const shares = this.#shares;
    const parts = /** @type {NodeListOf<HTMLElement>} */ (this.querySelectorAll('div > i'));
    for (const [i, part] of parts.entries()) part.style.width = `${100 * shares[i]}%`;
  }
}

define('energy-bar', EnergyBar);
