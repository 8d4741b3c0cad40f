// The one description of what a figure offers. A link's settings give it, and a page may refine it.

import { afterHiding } from '../core/hiding.js';
import { ExtrasPanel } from './panels/extras.js';
import { GuessesPanel } from './panels/guesses.js';
import { InstrumentsPanel } from './panels/instruments.js';
import { ParamsPanel } from './panels/params.js';
import { TransportPanel } from './panels/transport.js';

/** @import { Text } from '../core/language.js' */
/** @import { Panel } from './panel.js' */

/**
 * @typedef {object} Offer
 * @property {readonly string[]} show The names in `show` that are in force.
 * @property {(typeof Panel)[]} panels The controls, from the top.
 * @property {(typeof Panel)[]} instruments
 * @property {string[]} params The keys that have a control.
 * @property {string[]} folded Those of them that are behind “More settings”.
 * @property {string[]} locked
 * @property {string[]} hidden The keys whose values are for the reader to find. They are locked too.
 * @property {readonly string[]} hide The names in `hide`, and of all that goes with them.
 * @property {Text} name
 * @property {Text} note
 * @property {Text} alt
 * @property {import('../core/params.js').Values} [usual] Values that the page explains, and that need no mention.
 * @property {string[]} [readouts] Their names, if not all.
 * @property {string} plot The plot to show first.
 * @property {boolean} warns Whether it says when a run has stopped being true to the physics.
 * @property {boolean} compact With no caption, and every instrument unfolded and cut to its result.
 */

/**
 * @param {import('../entry.js').Entry} entry
 * @param {import('../core/settings.js').Settings} settings
 * @param {readonly string[]} show The setting of that name, as a full list.
 * @returns {Offer}
 */
export function offerOf(entry, { lock, hide: asked, open, plot }, show) {
  const { params, view } = entry;
  const { hide, ...words } = afterHiding(entry, asked);
  const { aboveTransport = [], belowTransport = [], instruments = [] } = view;
  const shown = (/** @type {typeof Panel} */ panel) =>
    (!panel.show || show.includes(panel.show)) && !hide.includes(panel.id);
  const keysOf = (/** @type {typeof params} */ rows) => rows.map(({ key }) => key);
  const controlled = params.filter(
    (param) => (!('range' in param) || param.slider) && !hide.includes(param.key),
  );
  // The instrument that a figure opens on must not be out of sight, below the sliders.
  const settingUp = open
    ? [GuessesPanel, InstrumentsPanel, ParamsPanel, ExtrasPanel]
    : [GuessesPanel, ParamsPanel, ExtrasPanel, InstrumentsPanel];
  return {
    show,
    hide,
    ...words,
    plot,
    panels: [...aboveTransport, TransportPanel, ...belowTransport, ...settingUp].filter(shown),
    instruments: instruments.filter(shown),
    params: keysOf(controlled),
    folded: keysOf(controlled.filter(({ folded }) => folded)),
    locked: keysOf(params).filter(
      (key) => lock.includes('all') || [...lock, ...asked].includes(key),
    ),
    hidden: keysOf(params).filter((key) => asked.includes(key)),
    warns: true,
    compact: false,
  };
}
