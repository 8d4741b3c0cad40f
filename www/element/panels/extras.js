// The “Original settings” and Share buttons.

import { html, nothing } from 'lit';
import { define } from '../../widgets/widget.js';
import { ICONS } from '../icons.js';
import { Panel } from '../panel.js';
import { ShareDialog } from '../share/dialog.js';
import { SHARE_WORDS } from '../share/words.js';
import { WORDS } from '../words.js';

export class ExtrasPanel extends Panel {
  /** @override */
  static id = 'extras';

  /** @override */
  render() {
    const { figure } = this;
    const [restores, shares] = ['params', 'share'].map((name) => figure.config.show.includes(name));
    if (!restores && !shares) return nothing;
    const restore = html`<button class="quiet" title=${this.text(WORDS.restoreHint)} ?disabled=${!figure.modified} @click=${() => figure.revert()}>
      ${this.text(WORDS.restore)}
    </button>`;
    const share = html`<button class="quiet" aria-haspopup="dialog" @click=${figure.ifValid(() => figure.find(ShareDialog)?.show())}>
      ${ICONS.share}${this.text(SHARE_WORDS.share)}
    </button>`;
    return html`<div class="extras">${restores ? restore : ''}${shares ? share : ''}</div>
      <pendulum-lab-share></pendulum-lab-share>`;
  }
}

define('extras', ExtrasPanel);
