// <pendulum-lab-preview>: the frame that is being tracked, and the arms that were found in it.

import { html } from 'lit';
import { translate } from '../../../core/language.js';
import { CanvasWidget } from '../../../widgets/canvas-widget.js';
import { define } from '../../../widgets/widget.js';
import { drawLine, drawRings, INK } from './ink.js';
import { FILM_WORDS as WORDS } from './words.js';

class PreviewWidget extends CanvasWidget {
  /** @override */
  static properties = { size: { attribute: false }, preview: { attribute: false } };

  #picture = document.createElement('canvas');

  constructor() {
    super();
    /** The film's. */
    this.size = { width: 1, height: 1 };
    /** @type {import('../../../film/types.js').Preview | undefined} */
    this.preview = undefined;
  }

  /** @override */
  render() {
    return html`<figure class="screen"><canvas role="img" aria-label=${translate(WORDS.trackedAlt, this.locale)}></canvas>${this.swatch}</figure>`;
  }

  /** @override */
  updated() {
    this.style.setProperty('--aspect', String(this.size.width / this.size.height));
    super.updated();
  }

  /** @override @param {import('../../../canvas/stage.js').Stage} stage */
  draw(stage) {
    if (!this.preview) return;
    const { pixels, width, height, pose = [] } = this.preview;
    Object.assign(this.#picture, { width, height });
    this.#picture.getContext('2d')?.putImageData(new ImageData(pixels, width, height), 0, 0);
    stage.context.drawImage(this.#picture, 0, 0, stage.width, stage.height);
    stage.scale = stage.width / this.size.width;
    drawLine(stage, pose, INK.track, 1.5);
    drawRings(stage, pose, INK.track, 6);
  }
}

define('preview', PreviewWidget);
