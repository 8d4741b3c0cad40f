// Draws a frame upright.

/** @import { VideoSample } from 'mediabunny' */
/** @typedef {{ rotation: number, flip: boolean }} Turn Clockwise in degrees, and then mirrored. */

/** @type {(context: CanvasRenderingContext2D, image: CanvasImageSource, turn: Turn, width: number, height: number) => void} */
export function drawUpright(context, image, { rotation, flip }, width, height) {
  context.save();
  context.translate(width / 2, height / 2);
  context.scale(flip ? -width : width, height);
  context.rotate((rotation * Math.PI) / 180);
  context.drawImage(image, -0.5, -0.5, 1, 1);
  context.restore();
}

/**
 * Chromium without a GPU caches every `VideoFrame` that is drawn, up to half a gigabyte. So where
 * the browser can give a frame's pixels as RGBA, those are drawn instead.
 */
export class SamplePainter {
  #context = /** @type {CanvasRenderingContext2D} */ (
    document.createElement('canvas').getContext('2d')
  );
  #pixels = new ImageData(1, 1);

  /** @type {(sample: VideoSample, context: CanvasRenderingContext2D, width: number, height: number) => Promise<void>} */
  async draw(sample, context, width, height) {
    const frame = sample.toVideoFrame();
    const isCopied = await this.#copy(frame).catch(() => false);
    drawUpright(context, isCopied ? this.#context.canvas : frame, sample, width, height);
    frame.close();
  }

  /** @param {VideoFrame} frame */
  async #copy(frame) {
    const { width, height } = /** @type {DOMRectReadOnly} */ (frame.visibleRect);
    // Safari would ignore the format, and give YUV.
    const isYuv = /^(I4|NV)/.test(frame.format ?? '');
    if (!isYuv || frame.allocationSize({ format: 'RGBA' }) !== 4 * width * height) return false;
    if (this.#pixels.width !== width || this.#pixels.height !== height) {
      this.#pixels = new ImageData(width, height);
      Object.assign(this.#context.canvas, { width, height });
    }
    await frame.copyTo(this.#pixels.data, { format: 'RGBA' });
    this.#context.putImageData(this.#pixels, 0, 0);
    return true;
  }
}
