// The licences of everything that ships: in full for licenses.txt, and as a notice in each script.

import { readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { WASM_TARGET } from '../setup/rust.js';
import { inRepo, output, ToolError } from '../shell.js';

/** @typedef {[name: string, licence: string]} Licensed */

const LAB = {
  crates: ['pendulum-wasm'],
  packages: ['lit', 'lean-qr', 'gifenc', 'mp4-muxer', 'fourier-transform'],
};
const FIT = {
  crates: ['pendulum-fit-wasm', 'pendulum-track-wasm'],
  packages: [
    'papaparse',
    '@exodus/bytes',
    'idb-keyval',
    'read-excel-file',
    'fflate',
    'saxen',
    'mediabunny',
  ],
};
const FONT = '@fontsource/stix-two-math';

/** @param {string[]} args */
function cargo(...args) {
  const printed = output('cargo', ...args, '--locked');
  if (!printed) throw new ToolError('cargo could not list the crates');
  return printed;
}

/**
 * The names and folders of other people's crates that this one is built from.
 * @param {string} crate
 */
function dependenciesOf(crate) {
  const tree = ['--edges=normal,no-proc-macro', '--prefix=none', `--target=${WASM_TARGET}`];
  const used = cargo('tree', `--package=${crate}`, ...tree);
  /** @type {{ packages: Record<'name' | 'version' | 'source' | 'manifest_path', string>[] }} */
  const { packages } = JSON.parse(
    cargo('metadata', '--format-version=1', `--filter-platform=${WASM_TARGET}`),
  );
  return packages
    .filter(({ name, version, source }) => source && used.includes(`\n${name} v${version}`))
    .map(({ name, manifest_path }) => [name, dirname(manifest_path)]);
}

/**
 * Where a package offers a choice of licences, this takes MIT.
 * @param {string[]} nameAndFolder
 * @returns {Promise<Licensed>}
 */
async function withLicence([name, folder]) {
  const files = (await readdir(folder)).sort();
  const file = [/^LICENSE-MIT/, /^LICEN[CS]E(\.\w+)?$/, /^LICENSE-ZLIB/]
    .map((pattern) => files.find((name) => pattern.test(name)))
    .find(Boolean);
  if (!file) throw new ToolError(`${folder} has no licence file`);
  return [name, await readFile(join(folder, file), 'utf8')];
}

/** @param {string} name */
const npmPackage = (name) => [name, inRepo('node_modules', name)];

/** @param {typeof LAB} part */
const licencesOf = ({ crates, packages }) =>
  Promise.all([...packages.map(npmPackage), ...crates.flatMap(dependenciesOf)].map(withLicence));

/**
 * A script may be copied without licenses.txt, so it ends with what its licences require.
 * The zlib licence requires nothing of compiled code.
 * @param {Licensed[]} parts The lab's own comes first.
 */
function noticeOf(parts) {
  const under = (/** @type {string} */ phrase) =>
    new Map(parts.filter(([, licence]) => licence.includes(phrase)));
  const [mit, bsd] = [under('Permission is hereby granted'), under('Redistribution and use')];
  const apache = [...under('Apache License').keys()].filter((name) => !mit.has(name));
  const mozilla = [...under('Mozilla Public License Version 2.0').keys()];
  const holders = [...mit.values()].flatMap(
    (licence) => licence.match(/Copyright (\(c\)|©) \d.*?(?=( or)?$)/gm) ?? [],
  );
  /** @type {(licence: string, firstWord: string) => string} */
  const terms = (licence, firstWord) =>
    licence.slice(licence.indexOf(firstWord)).replace(/\s+/g, ' ').trim();

  const paragraphs = [
    [`MIT: ${[...mit.keys()].join(', ')}`, ...new Set(holders), terms(parts[0][1], 'Permission')],
    ...[...bsd].map(([name, licence]) => [`BSD-3-Clause: ${name}`, terms(licence, 'Copyright')]),
    ...apache.map((name) => [`Apache-2.0: ${name} (https://www.apache.org/licenses/LICENSE-2.0)`]),
    ...mozilla.map((name) => [
      `MPL-2.0: ${name} (https://mozilla.org/MPL/2.0/). Its source, unchanged, is the npm package of that name.`,
    ]),
  ];
  const text = paragraphs.map((lines) => lines.join('\n')).join('\n\n');
  // A script must read the same whatever encoding its host claims for it.
  return `/*! @license\n${text.replaceAll('©', '(c)')}\n*/`;
}

export async function licenses() {
  const lab = [await withLicence(['Double Pendulum Lab', inRepo()]), ...(await licencesOf(LAB))];
  const labAndFit = [...lab, ...(await licencesOf(FIT))];
  const all = new Map([...labAndFit, await withLicence(npmPackage(FONT))]);
  return {
    whole: [...all]
      .map(([name, text]) => `${name}\n${'='.repeat(name.length)}\n\n${text}`)
      .join('\n\n'),
    labNotice: noticeOf(lab),
    fitNotice: noticeOf(labAndFit),
  };
}
