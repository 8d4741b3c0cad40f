// How `section` looks: the crossings of many orbits, and a small pendulum on one of them.

import { pairsOf, writePairs } from '../core/pairs.js';
import { PROBLEMS, problem } from '../core/problems.js';
import { degrees } from '../core/units.js';
import { drawLayer } from './layer.js';
import { drawSmallPendulum } from './pendulum.js';
import { plotPicture } from './picture.js';
import { drawPlot } from './plot.js';

/** @import { Survey } from '../engine/survey.js' */

/** @import { Frame, Plot } from './plot.js' */
/** @import { Stage } from './stage.js' */

const MARGIN = 12;

/** @param {Stage} stage The height of the pendulum's strip, above the plot. */
const stripOf = ({ height }) => Math.round(Math.max(60, 0.24 * height));

/** @type {WeakMap<Stage, { frame: Frame, survey: Survey }>} What each stage shows, for a tap to read. */
const shown = new WeakMap();

/**
 * @param {Survey} survey
 * @returns {Plot}
 */
const sectionPlot = ({ outline, orbits }) => ({
  x: { name: 'θ₂', unit: '°' },
  y: { name: 'ω₂', unit: 'rad/s' },
  series: [
    { x: outline.theta2.map(degrees), y: outline.omega2, colour: 'ghost' },
    ...orbits.map(({ theta2, omega2 }, i) => {
      const colour = i === orbits.length - 1 ? /** @type {const} */ ('text') : i;
      return { x: theta2.map(degrees), y: omega2, colour, dots: 1.6, unjoined: true };
    }),
  ],
});

/** @type {import('./stage.js').View} */
export const sectionView = {
  draw(stage, scene, _values, palette, extras) {
    const { context, width, height } = stage;
    const { locale, simulation } = extras;
    const survey = /** @type {Survey | undefined} */ (extras.survey);
    if (!survey) return;
    drawLayer(stage, [survey, survey.revision], palette, locale, (layer) => {
      layer.translate(MARGIN, stripOf(stage) - MARGIN);
      const box = { width: width - 2 * MARGIN, height: height - stripOf(stage) + MARGIN };
      shown.set(stage, {
        frame: drawPlot(layer, box, sectionPlot(survey), palette, locale),
        survey,
      });
    });
    const [frame, time] = [shown.get(stage)?.frame, simulation.time];

    // A ring marks the pendulum's latest crossing.
    const orbit = survey.orbits.at(-1);
    const latest = orbit?.t.findLastIndex((t) => t <= time) ?? -1;
    if (frame && orbit && latest >= 0 && latest < orbit.t.length - 1) {
      const x = MARGIN + frame.toX(degrees(orbit.theta2[latest]));
      const y = stripOf(stage) - MARGIN + frame.toY(orbit.omega2[latest]);
      context.strokeStyle = palette.text;
      context.lineWidth = 2;
      context.beginPath();
      context.arc(x, y, 6, 0, 2 * Math.PI);
      context.stroke();
    }

    context.translate(width / 2 + MARGIN, stripOf(stage) / 2 + 2);
    drawSmallPendulum(stage, scene, stripOf(stage) / 2 - 4, palette);
  },

  listen({ surface, stage, player, onChange, onProblem }, signal) {
    /** @param {MouseEvent} event */
    function addOrbit(event) {
      const layer = shown.get(stage);
      const { x, y } = stage.pixelOf(event);
      if (!layer || y < stripOf(stage)) return;
      const point = layer.frame.valuesAt(x - MARGIN, y - stripOf(stage) + MARGIN);
      const [a2, w2] = point.map((value) => Number(value.toPrecision(4)));
      if (!layer.survey.reaches(a2, w2)) return onProblem(problem(PROBLEMS.unreachable));
      onChange('orbits', writePairs([...pairsOf(String(player.run.values.orbits)), [a2, w2]]));
    }
    surface.addEventListener('click', addOrbit, { signal });
  },

  picture: (survey) => plotPicture(sectionPlot(/** @type {Survey} */ (survey))),
  hint: {
    mouse: {
      en: 'Click inside the outline to add an orbit.',
      es: 'Haz clic dentro del contorno para añadir una órbita.',
    },
    touch: {
      en: 'Tap inside the outline to add an orbit.',
      es: 'Toca dentro del contorno para añadir una órbita.',
    },
  },
  alt: {
    en: 'Dots of the lower rod’s angular velocity against its angle. At low energy they lie on nested closed curves; at higher energy most scatter.',
    es: 'Puntos de la velocidad angular de la barra inferior frente a su ángulo. Con poca energía forman curvas cerradas, unas dentro de otras; con más, casi todos se dispersan.',
  },
  writes: ['orbits'],
  touchAction: 'manipulation',
  margin: 0,
};
