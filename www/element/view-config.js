// Which panels and controls a figure shows. It follows from the settings, and a page may adjust it.

import { applyHide } from '../core/hiding.js';
import { ExtrasPanel } from './panels/extras.js';
import { GuessesPanel } from './panels/guesses.js';
import { InstrumentsPanel } from './panels/instruments.js';
import { ParamsPanel } from './panels/params.js';
import { TransportPanel } from './panels/transport.js';

/** @import { Text } from '../core/language.js' */
/** @import { Panel } from './panel.js' */

/**
 * @typedef {object} ViewConfig
 * @property {readonly string[]} show The names in the `show` setting, or all of them.
 * @property {(typeof Panel)[]} panels The panels beside or under the stage, from top to bottom.
 * @property {(typeof Panel)[]} instruments
 * @property {string[]} params The keys that have a control.
 * @property {string[]} folded The keys whose controls are under “More settings”.
 * @property {string[]} locked
 * @property {string[]} hiddenParams Locked keys whose values the reader must work out.
 * @property {readonly string[]} hide The names in `hide`, and everything that depends on them.
 * @property {Text} name
 * @property {Text} note
 * @property {Text} alt
 * @property {import('../core/params.js').Values} [explainedValues] Values that the page's text
 *   explains, so the stage need not name them.
 * @property {string[]} [readouts] Which readouts to show, if not all.
 * @property {string} plot The plot to show first.
 * @property {boolean} showsWarnings Whether to warn when a run has become inaccurate.
 * @property {boolean} [scrollsOnBobs] If so, a finger picks up a bob only by starting sideways.
 * @property {boolean} compact If so, there is no caption, and instruments are unfolded and show
 *   only results.
 */

/**
 * @param {import('../entry.js').Entry} entry
 * @param {import('../core/settings.js').Settings} settings
 * @param {readonly string[]} show The setting of that name, as a full list.
 * @returns {ViewConfig}
 */
export function viewConfigOf(entry, { lock, hide: asked, open, plot }, show) {
  const { params, view } = entry;
  const { hide, ...words } = applyHide(entry, asked);
  const { aboveTransport = [], belowTransport = [], instruments = [] } = view;
  const shown = (/** @type {typeof Panel} */ panel) =>
    (!panel.show || show.includes(panel.show)) && !hide.includes(panel.id);
  const keysOf = (/** @type {typeof params} */ rows) => rows.map(({ key }) => key);
  const controlled = params.filter(
    (param) => (!('range' in param) || param.slider) && !hide.includes(param.key),
  );
  // An instrument that starts unfolded goes above the sliders, where it will be seen.
  const setUpPanels = open
    ? [GuessesPanel, InstrumentsPanel, ParamsPanel, ExtrasPanel]
    : [GuessesPanel, ParamsPanel, ExtrasPanel, InstrumentsPanel];
  return {
    show,
    hide,
    ...words,
    plot,
    panels: [...aboveTransport, TransportPanel, ...belowTransport, ...setUpPanels].filter(shown),
    instruments: instruments.filter(shown),
    params: keysOf(controlled),
    folded: keysOf(controlled.filter(({ folded }) => folded)),
    locked: keysOf(params).filter(
      (key) => lock.includes('all') || [...lock, ...asked].includes(key),
    ),
    hiddenParams: keysOf(params).filter((key) => asked.includes(key)),
    showsWarnings: true,
    compact: false,
  };
}
