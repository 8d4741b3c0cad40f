// A film whose every frame shows its own number and which way up it is, and how to read that back.
// It runs in Node and in a page.

export const [WIDTH, HEIGHT, FRAMES] = [192, 128, 48];
const BITS = 6;

/** The upright picture's brightness at fractions across and down: bars, and a square at lower left. */
export function brightness(number, u, v) {
  const isLit = v < 0.5 ? (number >> Math.floor(u * BITS)) & 1 : u < 0.4;
  return isLit ? 225 : 30;
}

/** What `shade(u, v)` shows: its number, or −1 if it is not upright. */
function numberIn(shade) {
  if (shade(0.2, 0.8) < 128 || shade(0.8, 0.8) > 128) return -1;
  const bits = Array.from({ length: BITS }, (_, bit) => shade((bit + 0.5) / BITS, 0.2) > 128);
  return bits.reduce((sum, isLit, bit) => sum + (isLit << bit), 0);
}

async function numberOfFrame(frame) {
  const bytes = new Uint8Array(frame.allocationSize());
  const [{ offset, stride }] = await frame.copyTo(bytes);
  const step = /^(RGB|BGR)/.test(frame.format) ? 4 : 1;
  return numberIn((across, down) => {
    let [u, v] = [frame.flip ? 1 - across : across, down];
    for (let turn = 0; turn < frame.rotation; turn += 90) [u, v] = [v, 1 - u];
    return bytes[
      offset + Math.floor(v * frame.height) * stride + Math.floor(u * frame.width) * step
    ];
  });
}

/** The number in each of these rows, as the tracker gets it. */
export async function numbersIn(film, rows = film.times.keys()) {
  const numbers = [];
  for await (const frame of film.frames({ rows: Uint32Array.from(rows), scale: 0.5 }))
    numbers[frame.row] = await numberOfFrame(frame);
  return numbers.filter(() => true);
}

/** The same, as the page draws them. The rows may come in any order. */
export async function numbersDrawn(film, rows) {
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  const [reader, numbers] = [film.reader(), []];
  for (const row of rows) {
    await (await reader.read(row)).draw(context, 100, 100);
    numbers.push(numberIn((u, v) => context.getImageData(100 * u, 100 * v, 1, 1).data[1]));
  }
  reader.close();
  return numbers;
}
