// Perceptual colour scales. Their stops are even steps in OKLCH.

export const SHADES = 256;

/**
 * @param {number[]} stops As 0xRRGGBB.
 * @returns {Uint8Array} RGBA pixels, from one end to the other.
 */
function scaleOf(stops) {
  return new Uint8Array(4 * SHADES).map((_, at) => {
    if (at % 4 === 3) return 255;
    const place = ((at >> 2) / SHADES) * (stops.length - 1);
    const [from, to] = [0, 1].map(
      (next) => (stops[Math.floor(place) + next] >> (16 - 8 * (at % 4))) & 255,
    );
    return Math.round(from + (to - from) * (place % 1));
  });
}

/** From light to dark, so that it reads in grey and to every kind of colour vision. */
// biome-ignore format: one row
export const TIME_SCALE = scaleOf([0xfaed9e, 0xfec660, 0xfc9b49, 0xf07051, 0xd44d6c, 0xa73c80, 0x753188, 0x42297d, 0x192159]);

/** Of one lightness, which stands out from a light page and a dark one. */
export const ROW_SCALE = scaleOf([
  0x009e98, 0x1294cc, 0x6d7cee, 0xb35ed6, 0xdb4b8f, 0xdc5a3a, 0xb87b00,
]);

/**
 * @param {Uint8Array} scale
 * @param {number} share From 0 to 1.
 */
export function colourAt(scale, share) {
  const at = 4 * Math.round(share * (SHADES - 1));
  return `rgb(${scale.subarray(at, at + 3).join()})`;
}
