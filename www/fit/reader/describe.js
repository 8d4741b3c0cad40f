// Describes how a source was read.

import { exact, fixed, seconds, significant, whole } from '../../core/format.js';
import { translate } from '../../core/language.js';
import { degrees } from '../../core/units.js';
import { written } from '../explain.js';
import { translator, VIEW } from '../words.js';
import { labelOf } from './names.js';
import { CAUTIONS, HOW } from './words.js';

/** @import { Locale, Text } from '../../core/language.js' */
/** @import { Analysis } from '../types.js' */
/** @import { Source, Tracks } from './types.js' */

/** @type {Record<string, number | undefined>} */
const METRES = { m: 1, cm: 0.01, mm: 0.001 };

/**
 * @param {Source} source
 * @param {Tracks} tracks
 * @param {Analysis | undefined} analysis
 * @param {Locale} locale
 * @returns {[term: string, description: string][]}
 */
export function describe({ columns }, tracks, analysis, locale) {
  const text = translator(locale);
  const { layout, arms, rate, ownRate = rate } = tracks;
  const label = (index = -1) => labelOf(columns, index);
  const { t, clock, x0 = -1, turn, second = 'absolute', zero1 = 0, zero2 = 0 } = layout;

  const time = [
    t < 0
      ? text(HOW.byRows)
      : text(HOW.byColumn, { column: label(t), unit: text(HOW.clocks[clock]) }),
    text(ownRate === rate ? HOW.rate : HOW.overridden, {
      rows: whole(tracks.t.length),
      rate: significant(rate, 4, locale),
      own: significant(ownRate, 4, locale),
    }),
  ];
  /** @type {[Text, string][]} */
  const lines = [[HOW.clock, time.join(' ')]];

  /** @type {(x?: number, y?: number) => string} */
  const point = (x, y) => text(HOW.point, { x: label(x), y: label(y) });
  if (arms) {
    const unit = columns[layout.x1 ?? 0].unit ?? text(HOW.ownUnits);
    const [upper, lower] = [arms.upper, arms.lower].map((length) => significant(length, 3, locale));
    const pivot = x0 < 0 ? text(HOW.centre) : point(x0, layout.y0);
    lines.push(
      [HOW.elbow, point(layout.x1, layout.y1)],
      [HOW.tip, point(layout.x2, layout.y2)],
      [HOW.pivot, `${pivot} ${text(HOW.lengths, { upper, lower, unit })}`],
      [HOW.direction, `${text(HOW.downs[layout.down ?? '-y'])}.`],
    );
  } else {
    /** @type {(column: number | undefined, zero: number) => string} */
    const angle = (column = -1, zero) => {
      const stated = [layout.theta1, layout.theta2].map((i = -1) => columns[i].unit);
      const isMixed = stated.includes('deg') && stated.includes('rad');
      const unit = (isMixed ? columns[column].unit : layout.unit) === 'deg' ? 'deg' : 'rad';
      const counts = turn && text(HOW.counts, { turn: exact(turn, locale) });
      const details = { column: label(column), unit: counts || text(HOW.units[unit]) };
      return `${text(HOW.byColumn, details)} ${text(HOW.hangs, { zero: fixed(zero, 0, locale) })}`;
    };
    lines.push(
      [HOW.upper, angle(layout.theta1, zero1)],
      [HOW.lower, `${angle(layout.theta2, zero2)} ${text(HOW.seconds[second])}.`],
    );
  }
  /** @type {[string, string][]} */
  const described = lines.map(([term, description]) => [text(term), description]);
  return [...described, ...describeFit(tracks, analysis, locale)];
}

/**
 * What the fit found out about the camera, and where it found free motion.
 * @type {(tracks: Tracks, analysis: Analysis | undefined, locale: Locale) => [string, string][]}
 */
export function describeFit({ arms }, analysis, locale) {
  const text = translator(locale);
  /** @type {[Text, string][]} */
  const lines = [];
  // Angles that show no clear slant may not come from a camera at all.
  if (analysis?.view && (arms || analysis.view.slant.least > 0)) {
    const { slant } = analysis.view;
    const details = {
      value: whole(Math.round(degrees(slant.value))),
      least: whole(Math.floor(degrees(slant.least))),
      most: whole(Math.ceil(degrees(slant.most))),
    };
    lines.push([VIEW.camera, text(slant.least > 0 ? VIEW.slanted : VIEW.square, details)]);
  }
  if (analysis) {
    const { stretch, releases } = analysis;
    const [from, to] = [stretch.from, stretch.to].map((end) => seconds(end, locale));
    const among =
      releases.length > 1 ? ` ${text(HOW.among, { count: whole(releases.length) })}` : '';
    lines.push([HOW.stretch, text(HOW.fromTo, { from, to }) + among]);
  }
  return lines.map(([term, description]) => [text(term), description]);
}

/**
 * If a file states its unit of length, its positions check the fitted arm, as a ruler would.
 * @type {(source: Source, tracks: Tracks, analysis: Analysis) => number} Metres, or else NaN.
 */
export const trackedArm = ({ columns }, { layout }, { view }) =>
  (view?.upperArm ?? NaN) * (METRES[columns[layout.x1 ?? 0].unit ?? ''] ?? NaN);

/**
 * Every caution, the reader's and the fit's. Each must be shown with the numbers.
 * @param {Source} source
 * @param {Tracks} tracks
 * @param {Analysis | undefined} analysis
 * @param {Locale} locale
 */
export function cautionsOf(source, tracks, analysis, locale) {
  const cautions = [...tracks.cautions, ...(analysis?.cautions ?? [])];
  const all = cautions.map((each) => written(each, locale));
  const upper = analysis ? trackedArm(source, tracks, analysis) : NaN;
  if (analysis && Math.abs(analysis.l1 / upper - 1) > 0.05) {
    const [fitted, tracked] = [analysis.l1, upper].map((length) => significant(length, 3, locale));
    all.push({ key: 'scale', message: translate(CAUTIONS.scale, locale, { fitted, tracked }) });
  }
  return all;
}
