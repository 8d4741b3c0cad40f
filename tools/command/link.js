// Parses a link that was given on the command line.

import { experiments } from '../../lab.js';
import { readLink } from '../../www/core/link.js';
import { missingFriction, readParams } from '../../www/core/params.js';
import { LabError, quoted } from '../../www/core/problems.js';
import { applySetting, DEFAULT_SETTINGS, entryOf, SETTING_KEYS } from '../../www/core/settings.js';
import { ToolError } from '../shell.js';

/** The article's figures that are not named after their experiment. */
const OTHER_FIGURES = {
  twin: ['modes', 'digits', 'notebook', 'trust', 'terms', 'energy', 'minute', 'bars'],
  map: ['islands'],
};

/**
 * Throws on any bad value. A page falls back to a default and shows a notice, but in a file that
 * would go unnoticed.
 * @param {string} link
 */
export function readRun(link) {
  const { entries, tooLong, format } = readLink(link);
  const settings = { ...DEFAULT_SETTINGS };
  const figure = entries.get('figure');
  const [owner = figure] =
    Object.entries(OTHER_FIGURES).find(([, ids]) =>
      ids.includes(figure?.trim().toLowerCase() ?? ''),
    ) ?? [];
  const named = new Map([['experiment', owner], ...entries]);
  const refused = SETTING_KEYS.map((key) =>
    applySetting(settings, key, named.get(key), experiments),
  );
  const experiment = entryOf(experiments, settings.experiment);
  const { values, problems } = readParams(experiment.params, entries);

  const friction = missingFriction(experiment.params, entries);
  const problem = [tooLong, format, ...refused, ...problems, ...friction].find(Boolean);
  if (problem) throw new LabError(problem);
  const known = ['v', 'figure', ...SETTING_KEYS, ...Object.keys(values)];
  const bareAddress = /^(https?|file):[^?]*$|^[^?]*\.html$/i.test(link.trim());
  if (!bareAddress && !known.some((key) => entries.has(key))) {
    throw new ToolError(
      `"${quoted(link)}" is not a link to a run. Give the lab's own address, or a query such as "a1=90&a2=90".`,
    );
  }
  return { experiment, settings, values };
}
