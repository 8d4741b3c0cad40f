// What a teacher may choose for a shared figure: how it opens, what it shows, and what it locks or hides.

import { html } from 'lit';

import { seconds } from '../../core/format.js';
import { LANGUAGE_NAMES, languageOf, translate } from '../../core/language.js';
import { PANELS } from '../../core/settings.js';
import { checkbox, select } from '../../widgets/templates.js';
import { SHARE_WORDS as WORDS } from './words.js';

/** @import { Text } from '../../core/language.js' */
/** @import { Settings } from '../../core/settings.js' */
/** @import { Figure } from '../figure.js' */

/**
 * The time that a shared figure may open at: where it is paused, or else where it opened itself.
 * @param {Figure} figure
 */
export const momentOf = ({ settings, linkedSettings, pausedAt, run }) =>
  settings.paused && run.replays ? Number(pausedAt.toFixed(6)) : linkedSettings.runto;

/**
 * @param {Figure} figure
 * @param {Settings} chosen
 * @param {(changes: Partial<Settings>) => void} choose
 */
export function choices(figure, chosen, choose) {
  const { entry, settings, locale } = figure;
  const { belowTransport = [], instruments = [], hideable = {}, plots } = entry.view;
  const offered = [
    'transport',
    'params',
    'export',
    'share',
    ...[...belowTransport, ...instruments].map(({ show }) => show),
  ];
  const isLocked = (/** @type {string} */ key) =>
    chosen.lock.includes('all') || chosen.lock.includes(key);
  const panels = /** @type {(keyof typeof WORDS)[]} */ (
    PANELS.filter((panel) => offered.includes(panel))
  );
  const keys = entry.params.map(({ key }) => key);

  /** @type {(panel: string, on: boolean) => void} */
  const show = (panel, on) => {
    const shown = panels.filter((each) => (each === panel ? on : chosen.show.includes(each)));
    // A figure that was cut down stays so, even when the lab gains a panel.
    choose({ show: shown.length === panels.length ? PANELS : shown });
  };
  /** @type {(key: string, on: boolean) => void} */
  const lock = (key, on) => {
    const locked = keys.filter((each) => (each === key ? on : isLocked(each)));
    choose({ lock: locked.length === keys.length ? ['all'] : locked });
  };

  const parts = {
    ...hideable,
    caption: { label: WORDS.caption },
    overlay: { label: WORDS.overlay },
  };
  /** @type {(name: string, on: boolean) => void} */
  const hide = (name, on) => {
    // The normal modes are worked out from a pendulum's values, and would give them away.
    const names = on && keys.includes(name) && 'modes' in parts ? [name, 'modes'] : [name];
    const rest = chosen.hide.filter((each) => !names.includes(each));
    choose({ hide: on ? [...rest, ...names] : rest });
  };
  /** @type {(name: string, label?: Text) => unknown} What came hidden stays so. */
  const hider = (name, label) =>
    checkbox(
      label ? translate(label, locale) : name,
      chosen.hide.includes(name),
      (on) => hide(name, on),
      figure.offer.hidden.length > 0 && settings.hide.includes(name),
    );
  const veils = keys.some((key) => chosen.hide.includes(key));
  const undoable = (chosen.lock.length > 0 || veils) && chosen.show.includes('share');
  const moment = momentOf(figure);

  /** @type {(key: 'lang' | 'theme' | 'open' | 'plot', label: Text, names: Record<string, string>, now: string) => unknown} */
  const menu = (key, label, names, now) =>
    select({
      name: `share-${key}`,
      label: translate(label, locale),
      options: Object.entries(names),
      value: now,
      commit: (value) => choose({ [key]: value }),
    });
  const [own, light, dark] = [WORDS.readersOwn, WORDS.light, WORDS.dark].map((text) =>
    translate(text, locale),
  );

  /** @type {(labels: [string, Text | undefined][]) => Record<string, string>} */
  const named = (labels) =>
    Object.fromEntries(
      labels.map(([name, label]) => [name, label ? translate(label, locale) : name]),
    );
  const openable = instruments.filter(
    ({ id, show }) => chosen.show.includes(show) && !chosen.hide.includes(id),
  );
  const opening = html`<div class="ticks">
    ${menu('open', WORDS.open, { '': translate(WORDS.none, locale), ...named(openable.map(({ id, label }) => [id, label])) }, openable.some(({ id }) => id === chosen.open) ? chosen.open : '')}
    ${plots && chosen.open === 'plots' ? menu('plot', WORDS.plot, named(Object.entries(plots)), chosen.plot) : ''}
  </div>`;

  return html`<div class="ticks">${menu('theme', WORDS.theme, { auto: own, light, dark }, chosen.theme)}</div>
    <div class="ticks">
      ${menu('lang', WORDS.language, { '': own, ...LANGUAGE_NAMES }, languageOf(chosen.lang) ?? '')}
      ${chosen.show.includes('transport') ? checkbox(translate(WORDS.paused, locale), chosen.paused, (paused) => choose({ paused })) : ''}
      ${moment > 0 ? checkbox(translate(WORDS.runto, locale, { time: seconds(moment, locale) }), chosen.runto > 0, (on) => choose({ runto: on ? moment : 0 })) : ''}
    </div>
    ${openable.length > 0 ? opening : ''}
    <fieldset class="ticks">
      <legend>${translate(WORDS.show, locale)}</legend>
      ${panels.map((panel) =>
        checkbox(translate(WORDS[panel], locale), chosen.show.includes(panel), (on) =>
          show(panel, on),
        ),
      )}
    </fieldset>
    <fieldset class="ticks locks">
      <legend>${translate(WORDS.lock, locale)}</legend>
      ${checkbox(translate(WORDS.all, locale), chosen.lock.includes('all'), (on) => choose({ lock: on ? ['all'] : [] }))}
      ${entry.params.map(({ key, label }) =>
        checkbox(label ? translate(label, locale) : key, isLocked(key), (on) => lock(key, on)),
      )}
    </fieldset>
    <details ?open=${settings.hide.length > 0}>
      <summary>${translate(WORDS.hide, locale)}</summary>
      <fieldset class="ticks" aria-label=${translate(WORDS.hide, locale)}>
        ${entry.params.map(({ key, label }) => hider(key, label))}
        ${Object.entries(parts).map(([name, { label }]) => hider(name, label))}
      </fieldset>
    </details>
    <div class="advice" role="status">
      ${veils ? html`<p>${translate(WORDS.veil, locale)}</p>` : ''}
      ${undoable ? html`<p>${translate(WORDS.undoable, locale)} <button @click=${() => show('share', false)}>${translate(WORDS.withhold, locale)}</button></p>` : ''}
    </div>`;
}
