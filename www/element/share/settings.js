// The settings of a shared figure: what is on screen, and over that the Share dialog's choices.

import { applyHide } from '../../core/hiding.js';
import { keptOpen } from '../panels/instruments.js';

/** @import { Settings } from '../../core/settings.js' */
/** @import { Figure } from '../figure.js' */

/**
 * The settings that would show a figure as it is now.
 * @param {Figure} figure
 * @returns {Settings}
 */
export function settingsOnScreen(figure) {
  const { settings, linkedSettings, pausedAt, run, entry } = figure;
  const { open } = keptOpen(figure);
  const ids = openable(figure, settings).map(({ id }) => id);
  return {
    ...linkedSettings,
    ...entry.view.shared?.(figure),
    runto: settings.paused && run.replays ? Number(pausedAt.toFixed(6)) : linkedSettings.runto,
    open: ids.filter((id) => open.includes(id)).join(),
  };
}

/**
 * The instruments that a figure would have with these settings.
 * @param {Figure} figure
 * @param {Settings} settings
 */
export function openable({ entry }, { show, hide }) {
  const hidden = applyHide(entry, hide).hide;
  return (entry.view.instruments ?? []).filter(
    (each) => (show?.includes(each.show) ?? true) && !hidden.includes(each.id),
  );
}

/**
 * Leaves out whatever belongs to a part that these settings hide or do not show.
 * @param {Figure} figure
 * @param {Settings} settings
 * @returns {Settings}
 */
export function withoutUnseen(figure, settings) {
  const { hide } = applyHide(figure.entry, settings.hide);
  const ids = openable(figure, settings).map(({ id }) => id);
  const hasPlot = (/** @type {string} */ name) => ids.includes('plots') && !hide.includes(name);
  return {
    ...settings,
    open: ids.filter((id) => settings.open.split(',').includes(id)).join(),
    plot: hasPlot(settings.plot) ? settings.plot : '',
    truemotion: settings.truemotion && ids.includes('horizon'),
    fitrange: hasPlot('gap') ? settings.fitrange : '',
    partings: hasPlot('partings') ? settings.partings : '',
  };
}
