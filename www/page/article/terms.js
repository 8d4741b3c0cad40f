// The variables of the equations' Rust function, for the pendulum on the stage.

import { css, html } from 'lit';
import { fixed } from '../../core/format.js';
import { Panel } from '../../element/panel.js';
import { twinOf } from '../../experiments/twin/handle.js';
import { definitions } from '../../widgets/templates.js';
import { define } from '../../widgets/widget.js';
import { FIGURE_WORDS as WORDS } from './words.js';

export class Terms extends Panel {
  /** @override */
  static id = 'terms';
  /** @override */
  static show = 'readouts';
  /** @override */
  static label = WORDS.terms;
  /** @override */
  static styles = css`
    [part="terms"] dt {
      font-family: ui-monospace, monospace;
    }
    [part="terms"] .readouts {
      gap: 2px 6px;
    }
  `;

  /** @override */
  ticks = true;

  /** @override */
  render() {
    const terms = Object.entries(twinOf(this.figure).terms());
    return html`<dl class="readouts" translate="no">
      ${definitions(
        terms.map(([name, value]) => [name, fixed(Number(value), 3, this.locale)]),
        String,
      )}
    </dl>`;
  }
}

define('terms', Terms);
