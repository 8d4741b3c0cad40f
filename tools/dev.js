// npm run dev: serves a draft of the site, which each save rebuilds and reloads.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { compile } from './build/all.js';
import { forget, IS_DRAFT } from './build/cache.js';
import { npmArguments, serveCommand } from './command/serve.js';
import { announce, inRepo, main } from './shell.js';

const DRAFT = 'build/draft';
const FILES = ['index.html', 'lab.js', 'Cargo.toml', '.cargo/config.toml'];
const FOLDERS = ['www', 'crate', 'tools/build'];
const SOURCE = /\.(js|css|html|svg|rs|toml)$/;
const PAUSE_MS = 200;

const RUST = /\.(rs|toml)$/;
/** Each slow step that drafts keep, and the files that put it out of date. */
const OUTDATED_BY = { facts: /\.(rs|toml)$|^lab\.js|^tools/, article: /(?<!\.css)$/ };

/** @param {string} stamp Names the draft that the page belongs to. */
const reloader = (stamp) => `<script>
setInterval(async () => {
  const newest = await fetch('stamp.txt').then((r) => r.ok && r.text(), () => false);
  if (newest && newest !== '${stamp}') location.reload();
}, ${PAUSE_MS});
</script>`;

async function writeDraft() {
  if (process.argv.includes('--rust')) compile();
  // For a draft, it returns the pages' files, and leaves dist/ and lib/ alone.
  const files = await (await import('./build/site.js')).writeSite();
  const stamp = String(Date.now());
  for (const [name, content] of Object.entries({ ...files, 'stamp.txt': stamp })) {
    const served = name.endsWith('.html') ? content + reloader(stamp) : content;
    writeFileSync(inRepo(DRAFT, name), served);
  }
}

/** When each source was saved. On Linux, `fs.watch` loses a file that an editor replaces. */
function savedTimes() {
  /** @type {(path: string) => [string, number][]} */
  const timesIn = (path) => {
    const found = statSync(inRepo(path), { throwIfNoEntry: false });
    if (!found?.isDirectory()) return found && SOURCE.test(path) ? [[path, found.mtimeMs]] : [];
    return readdirSync(inRepo(path)).flatMap((name) => timesIn(join(path, name)));
  };
  return new Map([...FILES, ...FOLDERS].flatMap(timesIn));
}

async function serveDrafts() {
  let known = new Map();
  let needsRust = true;

  async function rebuildIfChanged() {
    const now = savedTimes();
    const paths = new Set([...known.keys(), ...now.keys()]);
    const changed = [...paths].filter((path) => known.get(path) !== now.get(path));
    if (changed.length === 0) return;
    known = now;
    const touches = (/** @type {RegExp} */ kind) => changed.some((path) => kind.test(path));
    for (const [step, kind] of Object.entries(OUTDATED_BY)) if (touches(kind)) forget(step);
    needsRust ||= touches(RUST);

    const start = performance.now();
    // The build imports the lab's own modules, and only a new process reads them afresh.
    const child = fork(fileURLToPath(import.meta.url), needsRust ? ['--rust'] : [], {
      env: { ...process.env, LAB_DRAFT: '1' },
    });
    const [status] = await once(child, 'exit');
    if (status !== 0) return announce('The build failed. The next save tries again.');
    needsRust = false;
    announce(`Built in ${((performance.now() - start) / 1000).toFixed(1)} s`);
  }

  mkdirSync(inRepo(DRAFT), { recursive: true });
  await rebuildIfChanged();
  await serveCommand(inRepo(DRAFT), npmArguments());
  for (;;) await sleep(PAUSE_MS).then(rebuildIfChanged);
}

await main(IS_DRAFT ? writeDraft : serveDrafts);
