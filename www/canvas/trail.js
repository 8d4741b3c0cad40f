// The tip's fading trail.

const BANDS = 12;
/** The numbers in one cubic Bézier curve: x and y for each of four points. */
const CURVE = 8;

/**
 * Strokes the trail, fading from `opacity` at the tip to nothing.
 * @param {import('./stage.js').Stage} stage
 * @param {Pick<import('../runtime/wasm.js').Frame, 'curves' | 'freshness' | 'bobs'>} frame
 * @param {number} opacity
 * @param {(freshness: number) => void} [style] Called before each band, from old (0) to new (1).
 */
export function strokeTrail({ context, scale }, { curves, freshness, bobs }, opacity, style) {
  /** @type {(at: number) => number} */
  const px = (at) => curves[at] * scale;
  /** @type {(at: number) => void} */
  const trace = (at) =>
    context.bezierCurveTo(px(at + 2), px(at + 3), px(at + 4), px(at + 5), px(at + 6), px(at + 7));
  const [count, tip] = [freshness.length, bobs.length - 2];
  const [tipX, tipY] = [bobs[tip] * scale, bobs[tip + 1] * scale];

  // #region bands
  let curve = 0;
  for (let band = 1; band <= BANDS && curve < count; band++) {
    if (freshness[curve] > band / BANDS) continue;
    context.beginPath();
    context.moveTo(px(CURVE * curve), px(CURVE * curve + 1));
    while (curve < count && freshness[curve] <= band / BANDS) {
      trace(CURVE * curve++);
    }
    if (curve === count) context.lineTo(tipX, tipY);
    context.globalAlpha = (opacity * band) / BANDS;
    style?.(band / BANDS);
    context.stroke();
  }
  // #endregion
}
