// For each hidden parameter, a field that checks the reader's guess.

import { html, nothing } from 'lit';
import { readTyped } from '../../core/params.js';
import { textField } from '../../widgets/field.js';
import { optionsOf, select } from '../../widgets/templates.js';
import { define } from '../../widgets/widget.js';
import { Panel } from '../panel.js';
import { WORDS } from '../words.js';

/** 2%, plus a little so that rounding cannot reject a guess that is exactly 2% off. */
const TOLERANCE = 0.02 + 1e-12;

/** @type {(guess: number | string, value: number | string) => boolean} */
const isClose = (guess, value) =>
  typeof value === 'number'
    ? Math.abs(Number(guess) - value) <= TOLERANCE * Math.abs(value)
    : guess === value;

export class GuessesPanel extends Panel {
  /** @override */
  render() {
    const { entry, config } = this.figure;
    const hidden = entry.params.filter(({ key }) => config.hiddenParams.includes(key));
    return hidden.length === 0 ? nothing : hidden.map((param) => this.#row(param));
  }

  /** @param {import('../../core/params.js').Param} param */
  #row(param) {
    const { key, label } = param;
    const { locale, values } = this.figure;
    const guesses = this.figure.kept('guesses', /** @type {typeof values} */ ({}));
    const guess = guesses[key] ?? '';
    const field = {
      name: key,
      value: guess,
      unit: ('range' in param && param.unit) || '',
      commit(/** @type {string} */ text) {
        const { value, problem } = text.trim() ? readTyped(param, text, locale) : { value: '' };
        if (!problem) guesses[key] = value;
        return problem;
      },
    };
    // It never says “too high”, since the reader could then bisect instead of measuring.
    const [right, wrong] =
      'range' in param
        ? [WORDS.rightGuess, WORDS.wrongGuess]
        : [WORDS.rightChoice, WORDS.wrongChoice];
    const verdict = isClose(guess, values[key]) ? right : wrong;
    const answer =
      'choices' in param
        ? select({ ...field, options: optionsOf(param.choices, locale), value: String(guess) })
        : html`${textField(field, locale)}
            <button @click=${this.figure.ifValid(() => {})}>${this.text(WORDS.check)}</button>`;
    return html`<div class="guess">
      <div class="row">
        <label id="${key}-label" for=${key}>${this.text(WORDS.guess, { name: label ? this.text(label) : key })}</label>
        ${answer}
      </div>
      <p role="status">${this.text(guess === '' ? WORDS.hiddenValue : verdict)}</p>
    </div>`;
  }
}

define('guesses', GuessesPanel);
