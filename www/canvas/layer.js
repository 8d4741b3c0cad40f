// Caches a picture that is slow to draw, so that each frame only has to copy it.

/** @import { Stage } from './stage.js' */

/** @type {WeakMap<Stage, { canvas: HTMLCanvasElement, inputs: unknown[] }>} */
const layers = new WeakMap();

/**
 * Copies the cached picture onto the stage.
 * @param {Stage} stage
 * @param {unknown[]} subject The picture is drawn again when any of these changes.
 * @param {(context: CanvasRenderingContext2D) => void} draw
 */
export function drawLayer(stage, subject, draw) {
  const { context, pixelRatio, palette, locale, canvas: shown } = stage;
  const inputs = [
    ...subject,
    shown.width,
    shown.height,
    pixelRatio,
    stage.textScale,
    stage.restorations,
    locale,
    ...Object.values(palette),
  ];
  const kept = layers.get(stage);
  const canvas = kept?.canvas ?? document.createElement('canvas');
  if (!kept || inputs.some((input, i) => input !== kept.inputs[i])) {
    [canvas.width, canvas.height] = [shown.width, shown.height];
    const layer = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    layer.scale(pixelRatio, pixelRatio);
    draw(layer);
    layers.set(stage, { canvas, inputs });
  }
  context.resetTransform();
  context.globalAlpha = 1;
  context.drawImage(canvas, 0, 0);
  context.scale(pixelRatio, pixelRatio);
}
