// Keeps a canvas showing the frame of a film that was last asked for, as soon as it is decoded.

/** @import { DrawableFilm, Reader } from '../../../film/decoders.js' */
/** @typedef {{ x: number, y: number, width: number, height: number }} Region In the film's pixels. */

const MAX_SIDE = 1280;

export class Projector {
  canvas = document.createElement('canvas');
  /** @type {number | undefined} The frame that the canvas shows. */
  row;
  /** @type {number | undefined} */
  #wanted;
  #isBusy = false;
  /** @type {Reader | undefined} */
  #reader;
  #onShown;

  /**
   * @param {DrawableFilm} film
   * @param {Region} region The part of the picture to show.
   * @param {() => void} onShown
   */
  constructor(film, region, onShown) {
    this.film = film;
    this.region = region;
    this.#onShown = onShown;
    const scale = MAX_SIDE / Math.max(MAX_SIDE, region.width, region.height);
    this.canvas.width = Math.round(region.width * scale);
    this.canvas.height = Math.round(region.height * scale);
  }

  /** @param {number} row Of those that are asked for while it is busy, it shows only the last. */
  async show(row) {
    this.#wanted = row;
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.#wanted !== undefined && this.#wanted !== this.row) {
      this.#reader ??= this.film.reader();
      const [reader, wanted] = [this.#reader, this.#wanted];
      // A frame that cannot be decoded is shown blank.
      const picture = await reader.read(wanted).catch(() => undefined);
      if (reader !== this.#reader) continue;
      await this.#paint(picture);
      this.row = wanted;
      this.#onShown();
    }
    this.#isBusy = false;
  }

  /** Frees the decoder, until the next frame is asked for. */
  rest() {
    this.#reader?.close();
    this.#reader = this.#wanted = undefined;
  }

  /** @param {import('../../../film/decoders.js').Picture} [picture] */
  async #paint(picture) {
    const { canvas, region, film } = this;
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    const scale = canvas.width / region.width;
    context.setTransform(scale, 0, 0, scale, -scale * region.x, -scale * region.y);
    if (picture) await picture.draw(context, film.width, film.height);
    else context.clearRect(0, 0, film.width, film.height);
  }
}
