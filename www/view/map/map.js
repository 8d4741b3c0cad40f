// How `map` looks: the chart, a ring on the tapped start, and a small pendulum let go from there.

import { pairsOf } from '../../core/pairs.js';
import { wrapDegrees } from '../../core/units.js';
import { drawLayer } from '../layer.js';
import { drawSmallPendulum } from '../pendulum.js';
import { drawChart } from './chart.js';
import { listenToMap } from './gestures.js';
import { MOVES, squareIn, viewportOf } from './viewport.js';

/** @import { Atlas } from '../../engine/ensembles/atlas.js' */
/** @import { Palette } from '../palette.js' */

const MOST_PIXELS = 896;

/**
 * Strokes a mark in the text's colour with a halo, so that it shows on any part of the map.
 * @param {CanvasRenderingContext2D} context
 * @param {string} path
 * @param {Palette} palette
 */
function mark(context, path, { surface, text }) {
  for (const [strokeStyle, lineWidth] of [
    [surface, 5],
    [text, 2],
  ]) {
    Object.assign(context, { strokeStyle, lineWidth }).stroke(new Path2D(path));
  }
}

/** @type {import('../stage.js').View} */
export const mapView = {
  draw(stage, scene, values, palette, { survey, locale }) {
    const atlas = /** @type {Atlas | undefined} */ (survey);
    if (!atlas) return;
    drawLayer(stage, [atlas, atlas.revision], palette, locale, (layer) =>
      drawChart(layer, stage, atlas, palette, locale),
    );

    const { context } = stage;
    const { left, top, side } = squareIn(stage);
    const [middleX, middleY] = [left + side / 2, top + side / 2];
    if (stage.canvas.matches(':focus-visible'))
      mark(context, `M${middleX} ${middleY}m-9 0h18m-9-9v18`, palette);

    const [picked] = pairsOf(String(values.pick));
    if (!picked) return;
    const { a1, a2, span } = viewportOf(values);
    const [x, y] = [picked[0] - a1, picked[1] - a2].map((d) => wrapDegrees(d) / span);
    if (Math.max(Math.abs(x), Math.abs(y)) <= 0.5) {
      mark(
        context,
        `M${middleX + x * side} ${middleY - y * side}m-6 0a6 6 0 0 0 12 0a6 6 0 0 0-12 0`,
        palette,
      );
    }

    // In a lower corner, away from the ring.
    const radius = Math.max(24, 0.15 * side);
    const inset = side / 2 - radius - 6;
    context.translate(middleX + (x < 0 ? inset : -inset), middleY + inset);
    Object.assign(context, {
      fillStyle: palette.surface,
      strokeStyle: palette.ghost,
      lineWidth: 1,
    });
    context.beginPath();
    context.arc(0, 0, radius, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
    drawSmallPendulum(stage, scene, radius - 5, palette);
  },
  listen: listenToMap,
  moves: MOVES,
  detail: (stage) =>
    Math.min(MOST_PIXELS, Math.ceil(squareIn(stage).side * Math.min(2, stage.pixelRatio))),
  picture: (survey) => ({
    height: 742,
    draw: (context, box, palette, locale) =>
      drawChart(context, box, /** @type {Atlas} */ (survey), palette, locale),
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
      en: 'Arrows move; + and − zoom. Enter tries the start at the cross.',
      es: 'Las flechas mueven; + y − amplían. Enter prueba el punto de la cruz.',
    },
  },
  alt: {
    en: 'The time to the first flip for every pair of starting angles. Low starts, in the middle, never flip. Around them lie smooth patches that flip at once, and grainy ones where neighbours differ.',
    es: 'El tiempo hasta la primera vuelta completa para cada par de ángulos iniciales. En el centro, desde poca altura, nunca la hay. Alrededor hay zonas lisas, que la dan enseguida, y zonas granulosas, donde los puntos vecinos difieren.',
  },
  writes: ['pick'],
  touchAction: 'pan-y',
  margin: 0,
};
