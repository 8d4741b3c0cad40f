// The cloud's interaction, and its readouts: the time and a colour key.

import { css, html } from 'lit';
import { colourAt } from '../../canvas/colour-scale.js';
import { DRAG_BOBS, TWO_BOBS } from '../../canvas/drag-bobs.js';
import { seconds, whole } from '../../core/format.js';
import { ClipPanel } from '../../element/clip/panel.js';
import { Panel } from '../../element/panel.js';
import { WORDS } from '../../element/words.js';
import { definitions } from '../../widgets/templates.js';
import { define } from '../../widgets/widget.js';
import { ROW_SCALE } from './draw.js';

const COLOUR_KEY = {
  en: 'Colour shows the order of starts',
  es: 'El color da el orden de partida',
};

class CloudReadouts extends Panel {
  /** @override */
  static show = 'readouts';
  /** @override */
  static styles = css`
    .readouts.row-key {
      grid-template-columns: 1fr 2.1fr;
    }
    .row-key dd {
      display: flex;
      gap: 8px;
      align-items: center;
    }
    .row-key i {
      flex: 1;
      height: 8px;
      border-radius: 4px;
    }
  `;

  /** @override */
  ticks = true;

  /** @override */
  render() {
    const { started, run, values, locale } = this.figure;
    return html`<dl class="readouts row-key" part="readouts">
      ${definitions([
        [this.text(WORDS.time), seconds(started ? run.time : 0, locale)],
        [this.text(COLOUR_KEY), html`1<i></i>${whole(Number(values.count))}`],
      ])}
    </dl>`;
  }

  /** @override */
  firstUpdated() {
    const stops = [0, 1, 2, 3, 4, 5, 6].map((stop) => colourAt(ROW_SCALE, stop / 6));
    this.querySelector('i')?.style.setProperty('background', `linear-gradient(90deg, ${stops})`);
  }
}

define('cloud-readouts', CloudReadouts);

/** @type {import('../../entry.js').View} */
export const cloudView = {
  ...TWO_BOBS,
  ...DRAG_BOBS,
  belowTransport: [CloudReadouts],
  instruments: [ClipPanel],
  alt: {
    en: 'A row of pendulums that start as one. Their tips stretch into a ribbon, which folds until it fills the space that they can reach.',
    es: 'Una fila de péndulos que salen como uno solo. Sus extremos se estiran en una cinta, que se pliega hasta llenar el espacio a su alcance.',
  },
};
