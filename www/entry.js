// The types of an entry in lab.js. They are all that the element and the runtime know about an
// experiment.

/** @import { Frame, Grab } from './runtime/wasm.js' */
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
 * @property {Text} [shortName] For under its picture in lab.html, if its name is too long.
 * @property {Text} note
 * @property {readonly Param[]} params
 * @property {readonly string[]} [live] Keys that `retune` can change without restarting the run.
 * @property {string} [stepKey] The parameter that the error names when a run blows up.
 * @property {Record<string, string>} [columns] The CSV's headings, by their keys in the state.
 * @property {number} stillAt A representative time, in seconds, for still pictures.
 * @property {boolean} [creatable] Whether `PendulumLab.create` accepts it.
 * @property {Record<string, Call>} [calls] The methods that it adds to `PendulumLab`.
 * @property {Record<string, MakeTable>} [tables] The data behind its picture, by the names that
 *   the command's `--table` takes.
 * @property {View} view
 * @property {(values: Values, earlier?: Background) => Simulation} make
 */

/**
 * @typedef {Record<string, (number | string)[]>} Table Columns, by their headings.
 * @typedef {(values: Values, task: TaskContext, earlier?: Background) => Promise<Table>} MakeTable
 *   It may reuse the work of an earlier background.
 */

/**
 * @typedef {object} Simulation Unsupported methods are omitted. Times are seconds from the start.
 * @property {Handle} handle
 * @property {(time: number) => boolean} step Advances to that time. Returns false if it blew up.
 * @property {(stage: Stage, values: Values) => void} draw
 * @property {number} [pendulums] How many pendulums it simulates, if not one.
 * @property {boolean} [idle] Whether nothing would move if it played.
 * @property {number} [period] The time after which its picture repeats exactly, if it does.
 * @property {() => Float64Array} [motion] x and y of each bob's velocity, then of its acceleration.
 * @property {() => boolean} [prepare] Does one slice of what must be computed before the first step.
 *   Returns true once that is done, and throws a `LabError` if there is nothing to run.
 * @property {(time: number) => boolean} [skip] A faster `step` that records nothing for drawing.
 * @property {(time: number) => void} [seek] Jumps to shortly before that time, even backwards.
 * @property {(bob: number) => Grab} [grab]
 * @property {(values: Values) => void} [retune]
 * @property {() => Background} [background]
 */

/**
 * @typedef {object} Handle The members that every handle in crate/wasm has.
 * @property {number} time
 * @property {number} stepSize
 * @property {number} steps
 * @property {LabState} state
 * @property {() => Frame} render
 * @property {() => void} free
 */

/**
 * @typedef {object} Background A picture that takes a while to compute.
 * @property {(task: TaskContext, pixels: number) => Promise<void>} fill Resumes after an abort.
 * @property {Problem} [problem]
 */

/**
 * @typedef {object} View An experiment's interaction, texts and panels.
 * @property {Text} alt A description for screen readers.
 * @property {{ mouse: Text, touch: Text, keys?: Text, paused?: { mouse: Text, touch: Text } }} hint
 *   With `keys`, the canvas can take the keyboard focus.
 * @property {(pointing: Pointing) => void} listen
 * @property {string} touchAction The stage's CSS `touch-action`, away from the bobs.
 * @property {readonly string[]} pointerParams The parameters that a pointer sets.
 * @property {readonly Bob[]} [bobs] The bobs that can be dragged.
 * @property {(typeof Panel)[]} [underStage] These are shown whatever the settings say.
 * @property {(typeof Panel)[]} [aboveTransport]
 * @property {(typeof Panel)[]} [belowTransport]
 * @property {(typeof Panel)[]} [instruments] The `open` setting accepts their ids.
 * @property {Record<string, Text>} [showGroups] The names that it adds to the `show` setting, with
 *   their labels in the Share dialog. A panel joins a group with its static `show`.
 * @property {Record<string, Hideable>} [hideable] The parts that it adds to the `hide` setting.
 * @property {Record<string, Text>} [plots] The plots that the `plot` setting accepts. The first is
 *   the default.
 * @property {(figure: Figure) => Problem | undefined} [warning]
 * @property {(figure: Figure) => void} [observe] Called before each update of the panels.
 * @property {(figure: Figure) => Partial<import('./core/settings.js').Settings>} [shared] What its
 *   instruments show, as the settings that would show the same.
 * @property {(stage: Stage, values: Values) => number} [detail] The background's resolution, in
 *   pixels per side.
 * @property {(background: Background) => import('./canvas/picture.js').Picture} [picture] For
 *   saving as a PNG.
 *
 * @typedef {object} Hideable
 * @property {Text} label
 * @property {string[]} [alsoHides] The panels, controls, readouts and plots that are hidden with
 *   it.
 * @property {boolean} [revealsParams] If so, it is hidden along with any parameter.
 * @property {Text} [name] The figure's title while it is hidden.
 * @property {Text} [note] The figure's caption while it is hidden.
 * @property {Text} [alt] The figure's description while it is hidden.
 *
 * @typedef {{ label: Text, key: string, angle: keyof LabState }} Bob `key` names its starting
 *   angle.
 *
 * @typedef {object} Pointing What a view needs in order to handle pointer input.
 * @property {HTMLElement} surface The box around the canvas and the bobs' handles.
 * @property {Stage} stage
 * @property {Figure} figure
 * @property {AbortSignal} signal
 */

/**
 * @typedef {object} Call
 * @property {string[]} options The keys that it accepts, besides `signal`.
 * @property {string[]} [autoParams] Parameters that it chooses itself, unless the caller sets them.
 * @property {string[]} [unsupported] Parameters that it refuses unless they have their defaults.
 * @property {(values: Values, options: Options, entry: Entry, given: Record<string, unknown>) => unknown} run
 *   `given` is the parameters as the caller wrote them.
 *
 * @typedef {Record<string, unknown> & { signal?: AbortSignal }} Options
 */

export {};
