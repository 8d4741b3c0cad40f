// The link that opens the fitted pendulum in the lab, and the files for a report.

import { html } from 'lit';
import { writeQuery } from '../../../core/link.js';
import { translator } from '../../../fit/words.js';
import { reportValidity } from '../../../widgets/field.js';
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
/** @import { Recording, Result } from '../recording.js' */

/** A ruler's length that is still being typed belongs in what is saved. */
const commitFields = () => reportValidity(document.querySelector('.results') ?? document);

/** @type {(recording: Recording, result: Result, shown: Stretch, locale: Locale) => unknown} */
export function takeAwayView(recording, result, shown, locale) {
  const text = translator(locale);
  const query = writeQuery({
    v: 1,
    experiment: 'twin',
    ...result.analysis.params,
    lang: locale.language,
  });
  const { dialect = defaultDialect() } = recording.settings;
  // While the next fit runs, the numbers on screen are not those of the settings.
  const isStale = Boolean(recording.job.progress);

  function savePicture() {
    if (!commitFields()) return;
    recording.saved = savePng(
      'fit',
      pictureOf(recording, result, shown, locale),
      text(WORDS.pictureTitle),
    );
    recording.owner.update();
  }
  async function saveTable() {
    if (!commitFields()) return;
    recording.saved = await saveCsv('fit', await tableOf(recording, result, dialect, locale));
    recording.owner.update();
  }

  return html`<h2>${text(WORDS.takeAwayTitle)}</h2>
    <p>${text(WORDS.inTheLab)}</p>
    <p><a class="button main" href="index.html?${query}">${text(WORDS.openInLab)}</a></p>
    <p>${text(WORDS.forAReport)}</p>
    <div class="window buttons">
      <button ?disabled=${isStale} @click=${savePicture}>${text(WORDS.savePicture)}</button>
      <button ?disabled=${isStale} @click=${saveTable}>${text(WORDS.saveTable)}</button>
      ${control(dialectSelect(dialect, (dialect) => recording.set({ dialect }), locale))}
    </div>
    <div>${savedFile(recording.saved, locale)}</div>`;
}
