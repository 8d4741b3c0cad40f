// The fitted pendulum in the lab, and files for a report.

import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { DIALECTS } from '../../../core/csv.js';
import { spreadsheetMark, translate } from '../../../core/language.js';
import { writeQuery } from '../../../core/link.js';
import { download, fileName, LONGEST_SHOWN } from '../../../element/widgets/download.js';
import { WORDS as LAB_WORDS } from '../../../element/words.js';
import { pictureOf, tableOf } from '../report.js';
import { select } from '../widgets/field.js';
import { WORDS } from '../words.js';

/** @import { Locale, Text } from '../../../core/language.js' */
/** @import { Stretch } from '../../../fit/types.js' */
/** @import { Result, Work } from '../work.js' */

/** @type {(work: Work, ending: string, blob: Blob, content: string | HTMLCanvasElement) => void} */
function save(work, ending, blob, content) {
  const file = fileName('fit', ending);
  download(blob, file);
  work.saved = { file, content };
  work.update();
}

/**
 * A sandbox, or an app's own browser, drops downloads in silence.
 * @type {(work: Work, locale: Locale) => unknown}
 */
function savedView(work, locale) {
  const { saved } = work;
  if (!saved) return nothing;
  const { file, content, isShown } = saved;
  if (!isShown) {
    const show = () => {
      saved.isShown = true;
      work.update();
    };
    return html`<div class="source"><span role="status">${file}</span><button @click=${show}>${translate(LAB_WORDS.noDownload, locale)}</button></div>`;
  }
  if (typeof content !== 'string')
    return html`<img src=${guard([content], () => content.toDataURL())} alt=${translate(WORDS.pictureTitle, locale)} />`;
  if (content.length > LONGEST_SHOWN)
    return html`<p>${translate(LAB_WORDS.tooLongToShow, locale)}</p>`;
  return html`<textarea readonly rows="8" wrap="off" aria-label="CSV" .value=${content}></textarea>`;
}

/** @type {(work: Work, result: Result, shown: Stretch, locale: Locale) => unknown} */
export function takeAwayView(work, result, shown, locale) {
  const say = (/** @type {Text} */ text) => translate(text, locale);
  const query = writeQuery({
    v: 1,
    experiment: 'twin',
    ...result.analysis.params,
    lang: locale.language,
  });
  const { dialect = spreadsheetMark(navigator.languages) === ',' ? 'comma' : 'point' } =
    work.settings;

  function savePicture() {
    const canvas = pictureOf(work, result, shown, locale);
    canvas.toBlob((blob) => blob && save(work, 'png', blob, canvas));
  }
  async function saveTable() {
    const text = await tableOf(work, result, dialect, locale);
    save(work, 'csv', new Blob([text], { type: 'text/csv' }), text);
  }

  return html`<h2>${say(WORDS.takeAwayTitle)}</h2>
    <p>${say(WORDS.inTheLab)}</p>
    <p><a class="button main" href="index.html?${query}">${say(WORDS.openInLab)}</a></p>
    <p>${say(WORDS.forAReport)}</p>
    <div class="window">
      <button @click=${savePicture}>${say(WORDS.savePicture)}</button>
      <button @click=${saveTable}>${say(WORDS.saveTable)}</button>
      ${select({
        name: 'dialect',
        label: say(LAB_WORDS.dialect),
        options: DIALECTS.map((each) => [each, say(LAB_WORDS[each])]),
        value: dialect,
        commit: (dialect) => work.set({ dialect }),
      })}
    </div>
    ${savedView(work, locale)}`;
}
