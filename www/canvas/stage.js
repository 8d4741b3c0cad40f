// Wraps a canvas: its size, its colours, and the transform from the model's units to the screen.

import { ENGLISH } from '../core/language.js';
import { PRINT, readPalette, readTextScale } from './palette.js';

/** @import { Locale } from '../core/language.js' */

// Phones refuse a canvas much larger than this.
const MAX_PIXELS_PER_SIDE = 4096;
// Labels follow the reader's font size only while the canvas is this wide at their scale.
const MIN_CHART_WIDTH = 260;

/**
 * Whether the browser is skipping an element's layout, as `content-visibility` does off screen.
 * Measuring the element or reading its style would force that layout.
 * @param {Element} element
 */
export const isLayoutSkipped = (element) =>
  element.checkVisibility?.({ contentVisibilityAuto: true }) === false;

export class Stage {
  /** In CSS pixels, before any scaling by a parent. */
  width = 0;
  height = 0;
  /** Device pixels per CSS pixel. */
  pixelRatio = 1;
  /** CSS pixels per unit of the model's length. */
  scale = 1;
  /** How much larger than usual its labels are, to follow the reader's font size. */
  textScale = 1;
  /** How many times the browser has lost and restored the canvas's context. */
  restorations = 0;
  palette = PRINT;
  /** @type {readonly string[]} The parts that must not be drawn. */
  hide = [];
  locale = ENGLISH;
  /** @type {{ x: number, y: number }[]} Where the bobs were last drawn, in the model's units. */
  bobs = [];

  /** A copy of the canvas's width and height, which are slow to read. */
  #pixels = [0, 0];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {CanvasRenderingContext2DSettings} [settings]
   */
  constructor(canvas, settings) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', settings));
  }

  /** The factor for the size of bobs and the width of lines, which are finer on a small stage. */
  get weight() {
    return Math.min(1, 0.4 + Math.min(this.width, this.height) / 600);
  }

  get isEmpty() {
    return this.#pixels.includes(0);
  }

  /**
   * Reads the theme's colours, and resizes the canvas to match its box.
   * @param {Locale} locale
   * @param {number} [pixels] The pixels along its shorter side. By default, the screen's density
   *   decides.
   * @returns {boolean} Whether it must be drawn again.
   */
  measure(locale, pixels) {
    const { canvas } = this;
    this.locale = locale;
    const { clientWidth, clientHeight } = canvas;
    const looks = () => [this.textScale, ...Object.values(this.palette)].join();
    const before = looks();
    this.palette = readPalette(canvas);
    this.textScale = Math.max(1, Math.min(readTextScale(canvas), clientWidth / MIN_CHART_WIDTH));
    const shown = canvas.getBoundingClientRect();
    const longest = Math.max(shown.width, shown.height, 1);
    const wanted = pixels ? pixels / Math.min(shown.width, shown.height) : devicePixelRatio;
    const density = Math.min(wanted, MAX_PIXELS_PER_SIDE / longest);
    const [columns, rows] = [shown.width, shown.height].map((side) => Math.round(side * density));

    this.#pixels = [columns, rows];
    const sameBox = this.width === clientWidth && this.height === clientHeight;
    if (sameBox && canvas.width === columns && canvas.height === rows) return looks() !== before;
    this.resize([clientWidth, clientHeight], [columns, rows]);
    return true;
  }

  /**
   * @param {number[]} size The width and height, in CSS pixels.
   * @param {number[]} pixels The same, in the canvas's own.
   */
  resize(size, pixels) {
    this.#pixels = pixels;
    [this.canvas.width, this.canvas.height] = pixels;
    [this.width, this.height] = size;
    this.pixelRatio = this.width > 0 ? pixels[0] / this.width : 1;
  }

  /** Puts the background behind what has been drawn. In a page, the style sheet does that. */
  fillBehind() {
    const { context, canvas } = this;
    context.save();
    context.resetTransform();
    Object.assign(context, { globalAlpha: 1, globalCompositeOperation: 'destination-over' });
    // A host may have made the surface transparent.
    for (const fillStyle of [this.palette.surface, PRINT.surface])
      Object.assign(context, { fillStyle }).fillRect(0, 0, canvas.width, canvas.height);
    context.restore();
  }

  /** Clears the canvas, and puts the origin in its corner. */
  clear() {
    const { context, pixelRatio, width, height } = this;
    if (!context) throw new Error('no canvas');
    context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    // `width` and `height` are rounded, so the canvas may be a little larger.
    context.clearRect(0, 0, width + 2, height + 2);
  }

  /**
   * Puts the origin on the pivot, and sets the scale so that the circle of reach fits.
   * @param {import('../runtime/wasm.js').Frame} frame
   * @param {number} margin Pixels around that circle, so that a bob fits too.
   */
  fit({ reach, bobs }, margin) {
    const { context, pixelRatio } = this;
    this.scale = Math.max(1, Math.min(this.width, this.height) / 2 - margin) / reach;
    context.setTransform(pixelRatio, 0, 0, pixelRatio, this.#pixels[0] / 2, this.#pixels[1] / 2);
    for (let at = 0; at < bobs.length; at += 2)
      this.bobs[at / 2] = { x: bobs[at], y: bobs[at + 1] };
  }

  /**
   * A pointer's position from the canvas's corner, in CSS pixels. It allows for a scaled parent.
   * @param {{ clientX: number, clientY: number }} pointer
   */
  pixelOf({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const x = ((clientX - box.left) * this.width) / box.width;
    return { x, y: ((clientY - box.top) * this.height) / box.height };
  }

  /**
   * A pointer's position in the model's units.
   * @param {{ clientX: number, clientY: number }} pointer
   */
  locate(pointer) {
    const { x, y } = this.pixelOf(pointer);
    return { x: (x - this.width / 2) / this.scale, y: (y - this.height / 2) / this.scale };
  }
}
