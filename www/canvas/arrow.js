// An arrow with a letter at its head.

const HEAD = { length: 9, halfWidth: 4 };

/**
 * @param {import('./stage.js').Stage} stage
 * @param {number[]} from x and y, in the model's units.
 * @param {number[]} vector In the same units.
 * @param {string} colour
 * @param {string} letter
 */
export function drawArrow({ context, scale }, from, vector, colour, letter) {
  const [x, y, dx, dy] = [...from, ...vector].map((units) => units * scale);
  const length = Math.hypot(dx, dy);
  if (length < HEAD.length) return;
  /** @type {(along: number, across?: number) => [number, number]} */
  const at = (along, across = 0) => [
    x + (along * dx - across * dy) / length,
    y + (along * dy + across * dx) / length,
  ];
  const neck = length - HEAD.length;

  context.save();
  Object.assign(context, { globalAlpha: 1, lineWidth: 2, strokeStyle: colour, fillStyle: colour });
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(...at(neck));
  context.stroke();
  context.beginPath();
  context.moveTo(...at(length));
  context.lineTo(...at(neck, HEAD.halfWidth));
  context.lineTo(...at(neck, -HEAD.halfWidth));
  context.fill();
  Object.assign(context, {
    font: 'italic 15px serif',
    textAlign: 'center',
    textBaseline: 'middle',
  });
  context.fillText(letter, ...at(length + 8));
  context.restore();
}
