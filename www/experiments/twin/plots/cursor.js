// Shows a plot whose chosen point is part of the figure's kept work.

import { translate } from '../../../core/language.js';
import { plotView } from '../../../widgets/plot.js';
import { PLOT_NAMES } from '../words.js';

/** @import { Figure } from '../../../element/figure.js' */
/** @import { Cursor } from '../../../widgets/plot.js' */

/** @type {(figure: Figure) => Record<string, Cursor | undefined>} By the plot's name. */
export const cursorsOf = (figure) => figure.kept('cursors', {});

/**
 * @param {Figure} figure
 * @param {import('../../../canvas/plot.js').Plot} plot
 * @param {keyof typeof PLOT_NAMES} name
 */
export function plotWithCursor(figure, plot, name) {
  const [cursors, { locale }] = [cursorsOf(figure), figure];
  /** @type {(at: number, series: number) => unknown} */
  const keep = (at, series) => (cursors[name] = { at, series });
  return plotView(plot, translate(PLOT_NAMES[name], locale), locale, keep, cursors[name]);
}
