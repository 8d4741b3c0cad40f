// Every name that other people's pages, links and scripts may use, as it is today.

import { readdirSync, readFileSync } from 'node:fs';
import { experiments } from '../../lab.js';
import { inRepo, output } from '../../tools/shell.js';
import { SETTING_KEYS, showNames } from '../../www/core/settings.js';
import * as fit from '../../www/fit/index.js';
import { api } from './lab.js';

const read = (path) => readFileSync(inRepo(path), 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(inRepo(folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => read(`${folder}/${name}`));
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

/** Such as `Samples.theta1`. The type check holds the code to these. */
const typed = () =>
  [
    ...(read('www/public.d.ts') + read('www/fit/public.d.ts')).matchAll(
      /^export interface (\w+).*?^\}/gms,
    ),
  ].flatMap(([body, owner]) =>
    found(body, /^ {2}(?:readonly )?(\w+)\??[:(]/gm).map((name) => `${owner}.${name}`),
  );

export function publicNames() {
  const help = output(process.execPath, inRepo('lib/command.js'), '--help');
  const names = {
    files: readdirSync(inRepo('dist')).filter((name) => /\.html$|^pendulum-lab\.js$/.test(name)),
    settings: SETTING_KEYS,
    panels: showNames(experiments),
    parameters: experiments.flatMap(({ id, params }) =>
      params.flatMap(({ key, choices = {} }) => [
        `${id}.${key}`,
        ...Object.keys(choices).map((c) => `${id}.${key}=${c}`),
      ]),
    ),
    figures: found(read('dist/index.html'), /<pendulum-lab[^>]* id="(\w+)"/g),
    calls: Object.keys(api),
    fit: Object.keys(fit),
    types: typed(),
    parts: [
      // Only the attribute counts, and not a style sheet's selector.
      ...found(filesIn('www', '.js').join(), /\spart="(?!printed)(\w+)"/g),
      ...experiments.flatMap(({ view }) => view.bobs?.map((_, i) => `bob${i + 1}`) ?? []),
    ],
    events: found(read('www/element/element.js'), /Event\('(\w+)'/g),
    properties: found(filesIn('www/element', '.css').join(), /var\((--lab-[\w-]+)/g),
    command: [...found(help, /pendulum-lab \[?(\w+)/g), ...found(help, /(--\w+)/g)],
  };
  return Object.fromEntries(
    Object.entries(names).map(([kind, all]) => [kind, [...new Set(all)].sort()]),
  );
}
