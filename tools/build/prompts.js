// <x-predict>, <x-answer> and the phrases: what the article asks its reader to do.

import { experiments } from '../../lab.js';
import { readLink } from '../../www/core/link.js';
import { readParams } from '../../www/core/params.js';
import { LabError } from '../../www/core/problems.js';
import { PAGE_WORDS } from '../../www/page/article/words.js';
import { ToolError } from '../shell.js';
import { inEachLanguage } from './languages.js';

/** @param {Document} document */
export function fillPredictions(document) {
  for (const placeholder of document.querySelectorAll('x-predict')) {
    const [figure, params, at] = ['figure', 'params', 'at'].map((name) =>
      placeholder.getAttribute(name),
    );
    const question = [...placeholder.querySelectorAll('p')].map(
      (text) => `<span lang="${text.getAttribute('lang')}">${text.innerHTML}</span>`,
    );
    const choices = [...placeholder.querySelectorAll('x-choice')].map((choice) => {
      const value = choice.hasAttribute('right') ? 'right' : 'wrong';
      return `<label><input type="radio" name="${figure}" value="${value}">${choice.innerHTML}</label>`;
    });
    const answer = placeholder.querySelector('[right]')?.innerHTML;
    const verdicts = /** @type {const} */ (['right', 'wrong']).map(
      (kind) => `<p class="verdict ${kind}">${inEachLanguage(PAGE_WORDS[kind])} ${answer}.</p>`,
    );
    const explanation = placeholder.parentElement?.querySelector('x-answer');
    if (!explanation)
      throw new ToolError(`index.html: the prediction for "${figure}" has no answer`);
    explanation.outerHTML = `<div aria-live="polite">${verdicts.join('')}</div>
      <details class="answer" data-of="${figure}" data-at="${at}">
        <summary>${inEachLanguage(PAGE_WORDS.answer)}</summary>${explanation.innerHTML}
      </details>`;
    placeholder.outerHTML = `<fieldset class="predict">
      <legend><b>${inEachLanguage(PAGE_WORDS.predict)}:</b> ${question.join('')}</legend>${choices.join('')}
      <button type="button" data-figure="${figure}" data-params="${params}">${inEachLanguage(PAGE_WORDS.findOut)}</button>
    </fieldset>`;
  }
}

/**
 * Checks each phrase, and adds its figure's own parameters to it.
 * @param {Document} document
 */
export function linkPhrases(document) {
  for (const phrase of document.querySelectorAll('[data-params]')) {
    const id = phrase.getAttribute('data-figure') ?? phrase.getAttribute('href')?.slice(1) ?? '';
    const figure = document.getElementById(id);
    const entry = experiments.find((entry) => entry.id === figure?.getAttribute('experiment'));
    if (!figure || !entry) throw new ToolError(`index.html: no figure is called "${id}"`);

    const params = [figure.getAttribute('params'), phrase.getAttribute('data-params')];
    const query = params.filter(Boolean).join('&');
    const [problem] = readParams(entry.params, readLink(query).entries).problems;
    if (problem) throw new ToolError(`index.html: ${new LabError(problem).message}`);
    phrase.setAttribute('data-params', query);
    phrase.setAttribute('data-figure', id);
  }
}

/**
 * Keeps each figure's own values beside it, since a link will write over its `params`.
 * @param {Document} document
 */
export function noteWrittenValues(document) {
  for (const figure of document.querySelectorAll('pendulum-lab[params]')) {
    const entries = [...readLink(figure.getAttribute('params') ?? '').entries];
    const values = Object.fromEntries(entries.map(([key, text]) => [key, Number(text)]));
    figure.setAttribute('data-written', JSON.stringify(values));
  }
}
