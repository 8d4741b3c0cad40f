// The controls that change how a recording is read. Each shows the value in use.

import { html, nothing } from 'lit';
import { fixed, seconds, significant } from '../../../core/format.js';
import { translate } from '../../../core/language.js';
import { chooseClock } from '../../../fit/reader/clock.js';
import { ANGLE_ROLES, POINT_ROLES } from '../../../fit/reader/layout.js';
import { labelOf } from '../../../fit/reader/names.js';
import { QUANTITIES } from '../../../fit/reader/quantities.js';
import { HOW } from '../../../fit/reader/words.js';
import { optionsOf } from '../../../widgets/templates.js';
import { overviewPlot } from '../plots.js';
import { ROLES, WORDS } from '../words.js';
import { DEFAULT_G } from '../work.js';
import { field, menu, plot } from './controls.js';

/** @import { Locale, Text } from '../../../core/language.js' */
/** @import { Choices, Source } from '../../../fit/reader/types.js' */
/** @import { Work } from '../work.js' */
/** @typedef {(work: Work, source: Source, locale: Locale) => unknown} Controls */

/** A stretch is in the clock's own seconds, so it is cleared when the clock changes. */
const NO_STRETCH = { from: undefined, to: undefined };
const PIVOT_ROLES = /** @type {const} */ (['x0', 'y0']);

/** @type {(source: Source) => [number, string][]} */
const columnOptions = ({ columns }) => columns.map((_, i) => [i, labelOf(columns, i)]);

/** @type {Controls} */
export function clockControls(work, source, locale) {
  const { choices } = work.settings;
  const { t, clock } = chooseClock(source, choices);
  const ownRate = work.tracks?.ownRate;
  const choose = (/** @type {Choices} */ changes) =>
    work.choose({ ...changes, ...NO_STRETCH }, { window: undefined });
  return html`<div class="controls">
    ${field(
      {
        quantity: QUANTITIES.rate,
        value: choices.rate,
        optional: work.problem?.key !== 'rate',
        placeholder: ownRate ? significant(ownRate, 4, locale) : '',
        commit: (rate) => choose({ rate }),
      },
      locale,
    )}
    ${menu({
      name: 't',
      label: translate(WORDS.timeColumn, locale),
      options: [[-1, translate(WORDS.noColumn, locale)], ...columnOptions(source)],
      value: t,
      commit: (t) => choose({ t, clock: undefined }),
    })}
    ${
      t < 0
        ? nothing
        : menu({
            name: 'clock',
            label: translate(WORDS.timeUnit, locale),
            options: optionsOf(HOW.clocks, locale),
            value: clock,
            commit: (clock) => choose({ t, clock }),
          })
    }
  </div>`;
}

/** @type {(work: Work, locale: Locale) => unknown} */
export const secondControl = (work, locale) =>
  menu({
    name: 'second',
    label: translate(WORDS.second, locale),
    options: optionsOf(HOW.seconds, locale),
    value: undefined,
    commit: (second) => work.choose({ second }),
  });

/** @type {(work: Work, locale: Locale) => unknown} */
export const turnControl = (work, locale) =>
  field(
    {
      quantity: QUANTITIES.turn,
      value: work.settings.choices.turn,
      optional: work.problem?.key !== 'turn',
      commit: (turn) => work.choose({ turn, unit: undefined }),
    },
    locale,
  );

/** @type {Controls} */
export function columnControls(work, source, locale) {
  const { choices } = work.settings;
  /** @type {Choices} */
  const current = { ...work.tracks?.layout, ...JSON.parse(JSON.stringify(choices)) };
  const kind = work.settings.kind ?? (current.x1 === undefined ? 'angles' : 'points');
  const roles = kind === 'angles' ? ANGLE_ROLES : POINT_ROLES;
  /** @type {Choices} The columns in use, so that one change does not start a search for others. */
  const pinned = Object.fromEntries(roles.map((role) => [role, current[role]]));

  /** @param {Choices} changes */
  function choose(changes) {
    const next = { ...pinned, ...changes };
    if (roles.every((role) => next[role] !== undefined)) work.choose(next);
    else work.set({ choices: { ...choices, ...next } });
  }
  /** @param {keyof typeof ROLES} role */
  const column = (role) => {
    const isOptional = role === 'x0' || role === 'y0';
    /** @type {[number, string][]} */
    const none = isOptional ? [[-1, translate(WORDS.noColumn, locale)]] : [];
    return menu({
      name: role,
      label: translate(ROLES[role], locale),
      options: [...none, ...columnOptions(source)],
      value: current[role] ?? (isOptional ? -1 : undefined),
      commit(index) {
        // If another role has this column, the two swap.
        const holder = roles.find((other) => !isOptional && current[other] === index);
        choose({ ...(holder && { [holder]: current[role] }), [role]: index });
      },
    });
  };
  /** @type {(key: 'unit' | 'second' | 'down', label: Text, texts: Record<string, Text>) => unknown} */
  const convention = (key, label, texts) =>
    menu({
      name: key,
      label: translate(label, locale),
      options: optionsOf(texts, locale),
      value: current[key],
      commit: (value) => choose({ [key]: value, ...(key === 'unit' && { turn: undefined }) }),
    });
  /** @param {'zero1' | 'zero2'} key */
  const zero = (key) =>
    field(
      {
        quantity: QUANTITIES[key],
        value: choices[key],
        placeholder: fixed(work.tracks?.layout[key] ?? NaN, 0, locale),
        commit: (value) => choose({ [key]: value }),
      },
      locale,
    );

  const { t, clock, rate, from, to } = choices;
  const conventions =
    kind === 'angles'
      ? [
          convention('unit', WORDS.angleUnit, HOW.units),
          turnControl(work, locale),
          zero('zero1'),
          zero('zero2'),
          html`<div class="whole">${convention('second', WORDS.second, HOW.seconds)}</div>`,
        ]
      : [...PIVOT_ROLES.map(column), convention('down', HOW.direction, HOW.downs)];
  return html`<div class="controls">
    <div class="whole">
      ${menu({
        name: 'kind',
        label: translate(WORDS.kind, locale),
        options: optionsOf({ angles: WORDS.twoAngles, points: WORDS.twoPoints }, locale),
        value: kind,
        commit: (kind) => work.set({ kind, choices: { t, clock, rate, from, to } }),
      })}
    </div>
    ${roles.map(column)} ${work.tracks ? conventions : nothing}
  </div>`;
}

/** @type {Controls} */
function stretchControls(work, _, locale) {
  const { tracks, result, settings } = work;
  const { stretch, releases = [] } = result?.analysis ?? {};
  const choose = (/** @type {Choices} */ changes) => work.choose(changes, { window: undefined });
  const ends = /** @type {const} */ (['from', 'to']).map((key) =>
    field(
      {
        quantity: QUANTITIES[key],
        value: settings.choices[key],
        placeholder: stretch && fixed(stretch[key], 2, locale),
        commit: (value) => choose({ [key]: value }),
      },
      locale,
    ),
  );
  const others = releases.filter(({ from }) => from !== stretch?.from);
  const round = (/** @type {number} */ time) => Number(time.toFixed(2));
  return html`${tracks && plot(WORDS.overviewAlt, [tracks, stretch], () => overviewPlot(tracks, stretch), locale)}
    <div class="controls">${ends}</div>
    <div class="buttons">
      ${others.map(
        ({ from, to }) =>
          html`<button @click=${() => choose({ from: round(from), to: round(to) })}>${translate(WORDS.useRelease, locale, { from: seconds(from, locale, 1), to: seconds(to, locale, 1) })}</button>`,
      )}
    </div>`;
}

/** @type {Controls} */
export function readingForm(work, source, locale) {
  const { g, choices } = work.settings;
  /** @type {(legend: Text, controls: Controls) => unknown} */
  const group = (legend, controls) =>
    html`<fieldset><legend>${translate(legend, locale)}</legend>${controls(work, source, locale)}</fieldset>`;
  function startAgain() {
    // A file with no clock would only ask for its rate again.
    const rate = chooseClock(source, {}).clock === 'frames' ? choices.rate : undefined;
    work.set({ choices: { rate }, kind: undefined, window: undefined, g: DEFAULT_G });
    work.fit();
  }
  const gravity = field(
    {
      quantity: QUANTITIES.g,
      value: g === DEFAULT_G ? undefined : g,
      placeholder: fixed(DEFAULT_G, 2, locale),
      commit: (g = DEFAULT_G) => work.choose({}, { g }),
    },
    locale,
  );
  return html`${group(HOW.clock, clockControls)} ${group(WORDS.columns, columnControls)}
    ${group(HOW.stretch, stretchControls)}
    <div class="controls last">${gravity}<button @click=${startAgain}>${translate(WORDS.afresh, locale)}</button></div>`;
}
