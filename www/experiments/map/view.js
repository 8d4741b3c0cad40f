// The map's interaction, panels and texts.

import { PictureExport } from '../../element/panels/picture.js';
import { WORDS as ELEMENT_WORDS } from '../../element/words.js';
import { drawChart } from './chart.js';
import { ColourPanel, MovesPanel, PickPanel } from './controls.js';
import { COARSE_PIXELS } from './flip-map.js';
import { listenToMap } from './gestures.js';
import { NearbyOrbit, TourPanel } from './islands.js';
import { isParting } from './raster.js';
import { squareIn } from './viewport.js';

/** @import { FlipMap } from './flip-map.js' */

/** A parting time costs several flip times, so that map has fewer pixels. */
const PARTING_DENSITY = 1.25;

/** @param {import('../../core/params.js').Values} values */
const mostPixels = (values) => (isParting(values) ? 512 : 896);

/** @type {import('../../entry.js').View} */
export const mapView = {
  listen: listenToMap,
  underStage: [MovesPanel],
  aboveTransport: [ColourPanel, TourPanel, NearbyOrbit, PickPanel],
  hideable: { islands: { label: ELEMENT_WORDS.islands } },
  instruments: [PictureExport],
  detail(stage, values) {
    const density = Math.min(isParting(values) ? PARTING_DENSITY : 2, stage.pixelRatio);
    const pixels = Math.ceil(squareIn(stage).side * density);
    // The finest level is drawn on top, and that must not be the preview.
    return Math.max(COARSE_PIXELS, Math.min(mostPixels(values), pixels));
  },
  picture: (map) => ({
    height: 742,
    detail: mostPixels(/** @type {FlipMap} */ (map).values),
    ignores: ['pick'],
    draw: (context, box, palette, locale) =>
      drawChart(context, box, /** @type {FlipMap} */ (map), palette, locale),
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
    en: 'For every pair of starting angles, the time until a rod flips or until two twins part. From low starts, in the middle, neither happens. Around them lie smooth patches where it happens soon, grainy ones where neighbours differ, and small islands of order.',
    es: 'Para cada par de ángulos iniciales, el tiempo hasta que una varilla pasa por arriba o hasta que dos gemelos se separan. En el centro, desde poca altura, nunca ocurre. Alrededor hay zonas lisas, donde ocurre enseguida, zonas granulosas, donde los puntos vecinos difieren, y pequeñas islas de orden.',
  },
  pointerParams: ['pick'],
  touchAction: 'pan-y',
};
