// The canvas, and the one transform between the model's units and the screen.

/** @import { Locale, Text } from '../core/language.js' */
/** @import { Problem } from '../core/problems.js' */
/** @import { Job } from '../engine/measure.js' */
/** @import { Simulation } from '../engine/wasm.js' */
/** @import { Values } from '../core/params.js' */
/** @import { Player } from '../engine/player.js' */
/** @import { Scene } from '../engine/run.js' */
/** @import { Palette } from './palette.js' */

/**
 * @typedef {object} View How an experiment looks and is handled.
 * @property {(stage: Stage, scene: Scene, values: Values, palette: Palette, extras: Extras) => void} draw
 * @property {(grabbable: Grabbable, signal: AbortSignal) => void} listen
 * @property {{ mouse: Text, touch: Text, keys?: Text }} hint
 * @property {Text} alt What it shows, for those who cannot see it.
 * @property {readonly Move[]} [moves] Ways to look elsewhere, each a button and a key.
 * @property {(stage: Stage) => number} [detail] How many pixels a side its survey should have.
 * @property {(survey: Backdrop) => import('./picture.js').Picture} [picture] To save.
 * @property {readonly string[]} writes The parameters that a pointer sets.
 * @property {string} touchAction What a finger may do to the page, away from the bobs.
 * @property {number} margin Pixels around the circle of reach, so that a bob fits too.
 *
 * @typedef {{ icon: string, keys: string[], name: Text, to: (values: Values) => Values }} Move
 *
 * @typedef {object} Backdrop What a section or a map works out in the background.
 * @property {Values} values
 * @property {Problem | undefined} problem
 * @property {(job: Job, pixels: number) => Promise<void>} fill It carries on after an abort.
 *
 * @typedef {object} Extras
 * @property {Locale} locale
 * @property {Simulation} simulation
 * @property {Backdrop} [survey]
 * @property {Float64Array} [truth] x and y of the true pendulum's joint and tip.
 * @property {Float64Array} [horizon] x and y of the place on the trail where the run stops being true.
 *
 * @typedef {object} Grabbable
 * @property {HTMLElement} surface
 * @property {HTMLElement[]} handles
 * @property {Stage} stage
 * @property {Player} player
 * @property {() => void} onMove To call after anything is done to the player.
 * @property {(key: string, text: string) => void} onChange Sets a parameter, and plays.
 * @property {(changes: Values) => void} onLook Moves the view, as far as the locks allow.
 * @property {(problem: Problem) => void} onProblem
 */

// Phones refuse a canvas much larger than this.
const MOST_PIXELS_A_SIDE = 4096;

export class Stage {
  /** In CSS pixels, before any scaling by a parent. */
  width = 0;
  height = 0;
  /** Device pixels in a CSS pixel. */
  pixelRatio = 1;
  /** CSS pixels in one of the model's units. */
  scale = 1;
  /** How often the browser has dropped the picture and given the canvas back. */
  restorations = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  }

  /** Matches the canvas to its box. True if that changed, which wipes the picture. */
  measure() {
    const { canvas } = this;
    const { clientWidth, clientHeight } = canvas;
    const shown = canvas.getBoundingClientRect();
    const longest = Math.max(shown.width, shown.height, 1);
    const density = Math.min(devicePixelRatio, MOST_PIXELS_A_SIDE / longest);
    const [columns, rows] = [shown.width, shown.height].map((side) => Math.round(side * density));

    const sameBox = this.width === clientWidth && this.height === clientHeight;
    if (sameBox && canvas.width === columns && canvas.height === rows) return false;
    [canvas.width, canvas.height] = [columns, rows];
    [this.width, this.height] = [clientWidth, clientHeight];
    this.pixelRatio = clientWidth > 0 ? columns / clientWidth : 1;
    return true;
  }

  /**
   * Clears the canvas, puts the origin on the pivot, and fits the circle of reach.
   * @param {number} reach
   * @param {number} margin
   */
  begin(reach, margin) {
    const { context, canvas, pixelRatio } = this;
    if (!context) throw new Error('no canvas');
    this.scale = Math.max(1, Math.min(this.width, this.height) / 2 - margin) / reach;
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.setTransform(pixelRatio, 0, 0, pixelRatio, canvas.width / 2, canvas.height / 2);
  }

  /**
   * Where a pointer is, from the canvas's corner. It holds under a scaled parent too.
   * @param {{ clientX: number, clientY: number }} pointer
   */
  pixelOf({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const x = ((clientX - box.left) * this.width) / box.width;
    return { x, y: ((clientY - box.top) * this.height) / box.height };
  }

  /**
   * Where a pointer is, in the model's units.
   * @param {{ clientX: number, clientY: number }} pointer
   */
  locate(pointer) {
    const { x, y } = this.pixelOf(pointer);
    return { x: (x - this.width / 2) / this.scale, y: (y - this.height / 2) / this.scale };
  }
}
