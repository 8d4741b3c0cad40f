// Error against step, for the integrators that the reader chooses: a table and its plot.

import { html } from 'lit';
import { exact, fixed, NOTHING, significant, withUnit } from '../../../core/format.js';
import { translate } from '../../../core/language.js';
import { wrapDegrees } from '../../../core/units.js';
import { secondsField } from '../../../element/seconds-field.js';
import { checkbox } from '../../../widgets/templates.js';
import { NUMERICAL_KEYS, physicsOf } from '../handle.js';
import { convergence } from '../measure.js';
import { TWIN_WORDS as WORDS } from '../words.js';

/** @import { Series } from '../../../canvas/plot.js' */
/** @import { Figure } from '../../../element/figure.js' */
/** @typedef {Awaited<ReturnType<typeof convergence>>} Rows */

/** @type {Record<string, Partial<Series>>} The fixed-step integrators, and their line styles. */
const STYLES = {
  euler: { name: 'Euler', colour: 'warning', dash: [6, 3] },
  semi: { name: 'Semi', colour: 'ghost', dash: [1.5, 3] },
  rk4: { name: 'RK4', colour: 'accent' },
  gauss: { name: 'Gauss', colour: 'text', dash: [10, 3, 2, 3] },
};

/** @type {Record<string, number>} */
const ORDERS = { euler: 1, semi: 1, rk4: 4, gauss: 4 };

/** @param {Figure} figure */
function keptOf(figure) {
  // From a high start, Euler's error has almost saturated by 5 s, so measure earlier.
  const high = [figure.values.a1, figure.values.a2].some(
    (angle) => Math.abs(wrapDegrees(Number(angle))) > 90,
  );
  return figure.kept('convergence', {
    chosen: ['euler', 'rk4'],
    errorAt: high ? 2 : 5,
    largestStep: 0.002,
  });
}

/** @param {Figure} figure */
function planOf(figure) {
  const { chosen, errorAt, largestStep } = keptOf(figure);
  return {
    integrators: Object.keys(STYLES).filter((each) => chosen.includes(each)),
    steps: [1, 2, 4, 8].map((parts) => largestStep / parts),
    until: errorAt,
  };
}

/** @type {import('./panel.js').PlotKind<Rows>} */
export const convergencePlot = {
  ignores: NUMERICAL_KEYS,
  inputs: (figure) => [...physicsOf(figure), JSON.stringify(planOf(figure))],
  work: (figure, task) => convergence(figure.entry, figure.values, planOf(figure), task),

  plot(figure, rows = []) {
    const [{ steps, until }, { locale }] = [planOf(figure), figure];
    const slopes = rows.map(
      ({ integrator, order = NaN }) => `${STYLES[integrator].name} ${fixed(order, 2, locale)}`,
    );
    const placeholders = { time: withUnit(exact(until, locale), 's'), slopes: slopes.join('; ') };
    return {
      x: { name: translate(WORDS.step, locale), unit: 's', log: true, include: steps },
      y: { name: translate(WORDS.error, locale), unit: 'rad', log: true },
      series: rows.map(({ integrator, errors }) => ({
        x: steps.toReversed(),
        y: errors.toReversed(),
        dots: 6,
        ...STYLES[integrator],
      })),
      note: rows.length > 0 ? translate(WORDS.errors, locale, placeholders) : undefined,
      columns: {
        step_s: steps,
        ...Object.fromEntries(rows.map((row) => [`${row.integrator}_error_rad`, row.errors])),
      },
    };
  },

  controls(figure, rows = []) {
    const [kept, { entry, locale }] = [keptOf(figure), figure];
    const [names] = entry.params.flatMap((param) => ('choices' in param ? [param.choices] : []));
    const box = (/** @type {string} */ integrator) =>
      checkbox(translate(names[integrator], locale), kept.chosen.includes(integrator), (on) => {
        kept.chosen = on
          ? [...kept.chosen, integrator]
          : kept.chosen.filter((each) => each !== integrator);
      });
    return html`${rows.length > 0 ? table(figure, rows) : ''}
      <div class="options">${Object.keys(STYLES).map(box)}</div>
      ${secondsField(kept, { key: 'errorAt', label: WORDS.errorAt, range: [0.1, 100] }, locale)}
      ${secondsField(kept, { key: 'largestStep', label: WORDS.largestStep, range: [1e-5, 0.1] }, locale)}`;
  },
};

/** @type {(error: number, locale: Figure['locale']) => string} Like 1.2e-5, so that four fit on a phone. */
const short = (error, { decimalMark }) =>
  Number.isFinite(error) ? error.toExponential(1).replace('.', decimalMark) : NOTHING;

/** @type {(figure: Figure, rows: Rows) => unknown} */
function table(figure, rows) {
  const { locale } = figure;
  // Warn only about the errors of an integrator whose slope is in fact off its order.
  const errors = rows.flatMap(({ integrator, order = NaN, errors }) =>
    Math.abs(order - ORDERS[integrator]) < 0.2 ? [] : errors,
  );
  const milliseconds = planOf(figure).steps.map((step) => significant(1000 * step, 3, locale));
  return html`<div class="wide" tabindex="0"><table class="tight">
      <tr><th>${translate(WORDS.stepInMs, locale)}</th>${[...milliseconds, translate(WORDS.slope, locale)].map((text) => html`<th>${text}</th>`)}</tr>
      ${rows.map(
        ({ integrator, errors, order = NaN }) =>
          html`<tr><th>${STYLES[integrator].name}</th>${errors.map((error) => html`<td>${short(error, locale)}</td>`)}<td>${fixed(order, 2, locale)}</td></tr>`,
      )}
    </table></div>
    ${errors.some((error) => error > 0.5) ? html`<p>${translate(WORDS.saturated, locale)}</p>` : ''}
    ${errors.some((error) => error < 1e-13) ? html`<p>${translate(WORDS.rounded, locale)}</p>` : ''}`;
}
