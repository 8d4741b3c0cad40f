// Draws very many small dots by setting pixels, which is much faster than filling each as a shape.

/**
 * @typedef {object} DotGroup
 * @property {ArrayLike<number>} x
 * @property {ArrayLike<number>} y
 * @property {number} size
 * @property {string} colour
 */

/**
 * @param {CanvasRenderingContext2D} context It may be translated and scaled, but not rotated.
 * @param {DotGroup[]} groups
 * @param {(value: number) => number} toX
 * @param {(value: number) => number} toY
 */
export function drawDenseDots(context, groups, toX, toY) {
  const { width, height } = context.canvas;
  const { a: scale, e: left, f: top } = context.getTransform();
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const sheet = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  // Converts each CSS colour to a pixel value, by painting it and reading it back.
  for (const [i, { colour }] of groups.entries())
    Object.assign(sheet, { fillStyle: colour }).fillRect(i, 0, 1, 1);
  const inks = new Uint32Array(sheet.getImageData(0, 0, groups.length, 1).data.buffer);

  const image = sheet.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (const [group, { x, y, size }] of groups.entries()) {
    const [side, ink] = [Math.max(1, Math.round(size * scale)), inks[group]];
    for (let i = 0; i < x.length; i++) {
      const column = Math.round(left + scale * toX(x[i]) - side / 2);
      const row = Math.round(top + scale * toY(y[i]) - side / 2);
      for (let at = row * width + column, end = at + side * width; at < end; at += width)
        for (let across = 0; across < side; across++) pixels[at + across] = ink;
    }
  }
  sheet.putImageData(image, 0, 0);
  context.drawImage(canvas, -left / scale, -top / scale, width / scale, height / scale);
}
