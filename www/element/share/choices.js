// The Share dialog's options: how the shared figure starts, and what it shows, locks and hides.

import { html } from 'lit';
import { seconds } from '../../core/format.js';
import { applyHide } from '../../core/hiding.js';
import { LANGUAGE_NAMES, languageOf, translate } from '../../core/language.js';
import { loopProblem, MAX_SECONDS, showNames } from '../../core/settings.js';
import { numberField } from '../../widgets/field.js';
import { checkbox, notice, optionsOf, select } from '../../widgets/templates.js';
import { openable, withoutUnseen } from './settings.js';
import { SHARE_WORDS as WORDS } from './words.js';

/** @import { Text } from '../../core/language.js' */
/** @import { Settings } from '../../core/settings.js' */
/** @import { Figure } from '../figure.js' */

/**
 * @param {Figure} figure
 * @param {Settings} onScreen
 * @param {Settings} wanted Those settings with the reader's choices.
 * @param {(changes: Partial<Settings>) => void} choose
 */
export function choices(figure, onScreen, wanted, choose) {
  const chosen = withoutUnseen(figure, wanted);
  const { entry, settings, locale } = figure;
  const { belowTransport = [], instruments = [], hideable = {}, showGroups, plots } = entry.view;
  /** @type {(text: Text | undefined, fallback?: string) => string} */
  const text = (text, fallback = '') => (text ? translate(text, locale) : fallback);
  const keys = entry.params.map(({ key }) => key);

  const ownPanels = [...belowTransport, ...instruments].map(({ show }) => show);
  const groups = showNames([entry]).filter(
    (name) => name !== 'readouts' || ownPanels.includes(name),
  );
  /** @type {Record<string, Text>} */
  const groupLabels = { ...WORDS, ...showGroups };
  const isShown = (/** @type {string} */ group) => chosen.show?.includes(group) ?? true;
  /** @type {(group: string, on: boolean) => void} */
  const show = (group, on) => {
    const shown = groups.filter((each) => (each === group ? on : isShown(each)));
    // A list keeps out any panel that the lab gains later, which is right only if some are unticked.
    choose({ show: shown.length === groups.length ? null : shown });
  };

  const isLocked = (/** @type {string} */ key) =>
    chosen.lock.includes('all') || chosen.lock.includes(key);
  /** @type {(key: string, on: boolean) => void} */
  const lock = (key, on) => {
    const locked = keys.filter((each) => (each === key ? on : isLocked(each)));
    choose({ lock: locked.length === keys.length ? ['all'] : locked });
  };

  const parts = {
    ...hideable,
    caption: { label: WORDS.caption },
    overlay: { label: WORDS.overlay },
    hints: { label: WORDS.hints },
  };
  const revealing = Object.keys(hideable).filter((name) => hideable[name].revealsParams);
  /** @type {(name: string, on: boolean) => void} */
  const hide = (name, on) => {
    const names = on && keys.includes(name) ? [name, ...revealing] : [name];
    const rest = chosen.hide.filter((each) => !names.includes(each));
    choose({ hide: on ? [...rest, ...names] : rest });
  };
  const hidesValues = keys.some((key) => chosen.hide.includes(key));
  const hidden = applyHide(entry, chosen.hide).hide;
  const opensPlots = chosen.open.split(',').includes('plots');
  const neededByPlot = Object.keys(hideable).find(
    (name) => opensPlots && hideable[name].alsoHides?.includes(wanted.plot),
  );
  /** @type {(name: string, label?: Text) => unknown} */
  const hideBox = (name, label) => {
    const staysHidden =
      // A student must not be able to uncover a hidden value here.
      (figure.config.hiddenParams.length > 0 && settings.hide.includes(name)) ||
      (hidesValues && revealing.includes(name));
    const isHidden = staysHidden || chosen.hide.includes(name);
    const disabled = staysHidden || (name === neededByPlot && !isHidden);
    return checkbox(text(label, name), isHidden, (on) => hide(name, on), disabled);
  };
  const losesPlot = chosen.plot !== wanted.plot;
  const plotAdvice =
    neededByPlot &&
    html`<p>${translate(WORDS.plotNeeds, locale, { plot: text(plots?.[wanted.plot]), part: text(hideable[neededByPlot].label) })}</p>`;

  /** @param {{ currentTarget: Element }} event The button goes, so the focus stays on its advice. */
  const withhold = ({ currentTarget }) => {
    /** @type {HTMLElement} */ (currentTarget.closest('.advice')).focus({ preventScroll: true });
    show('share', false);
  };
  const lockAdvice = isShown('share')
    ? html`<p>${text(WORDS.canBeUnlocked)} <button @click=${withhold}>${text(WORDS.withhold)}</button></p>`
    : html`<p>${text(WORDS.withheld)}</p>`;
  const time = onScreen.runto;
  const loopField = numberField(
    {
      name: 'share-loop',
      quantity: { key: '', label: WORDS.loop, unit: 's', range: [0, MAX_SECONDS] },
      value: chosen.loop || undefined,
      optional: true,
      commit: (loop = 0) => choose({ loop }),
    },
    locale,
  );
  const table = withoutUnseen(figure, { ...wanted, partings: onScreen.partings }).partings;

  /** @type {(key: 'lang' | 'theme' | 'open' | 'plot', label: Text, options: [string, string][], now?: string) => unknown} */
  const menu = (key, label, options, now = chosen[key]) =>
    select({
      name: `share-${key}`,
      label: text(label),
      options,
      value: options.some(([value]) => value === now) ? now : options[0][0],
      commit: (value) => choose({ [key]: value }),
    });
  const themes = { auto: WORDS.readersOwn, light: WORDS.light, dark: WORDS.dark };
  const labels = new Map(openable(figure, chosen).map(({ id, label }) => [id, text(label, id)]));
  // Several instruments that are open together make one more option.
  const together = withoutUnseen(figure, { ...wanted, open: onScreen.open }).open;
  /** @type {[string, string][]} */
  const openings = [...new Set(['', ...labels.keys(), together, chosen.open])].map((ids) => [
    ids,
    ids
      ? ids
          .split(',')
          .map((id) => labels.get(id))
          .join(' + ')
      : text(WORDS.none),
  ]);
  const plotOptions = optionsOf(plots ?? {}, locale).filter(([name]) => !hidden.includes(name));
  const instrumentMenus = html`<div class="options">
    ${menu('open', WORDS.open, openings)}
    ${opensPlots ? menu('plot', WORDS.plot, plotOptions) : ''}
    ${table ? checkbox(text(WORDS.partings), !!chosen.partings, (on) => choose({ partings: on ? table : '' })) : ''}
  </div>`;

  return html`<div class="options">${menu('theme', WORDS.theme, optionsOf(themes, locale))}</div>
    <div class="options">
      ${menu('lang', WORDS.language, [['', text(WORDS.readersOwn)], ...Object.entries(LANGUAGE_NAMES)], languageOf(chosen.lang))}
      ${checkbox(text(WORDS.paused), chosen.paused, (paused) => choose({ paused }))}
      ${time > 0 ? checkbox(translate(WORDS.runto, locale, { time: seconds(time, locale) }), chosen.runto > 0, (on) => choose({ runto: on ? time : 0 })) : ''}
    </div>
    <div class="row">${loopField}${notice(loopProblem(chosen), locale)}</div>
    ${labels.size > 0 ? instrumentMenus : ''}
    <fieldset class="options">
      <legend>${text(WORDS.show)}</legend>
      ${groups.map((group) => checkbox(text(groupLabels[group]), isShown(group), (on) => show(group, on)))}
    </fieldset>
    <fieldset class="options locks">
      <legend>${text(WORDS.lock)}</legend>
      ${checkbox(text(WORDS.all), chosen.lock.includes('all'), (on) => choose({ lock: on ? ['all'] : [] }))}
      ${entry.params.map(({ key, label }) => checkbox(text(label, key), isLocked(key), (on) => lock(key, on)))}
    </fieldset>
    <details ?open=${settings.hide.length > 0}>
      <summary>${text(WORDS.hide)}</summary>
      <fieldset class="options" aria-label=${text(WORDS.hide)}>
        ${entry.params.map(({ key, label }) => hideBox(key, label))}
        ${Object.entries(parts).map(([name, { label }]) => hideBox(name, label))}
      </fieldset>
      <div class="advice">${losesPlot ? '' : plotAdvice}</div>
    </details>
    <div class="advice" role="status" tabindex="-1">
      ${losesPlot ? plotAdvice : ''}
      ${chosen.paused && !isShown('transport') ? html`<p>${text(WORDS.still)}</p>` : ''}
      ${hidesValues ? html`<p>${text(WORDS.obfuscated)}</p>` : ''}
      ${chosen.lock.length > 0 || hidesValues ? lockAdvice : ''}
    </div>`;
}
