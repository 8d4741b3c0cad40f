// The link that opens the fitted pendulum in the lab, and the files for a report.

import { html } from 'lit';
import { writeQuery } from '../../../core/link.js';
import { translator } from '../../../fit/words.js';
import {
  defaultDialect,
  dialectSelect,
  saveCsv,
  savedFile,
  savePng,
} from '../../../widgets/saved-file.js';
import { pictureOf, tableOf } from '../report.js';
import { WORDS } from '../words.js';
import { control } from './controls.js';

/** @import { Locale } from '../../../core/language.js' */
/** @import { Stretch } from '../../../fit/types.js' */
/** @import { Result, Work } from '../work.js' */

/** @type {(work: Work, result: Result, shown: Stretch, locale: Locale) => unknown} */
export function takeAwayView(work, result, shown, locale) {
  const text = translator(locale);
  const query = writeQuery({
    v: 1,
    experiment: 'twin',
    ...result.analysis.params,
    lang: locale.language,
  });
  const { dialect = defaultDialect() } = work.settings;

  function savePicture() {
    work.saved = savePng('fit', pictureOf(result, shown, locale), text(WORDS.pictureTitle));
    work.update();
  }
  async function saveTable() {
    work.saved = await saveCsv('fit', await tableOf(result, dialect, locale));
    work.update();
  }

  return html`<h2>${text(WORDS.takeAwayTitle)}</h2>
    <p>${text(WORDS.inTheLab)}</p>
    <p><a class="button main" href="index.html?${query}">${text(WORDS.openInLab)}</a></p>
    <p>${text(WORDS.forAReport)}</p>
    <div class="window buttons">
      <button @click=${savePicture}>${text(WORDS.savePicture)}</button>
      <button @click=${saveTable}>${text(WORDS.saveTable)}</button>
      ${control(dialectSelect(dialect, (dialect) => work.set({ dialect }), locale))}
    </div>
    <div>${savedFile(work.saved, locale)}</div>`;
}
