// The shape of an entry in lab.js.

/** @import { Text } from '../core/language.js' */
/** @import { Values } from '../core/params.js' */

/** @import { Experiment } from '../engine/run.js' */
/** @import { Backdrop, View } from '../view/stage.js' */

/**
 * @typedef {object} Exhibit
 * @property {string} id Its name in links and attributes.
 * @property {Text} name
 * @property {Text} note
 * @property {number} stillAt A telling moment, in seconds, for a picture that must not move.
 * @property {View} view
 * @property {readonly import('./instruments/instruments.js').InstrumentName[]} [instruments]
 * @property {(values: Values, earlier?: Backdrop) => Backdrop} [survey]
 * @property {(values: Values) => boolean} [isIdle] Whether nothing would move if it played.
 * @property {boolean} [counted] Whether its readouts are the time and the count alone.
 *
 * @typedef {Exhibit & Experiment} Entry
 */

/**
 * What the lab runs on. `main.js` puts it together.
 * @typedef {object} Lab
 * @property {readonly Entry[]} experiments
 * @property {() => Promise<void>} startEngine
 * @property {string} [scriptAddress] Where this script came from, and so the lab's other files.
 * @property {boolean} [pageReadsLinks] Whether this is one of the lab's own pages.
 */

export {};
