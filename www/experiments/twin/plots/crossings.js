// The Poincaré section of the twin's own start.

import { fixed, withUnit } from '../../../core/format.js';
import { translate } from '../../../core/language.js';
import { degrees } from '../../../core/units.js';
import { findCrossings } from '../../../runtime/crossings.js';
import { hasFriction, NUMERICAL_KEYS, physicsOf, twinOf } from '../handle.js';
import { TWIN_WORDS as WORDS } from '../words.js';

const POINTS = 500;

/** @type {import('./panel.js').PlotKind<Awaited<ReturnType<typeof findCrossings>>>} */
export const crossingsPlot = {
  ignores: NUMERICAL_KEYS,
  inputs: physicsOf,
  work: ({ values }, task) => findCrossings(values, POINTS, task),
  plot(figure, found) {
    const { values, config, locale } = figure;
    const { t = [], theta2 = new Float64Array(), omega2 = [] } = found ?? {};
    const [energy] = twinOf(figure).history('total', 'first');
    const placeholders = {
      count: String(POINTS),
      energy: withUnit(config.hiddenParams.length > 0 ? '?' : fixed(energy, 2, locale), 'J'),
    };
    const angles = theta2.map(degrees);
    return {
      x: { name: 'θ₂', unit: '°' },
      y: { name: 'ω₂', unit: 'rad/s' },
      series: [{ t, x: angles, y: omega2, dots: 2.2, unjoined: true }],
      columns: { t_s: t, theta2_deg: angles, omega2_rad_s: omega2 },
      note:
        found &&
        translate(hasFriction(values) ? WORDS.crossedFading : WORDS.crossed, locale, placeholders),
    };
  },
};
