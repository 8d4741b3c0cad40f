// The Clip instrument, which saves a stretch of the run as a GIF or a video.

import { html } from 'lit';
import { exact, seconds } from '../../core/format.js';
import { MAX_SECONDS } from '../../core/settings.js';
import { saveClip } from '../../widgets/saved-file.js';
import { notice, optionsOf, select } from '../../widgets/templates.js';
import { define } from '../../widgets/widget.js';
import { ExportPanel } from '../panels/export.js';
import { secondsField } from '../seconds-field.js';
import { GIF } from './gif.js';
import { recordClip, spanProblem } from './record.js';
import { VIDEO } from './video.js';
import { CLIP_WORDS as WORDS } from './words.js';

const USUAL_SECONDS = 10;

export class ClipPanel extends ExportPanel {
  /** @override */
  static id = 'clip';
  /** @override */
  static label = WORDS.clip;

  get #kept() {
    const { settings, run, entry } = this.figure;
    // It starts just before the run's result, or else is centred on the entry's telling moment.
    const { partedAt } = run.state;
    const usual = partedAt ? partedAt - 1 : entry.stillAt - USUAL_SECONDS / 2;
    const from = settings.loop ? settings.runto : Math.max(0, Math.floor(usual));
    const initial = { from, format: /** @type {'gif' | 'video'} */ ('gif') };
    // Until it is typed, the end follows the start.
    const start = this.figure.kept('clip', initial).from;
    const to = settings.loop > start ? settings.loop : start + USUAL_SECONDS;
    return this.figure.kept('clip', { ...initial, to });
  }

  /** @returns {import('./record.js').Span} */
  get #span() {
    const [{ speed }, { period }] = [this.figure.settings, this.figure.run.simulation];
    const { from, to } = period ? { from: 0, to: period } : this.#kept;
    return { from, to, speed };
  }

  get #format() {
    return this.#kept.format === 'video' && 'VideoEncoder' in globalThis ? VIDEO : GIF;
  }

  /**
   * @override
   * @param {import('../../runtime/slices.js').TaskContext} task
   */
  async save(task) {
    const [{ entry, config }, format] = [this.figure, this.#format];
    const clip = await recordClip(this.figure, this.#span, format, task);
    task.signal?.throwIfAborted();
    return saveClip(entry.id, format.extension, clip, this.text(config.alt));
  }

  /** @override */
  ask() {
    if (spanProblem(this.#span)) this.reveal('.notice');
    else super.ask();
  }

  /** @override */
  render() {
    const [kept, span, { locale }] = [this.#kept, this.#span, this];
    const times = /** @type {const} */ (['from', 'to']).map((key) =>
      secondsField(
        kept,
        { key, id: `clip-${key}`, label: WORDS[key], range: [0, MAX_SECONDS] },
        locale,
      ),
    );
    const formats = select({
      name: 'clip-format',
      label: this.text(WORDS.format),
      options: optionsOf({ gif: WORDS.gif, video: WORDS.video }, locale),
      value: kept.format,
      commit: (format) => (kept.format = format),
    });
    const refusal = spanProblem(span);
    const length = this.text(WORDS.length, {
      speed: `${exact(span.speed, locale)}×`,
      length: seconds((span.to - span.from) / span.speed, locale, 1),
    });
    return html`${this.figure.run.simulation.period ? html`<p>${this.text(WORDS.period)}</p>` : times}
      ${'VideoEncoder' in globalThis ? html`<div class="row">${formats}</div>` : ''}
      ${refusal ? notice(refusal, locale) : html`<p>${length}</p>`}
      ${this.buttons({ clip: WORDS.save })}`;
  }
}

define('clip', ClipPanel);
