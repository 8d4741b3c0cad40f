// The map's interaction, panels and texts.

import { PictureExport } from '../../element/panels/picture.js';
import { drawChart } from './chart.js';
import { MovesPanel, PickPanel } from './controls.js';
import { COARSE_PIXELS } from './flip-map.js';
import { listenToMap } from './gestures.js';
import { squareIn } from './viewport.js';

const MAX_PIXELS = 896;

/** @type {import('../../entry.js').View} */
export const mapView = {
  listen: listenToMap,
  underStage: [MovesPanel],
  aboveTransport: [PickPanel],
  instruments: [PictureExport],
  detail(stage) {
    const pixels = Math.ceil(squareIn(stage).side * Math.min(2, stage.pixelRatio));
    // The finest level is drawn on top, and that must not be the preview.
    return Math.max(COARSE_PIXELS, Math.min(MAX_PIXELS, pixels));
  },
  picture: (map) => ({
    height: 742,
    detail: MAX_PIXELS,
    ignores: ['pick'],
    draw: (context, box, palette, locale) =>
      drawChart(
        context,
        box,
        /** @type {import('./flip-map.js').FlipMap} */ (map),
        palette,
        locale,
      ),
  }),
  hint: {
    mouse: {
      en: 'Click to try a start. Drag to move; Ctrl + wheel zooms.',
      es: 'Haz clic para probar un punto. Arrastra para moverte; Ctrl + rueda amplía.',
    },
    touch: {
      en: 'Tap to try a start. Two fingers move and zoom.',
      es: 'Toca para probar un punto. Dos dedos mueven y amplían.',
    },
    keys: {
      en: 'Arrows move; + and − zoom. Enter tries the cross.',
      es: 'Flechas: mover. + y −: ampliar. Enter: probar la cruz.',
    },
  },
  alt: {
    en: 'The time to the first flip for every pair of starting angles. Low starts, in the middle, never flip. Around them lie smooth patches that flip at once, and grainy ones where neighbours differ.',
    es: 'El tiempo hasta pasar por arriba, para cada par de ángulos iniciales. En el centro, desde poca altura, nunca ocurre. Alrededor hay zonas lisas, donde ocurre enseguida, y zonas granulosas, donde los puntos vecinos difieren.',
  },
  pointerParams: ['pick'],
  touchAction: 'pan-y',
};
