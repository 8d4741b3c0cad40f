// What an entry in lab.js is. The element and the runtime know an experiment by this alone.

/** @import { Frame, Hand } from './runtime/wasm.js' */
/** @import { Stage } from './canvas/stage.js' */
/** @import { Text } from './core/language.js' */
/** @import { Param, Values } from './core/params.js' */
/** @import { Problem } from './core/problems.js' */
/** @import { Figure } from './element/figure.js' */
/** @import { Panel } from './element/panel.js' */
/** @import { LabState } from './public.js' */
/** @import { TaskContext } from './runtime/slices.js' */

/**
 * @typedef {object} Entry
 * @property {string} id Its name in links and attributes.
 * @property {Text} name
 * @property {Text} note
 * @property {readonly Param[]} params
 * @property {readonly string[]} [live] Keys that `retune` changes with no restart.
 * @property {string} [stepKey] The parameter to blame when a run blows up.
 * @property {Record<string, string>} [columns] The CSV's headings, by their keys in the state.
 * @property {number} stillAt A telling moment, in seconds, for a picture that must not move.
 * @property {boolean} [creatable] Whether `PendulumLab.create` offers it.
 * @property {Record<string, Call>} [calls] What it adds to `PendulumLab`.
 * @property {View} view
 * @property {(values: Values, earlier?: Background) => Simulation} make
 */

/**
 * @typedef {object} Simulation What it cannot do, it lacks. Times are from the start, in seconds.
 * @property {Handle} handle
 * @property {(time: number) => boolean} step Runs on to that time. False if it blew up.
 * @property {(stage: Stage, values: Values) => void} draw
 * @property {number} [pendulums] How many it moves, if not one.
 * @property {boolean} [idle] Whether nothing would move if it played.
 * @property {(time: number) => boolean} [skip] A faster `step`, after which nothing is drawn.
 * @property {(time: number) => void} [seek] Jumps to shortly before that time, even backwards.
 * @property {(bob: number) => Hand} [grab]
 * @property {(values: Values) => void} [retune]
 * @property {() => Background} [background]
 */

/**
 * @typedef {object} Handle What every handle in crate/wasm has.
 * @property {number} time
 * @property {number} stepSize
 * @property {number} steps
 * @property {LabState} state
 * @property {() => Frame} render
 * @property {() => void} free
 */

/**
 * @typedef {object} Background A picture that takes a while to work out.
 * @property {(task: TaskContext, pixels: number) => Promise<void>} fill It carries on after an abort.
 * @property {Problem} [problem]
 */

/**
 * @typedef {object} View How an experiment is handled, and what stands around its picture.
 * @property {Text} alt What it shows, for those who cannot see it.
 * @property {{ mouse: Text, touch: Text, keys?: Text, paused?: { mouse: Text, touch: Text } }} hint
 *   With `keys`, the canvas takes the focus.
 * @property {(pointing: Pointing) => void} listen
 * @property {string} touchAction What a finger may do to the page, away from the bobs.
 * @property {readonly string[]} writes The parameters that a pointer sets.
 * @property {readonly Bob[]} [bobs] Those that can be held.
 * @property {(typeof Panel)[]} [underStage] These are always there.
 * @property {(typeof Panel)[]} [aboveTransport]
 * @property {(typeof Panel)[]} [belowTransport]
 * @property {(typeof Panel)[]} [instruments] The `open` setting accepts their ids.
 * @property {Record<string, Text>} [showGroups] The names that it adds to the `show` setting, with
 *   their labels in the Share dialog. A panel joins a group with its static `show`.
 * @property {Record<string, Hideable>} [hideable] Its own parts that `hide` names.
 * @property {Record<string, Text>} [plots] Those that `plot` names.
 * @property {(figure: Figure) => Problem | undefined} [warning]
 * @property {(figure: Figure) => void} [observe] Called whenever the panels are brought up to date.
 * @property {(stage: Stage) => number} [detail] How many pixels a side its background needs.
 * @property {(background: Background) => import('./canvas/picture.js').Picture} [picture] To save.
 *
 * @typedef {object} Hideable
 * @property {Text} label
 * @property {string[]} [takes] The panels, controls, readouts and plots that go with it.
 * @property {boolean} [revealsParams] If so, the Share dialog hides it along with any parameter.
 * @property {Text} [name] The title without it.
 * @property {Text} [note] The caption without it.
 * @property {Text} [alt] The description without it.
 *
 * @typedef {{ label: Text, key: string, angle: keyof LabState }} Bob `key` is its starting angle.
 *
 * @typedef {object} Pointing What a view listens to, and acts on.
 * @property {HTMLElement} surface The box around the canvas and the bobs' handles.
 * @property {Stage} stage
 * @property {Figure} figure
 * @property {AbortSignal} signal
 */

/**
 * @typedef {object} Call
 * @property {string[]} options Their keys, besides `signal`.
 * @property {string[]} [chooses] Parameters that it picks itself, unless the caller has.
 * @property {string[]} [refuses] Parameters that it cannot honour, except at their defaults.
 * @property {(values: Values, options: Options, entry: Entry, given: Record<string, unknown>) => unknown} run
 *   `given` is the parameters as the caller wrote them.
 *
 * @typedef {Record<string, unknown> & { signal?: AbortSignal }} Options
 */

export {};
