// Tells a screen reader, in one sentence, whether the twins have parted.

import { html, nothing } from 'lit';
import { gapInDegrees, seconds } from '../../core/format.js';
import { lostOffset } from '../../core/offset.js';
import { Panel } from '../../element/panel.js';
import { define } from '../../widgets/widget.js';
import { twinOf } from './handle.js';
import { TWIN_WORDS as WORDS } from './words.js';

const MIN_ANNOUNCE_INTERVAL_MS = 20_000;

/** Updates at the parting and on a pause, and otherwise rarely, so as not to be a nuisance. */
export class Description extends Panel {
  /** @override */
  ticks = true;
  #sentence = '';
  #topic = '';
  #spokenAt = 0;

  /** @override */
  render() {
    const { started, settings, locale } = this.figure;
    if (!started || settings.hide.includes('twin') || lostOffset(this.figure.run)) return nothing;
    const { gap, partedAt } = twinOf(this.figure).state;
    const topic = `${locale.language} ${partedAt}`;
    if (
      settings.paused ||
      topic !== this.#topic ||
      performance.now() - this.#spokenAt > MIN_ANNOUNCE_INTERVAL_MS
    ) {
      this.#topic = topic;
      this.#spokenAt = performance.now();
      this.#sentence =
        partedAt === null
          ? this.text(WORDS.together)
          : this.text(WORDS.parted, {
              time: seconds(partedAt, locale),
              gap: gapInDegrees(gap, locale),
            });
    }
    return html`<p class="unseen" aria-live="polite">${this.#sentence}</p>`;
  }
}

define('twin-description', Description);
