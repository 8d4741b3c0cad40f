// node tools/params-table.js: rewrites the tables of docs/parameters.md from lab.js.

import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { experiments } from '../lab.js';
import { exact } from '../www/core/format.js';
import { inRepo } from './shell.js';

export const PAGE = inRepo('docs/parameters.md');

/** @param {import('../www/core/params.js').Param} param */
function row(param) {
  const name = [`\`${param.key}\``, param.label?.en];
  if ('choices' in param) {
    const choices = Object.keys(param.choices).map((choice) => `\`${choice}\``);
    return [...name, '', `\`${param.default}\``, choices.join(', '), ''];
  }
  if ('mostPairs' in param) {
    const accepted = param.mostPairs > 1 ? `up to ${param.mostPairs} pairs` : 'one pair';
    return [...name, '', 'none', accepted, ''];
  }
  const { unit = '', range, slider } = param;
  const span = (/** @type {number} */ from, /** @type {number} */ to) =>
    `${exact(from)} to ${exact(to)}`;
  const track = slider ? `${span(slider.min, slider.max)}, by ${slider.step}` : 'none';
  return [...name, unit, exact(param.default), span(...range), track];
}

/** @param {string} page */
export function withTables(page) {
  const header = [['key', 'name', 'unit', 'default', 'accepts', 'slider'], Array(6).fill('---')];
  return experiments.reduce((text, { id, params }) => {
    const table = [...header, ...params.map(row)].map((cells) => `| ${cells.join(' | ')} |\n`);
    return text.replace(new RegExp(`(## \`${id}\`\\n\\n)(\\|.*\\n)*`), `$1${table.join('')}`);
  }, page);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(PAGE, withTables(readFileSync(PAGE, 'utf8')));
}
