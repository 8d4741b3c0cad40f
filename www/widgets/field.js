// Text and number fields. Refused text stays in its field, beside the reason, to be corrected.

import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { exact } from '../core/format.js';
import { translate } from '../core/language.js';
import { readTyped } from '../core/params.js';
import { fieldsIn } from './drafts.js';
import { focusInView } from './scroll.js';
import { notice } from './templates.js';
import { define, Widget } from './widget.js';

/** @import { Locale } from '../core/language.js' */
/** @import { NumberParam, Parsed } from '../core/params.js' */
/** @import { Problem } from '../core/problems.js' */
/** @typedef {{ target: HTMLInputElement }} InputEvent */

/**
 * @typedef {object} FieldOptions
 * @property {string} name
 * @property {string} [id] By default, its name.
 * @property {string} [placeholder]
 * @property {boolean} [disabled]
 * @property {() => void} [onEnter] Called when Enter is pressed and the text is accepted.
 *
 * @typedef {object} FieldContent
 * @property {number | string | undefined} value
 * @property {(text: string) => Problem | undefined} commit Returns the reason if it refuses the text.
 * @property {string} [unit] Shown after a number. Without it, the field is a wide one for text.
 * @property {boolean} [required] Whether `reportValidity` also commits a field that was left empty.
 * @property {unknown} [revision] Uncommitted text is discarded when this or the value changes.
 *
 * @typedef {FieldOptions & FieldContent & { locale: Locale }} Field
 */

/** @type {(field: FieldOptions & FieldContent, locale: Locale) => unknown} A field with no label. */
export const textField = (field, locale) =>
  html`<pendulum-lab-field .field=${{ ...field, locale }}></pendulum-lab-field>`;

/**
 * @typedef {object} NumberContent
 * @property {Omit<NumberParam, 'default'>} quantity Its label, unit and range.
 * @property {number | undefined} value
 * @property {(value: number | undefined) => unknown} commit Called with each new valid value.
 * @property {boolean} [optional] Whether it may be emptied, which commits `undefined`.
 * @property {(text: string) => Parsed<number | string>} [parse] Replaces the usual parser.
 */

/**
 * A label and a field that checks its number as the lab's parameters are checked.
 * @param {FieldOptions & NumberContent} field
 * @param {Locale} locale
 */
export function numberField({ quantity, commit, optional, parse, ...field }, locale) {
  const { name, id = name } = field;
  const { label, unit = '' } = quantity;
  parse ??= (text) => readTyped({ ...quantity, default: 0 }, text, locale);
  /** @param {string} text */
  const commitText = (text) => {
    const { value, problem } = optional && !text.trim() ? {} : parse(text);
    if (!problem && value !== field.value) commit(/** @type {number | undefined} */ (value));
    return problem;
  };
  return html`<label id="${id}-label" for=${id}>${label && translate(label, locale)}</label>
    ${textField({ ...field, unit, required: !optional, commit: commitText }, locale)}`;
}

/**
 * Commits the text of every field in a container, and takes the reader to the first that refuses.
 * Call it before running or saving: on an iPhone, a field keeps the focus when a button is pressed.
 * @param {ParentNode} container
 * @returns {boolean} Whether all are valid.
 */
export const reportValidity = (container) =>
  fieldsIn(container).every((field) => field.reportValidity());

export class FieldWidget extends Widget {
  /** @override */
  static properties = { field: { attribute: false }, draft: { state: true } };

  constructor() {
    super();
    this.field = /** @type {Field} */ ({});
    /** @type {{ text: string, basis: string, problem?: Problem, refused?: string } | undefined} Uncommitted text. */
    this.draft = undefined;
  }

  /** What a draft was typed over. */
  get #basis() {
    return `${this.field.value} ${this.field.revision}`;
  }

  /** @override */
  willUpdate() {
    if (this.draft?.basis !== this.#basis) this.draft = undefined;
  }

  /** @override */
  render() {
    const { name, id = name, value = '', unit, placeholder, disabled, locale } = this.field;
    const text = typeof value === 'number' ? exact(value, locale) : value;
    const rounded = !this.draft && typeof value === 'number' && shortened(value, locale);
    const problem = this.draft?.problem;
    const described = [unit && `${id}-unit`, problem && `${id}-problem`].filter(Boolean);
    // It is not type="number", which misreads 0,001, takes no unit, and has no minus key on iOS.
    return html`<span class=${unit === undefined ? 'wide-field' : 'field'} data-rounded=${rounded || nothing}
        ><input
          type="text"
          id=${id}
          name=${name}
          placeholder=${placeholder ?? nothing}
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          enterkeyhint="done"
          aria-invalid=${problem ? 'true' : nothing}
          aria-describedby=${described.join(' ') || nothing}
          .value=${live(this.draft?.text ?? text)}
          ?disabled=${disabled}
          @input=${this.#onInput}
          @change=${(/** @type {InputEvent} */ e) => this.#commit(e.target.value)}
          @blur=${() => this.#commit()}
          @keydown=${this.#onKey}
        />${unit === undefined ? '' : html`<span class="unit" id="${id}-unit">${unit}</span>`}</span
      >${notice(problem, locale, `${id}-problem`)}`;
  }

  reportValidity() {
    const isMissing = this.field.required && this.field.value === undefined;
    this.#commit(this.draft?.text ?? (isMissing ? '' : undefined));
    if (!this.draft) return true;
    this.closest('details')?.toggleAttribute('open', true);
    focusInView(this.querySelector('input'));
    this.reveal('.notice');
    return false;
  }

  /** @param {import('./drafts.js').Draft} draft */
  restore({ text, refused, focused }) {
    if (this.draft) return;
    this.draft = { text, basis: this.#basis };
    if (refused) this.#commit();
    // The focus is not taken from a frame's host, nor from wherever the reader has put it since.
    if (focused && window.parent === window && document.activeElement === document.body)
      this.querySelector('input')?.focus({ preventScroll: true });
  }

  /** @param {InputEvent} event */
  #onInput({ target }) {
    this.draft = { ...this.draft, text: target.value, basis: this.#basis };
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key }) {
    if (key === 'Escape') this.draft = undefined;
    if (key === 'Enter' && this.reportValidity()) this.field.onEnter?.();
  }

  #commit(text = this.draft?.text) {
    // Enter, change and blur can all fire for the same text, which should be refused only once.
    if (text === undefined || text === this.draft?.refused) return;
    const problem = this.field.commit(text);
    this.draft = problem && { text, basis: this.#basis, problem, refused: text };
  }
}

define('field', FieldWidget);

/**
 * A long number that was clipped by its field could lose its sign or exponent. So while the field
 * has no focus, this text is shown over it in smaller type. A short number needs none.
 * @type {(value: number, locale: Locale) => string | undefined}
 */
function shortened(value, locale) {
  const text = exact(value, locale);
  if (text.length <= 7) return text.length === 7 ? text : undefined;
  return `≈${exact(Number(value.toPrecision(Math.abs(value) < 0.01 ? 2 : 5)), locale)}`;
}
