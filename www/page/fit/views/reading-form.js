// The controls that change how a recording is read. Each shows the value in use.

import { html, nothing } from 'lit';
import { fixed, seconds } from '../../../core/format.js';
import { translate } from '../../../core/language.js';
import { chooseClock } from '../../../fit/reader/clock.js';
import { ANGLE_ROLES, POINT_ROLES } from '../../../fit/reader/layout.js';
import { labelOf } from '../../../fit/reader/names.js';
import { QUANTITIES } from '../../../fit/reader/quantities.js';
import { HOW } from '../../../fit/reader/words.js';
import { optionsOf } from '../../../widgets/templates.js';
import { overviewPlot } from '../plots.js';
import { DEFAULT_G } from '../recording.js';
import { ROLES, WORDS } from '../words.js';
import { clockControls } from './clock.js';
import { columnOptions, field, menu, plot } from './controls.js';

/** @import { Text } from '../../../core/language.js' */
/** @import { Choices } from '../../../fit/reader/types.js' */
/** @import { Stretch } from '../../../fit/types.js' */
/** @import { Controls } from './clock.js' */

const PIVOT_ROLES = /** @type {const} */ (['x0', 'y0']);

/** @type {Controls} Which of two columns is the upper arm, when both orders fit. */
export function orderControls(recording, locale) {
  const { theta1: one = 0, theta2: other = 0 } = recording.problem ?? {};
  /** @type {(theta1: number, theta2: number) => unknown} */
  const answer = (theta1, theta2) =>
    html`<button @click=${() => recording.choose({ theta1, theta2 })}>${translate(WORDS.isUpper, locale, { column: labelOf(recording.source.columns, theta1) })}</button>`;
  return html`<div class="buttons">${answer(one, other)} ${answer(other, one)}</div>`;
}

/** @type {Controls} */
export const secondControl = (recording, locale) =>
  menu({
    name: 'second',
    label: translate(WORDS.second, locale),
    options: optionsOf(HOW.seconds, locale),
    value: undefined,
    commit: (second) => recording.choose({ second }),
  });

/** @type {Controls} */
export const turnControl = (recording, locale) =>
  field(
    {
      quantity: QUANTITIES.turn,
      value: recording.settings.choices.turn,
      optional: recording.problem?.key !== 'turn',
      commit: (turn) => recording.choose({ turn, unit: undefined }),
    },
    locale,
  );

/** @type {Controls} */
export function columnControls(recording, locale) {
  const { choices } = recording.settings;
  /** @type {Choices} */
  const current = { ...recording.tracks?.layout, ...JSON.parse(JSON.stringify(choices)) };
  const kind = recording.settings.kind ?? (current.x1 === undefined ? 'angles' : 'points');
  const roles = kind === 'angles' ? ANGLE_ROLES : POINT_ROLES;
  /** @type {Choices} The columns in use, so that one change does not start a search for others. */
  const pinned = Object.fromEntries(roles.map((role) => [role, current[role]]));

  /** @param {Choices} changes */
  function choose(changes) {
    const next = { ...pinned, ...changes };
    if (roles.every((role) => next[role] !== undefined)) recording.choose(next);
    else recording.set({ choices: { ...choices, ...next } });
  }
  /** @param {keyof typeof ROLES} role */
  const column = (role) => {
    const isOptional = role === 'x0' || role === 'y0';
    /** @type {[number, string][]} */
    const none = isOptional ? [[-1, translate(WORDS.noColumn, locale)]] : [];
    return menu({
      name: role,
      label: translate(ROLES[role], locale),
      options: [...none, ...columnOptions(recording.source)],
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
        placeholder: fixed(recording.tracks?.layout[key] ?? NaN, 0, locale),
        commit: (value) => choose({ [key]: value }),
      },
      locale,
    );

  const { t, clock, rate, slowed, from, to } = choices;
  const conventions =
    kind === 'angles'
      ? [
          convention('unit', WORDS.angleUnit, HOW.units),
          turnControl(recording, locale),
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
        commit: (kind) => recording.set({ kind, choices: { t, clock, rate, slowed, from, to } }),
      })}
    </div>
    ${roles.map(column)} ${recording.tracks ? conventions : nothing}
  </div>`;
}

/** @type {Controls} */
function stretchControls(recording, locale) {
  const { tracks, result, settings } = recording;
  // A stretch is chosen on the file's clock, before any slow motion that the fit finds is mended.
  const slowed = result?.analysis.slowed ?? 1;
  const asChosen = (/** @type {Stretch} */ { from, to }) => ({
    from: from * slowed,
    to: to * slowed,
  });
  const stretch = result && asChosen(result.analysis.stretch);
  const releases = result?.analysis.releases.map(asChosen) ?? [];
  const choose = (/** @type {Choices} */ changes) =>
    recording.choose(changes, { window: undefined });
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
  return html`${tracks && plot(WORDS.overviewAlt, [tracks, result], () => overviewPlot(tracks, stretch), locale)}
    <div class="controls">${ends}</div>
    <div class="buttons">
      ${others.map(
        ({ from, to }) =>
          html`<button @click=${() => choose({ from: round(from), to: round(to) })}>${translate(WORDS.useRelease, locale, { from: seconds(from, locale, 1), to: seconds(to, locale, 1) })}</button>`,
      )}
    </div>`;
}

/** @type {Controls} */
export function readingForm(recording, locale) {
  const { g, choices } = recording.settings;
  /** @type {(legend: Text, controls: Controls) => unknown} */
  const group = (legend, controls) =>
    html`<fieldset><legend>${translate(legend, locale)}</legend>${controls(recording, locale)}</fieldset>`;
  function startAgain() {
    // A file with no clock would only ask for its rate again.
    const rate = chooseClock(recording.source, {}).clock === 'frames' ? choices.rate : undefined;
    const ruledRate = rate && recording.settings.ruledRate;
    recording.choose(
      {},
      { choices: { rate }, ruledRate, kind: undefined, window: undefined, g: DEFAULT_G },
    );
  }
  const gravity = field(
    {
      quantity: QUANTITIES.g,
      value: g === DEFAULT_G ? undefined : g,
      placeholder: fixed(DEFAULT_G, 2, locale),
      commit: (g = DEFAULT_G) => recording.choose({}, { g }),
    },
    locale,
  );
  return html`${group(HOW.clock, clockControls)}
    ${recording.source.film ? nothing : group(WORDS.columns, columnControls)}
    ${group(HOW.stretch, stretchControls)}
    <div class="controls last">${gravity}<button @click=${startAgain}>${translate(WORDS.afresh, locale)}</button></div>`;
}
