// Links that show a small picture of where they lead.
//
//   <x-experiments>   a link to each experiment of the registry
//   <x-thumbnail>     a picture of the run that the link around it opens

import { experiments } from '../../lab.js';
import { readRun } from '../command/link.js';
import { inEachLanguage } from './languages.js';
import { stillOf } from './stills.js';

const LABEL = { en: 'Experiments', es: 'Experimentos' };
/** Drawn this small, lines and bobs are still thick enough to see in a thumbnail. */
const SIZE = 180;

/** @param {Document} document */
export async function fillThumbnails(document) {
  for (const placeholder of document.querySelectorAll('x-experiments')) {
    const links = experiments.map(
      ({ id, name, shortName = name }) =>
        `<a href="lab.html?experiment=${id}" data-experiment="${id}"><x-thumbnail></x-thumbnail>${inEachLanguage(shortName)}</a>`,
    );
    const label = `<span id="experiments" hidden>${inEachLanguage(LABEL)}</span>`;
    placeholder.outerHTML = `<nav class="experiments" aria-labelledby="experiments">${label}${links.join('')}</nav>`;
  }
  for (const placeholder of document.querySelectorAll('x-thumbnail')) {
    // A link with a mistake in it fails the build.
    const { experiment, values, settings } = readRun(
      placeholder.parentElement?.getAttribute('href') ?? '',
    );
    placeholder.outerHTML = await stillOf(experiment, values, {
      size: SIZE,
      hide: settings.hide,
      cropped: true,
    });
  }
}
