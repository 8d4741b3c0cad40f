// Lets a view draw into SVG as if it were a canvas.

/** @param {number[]} coordinates Half pixels look no different, and make the page much smaller. */
const pixels = (...coordinates) => coordinates.map((value) => Math.round(2 * value) / 2).join(' ');

/** As much of a canvas context as the views use. */
export class SvgContext {
  /** @type {string[]} */
  paths = [];
  strokeStyle = '';
  fillStyle = '';
  lineWidth = 1;
  globalAlpha = 1;
  #path = '';
  /** @type {number[][]} The x and y of every point that a path has gone to. */
  points = [];

  /** The picture's origin is on the pivot already. */
  setTransform() {}

  beginPath() {
    this.#path = '';
  }

  /** @type {CanvasPath['moveTo']} */
  moveTo = (x, y) => {
    this.#path += `M${pixels(x, y)}`;
  };

  /** @type {CanvasPath['lineTo']} */
  lineTo = (x, y) => {
    this.points.push([x, y]);
    this.#path += `${this.#path ? 'L' : 'M'}${pixels(x, y)}`;
  };

  /** @type {CanvasPath['bezierCurveTo']} */
  bezierCurveTo = (...coordinates) => {
    this.points.push(coordinates.slice(4));
    this.#path += `C${pixels(...coordinates)}`;
  };

  /** @type {CanvasPath['arc']} Clockwise, and in halves, because SVG has no arc for a whole turn. */
  arc = (x, y, radius, from, to) => {
    const r = radius.toFixed(2);
    const [first, middle, last] = [from, (from + to) / 2, to].map((angle) =>
      [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]
        .map((n) => n.toFixed(2))
        .join(' '),
    );
    this.#path += `${this.#path ? 'L' : 'M'}${first}A${r} ${r} 0 0 1 ${middle}A${r} ${r} 0 0 1 ${last}`;
  };

  closePath() {
    this.#path += 'Z';
  }

  stroke() {
    this.#paint(`fill:none;stroke:${this.strokeStyle};stroke-width:${this.lineWidth}`);
  }

  fill() {
    this.#paint(`fill:${this.fillStyle}`);
  }

  /** @param {string} style */
  #paint(style) {
    const opacity = this.globalAlpha.toFixed(2);
    this.paths.push(`<path style="${style}" opacity="${opacity}" d="${this.#path}"></path>`);
  }
}
