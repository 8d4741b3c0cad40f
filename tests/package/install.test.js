// The package and the crate, installed outside the checkout as their users would.

import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { launchChromium } from '../../tools/setup/chromium.js';
import { inRepo, output } from '../../tools/shell.js';
import { SLOW, scratchFolder, serving } from '../support.js';

// What `npm test` exports would make each npm below believe that it is in this project.
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([key]) => !/^npm_(?!config_(cache|registry|userconfig))/i.test(key),
  ),
);
const run = (cwd, command, env) =>
  execSync(command, { cwd, env: { ...ENV, ...env }, encoding: 'utf8', stdio: 'pipe' }).trim();

function project(files) {
  const folder = scratchFolder(tmpdir());
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** The working tree as a git repository with one commit. */
function snapshot() {
  const folder = scratchFolder(tmpdir());
  const files = output('git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter((name) => name && existsSync(inRepo(name)))) {
    cpSync(inRepo(file), join(folder, file));
  }
  const author = '-c user.name=test -c user.email=test@example.org -c commit.gpgsign=false';
  run(folder, `git init --quiet && git add --all && git ${author} commit --quiet -m snapshot`);
  return folder;
}

/** The build under test, with no `prepare` script to build it again. */
function packable() {
  const manifest = JSON.parse(readFileSync(inRepo('package.json'), 'utf8'));
  const folder = project({ 'package.json': JSON.stringify({ ...manifest, scripts: {} }) });
  for (const built of ['dist', 'lib'])
    cpSync(inRepo(built), join(folder, built), { recursive: true });
  return folder;
}

const skip = !existsSync(inRepo('.git')) && 'this is not a git checkout';
const repository = skip ? '' : snapshot();
const EMPTY = { 'package.json': '{ "private": true, "type": "module" }' };

async function assertServes(t, folder) {
  assert.match(run(folder, 'npx --no -- pendulum-lab --version'), /^\d+\.\d+\.\d+$/);
  const url = await serving(t, join(folder, 'node_modules/pendulum-lab/lib/command.js'));
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  await page.waitForFunction(() => document.getElementById('classic').state?.t > 0);
  return page;
}

test('from npm pack, with no Rust, it serves, imports, type-checks and bundles', async (t) => {
  const folder = project({
    ...EMPTY,
    'use.ts': `import { PendulumLab } from 'pendulum-lab';
      import { fit } from 'pendulum-lab/fit';
      const run = await PendulumLab.simulate({ a1: 90, a2: '90°' }, { until: 20 });
      const column: Float64Array = run.theta1;
      const error: number = (await fit(run, { g: 9.8 })).uncertainty.kappa;
      document.querySelector('pendulum-lab')?.runTo(column.length);
      // @ts-expect-error
      PendulumLab.simulate({ mass: 1 }, { until: 1 });`,
    'use.js': `import { PendulumLab } from 'pendulum-lab';
      PendulumLab.simulate({}, { until: 9 }).then(({ partedAt }) => console.log(partedAt.toFixed(2)));`,
    'fit.js': `import { PendulumLab } from 'pendulum-lab';
      import { fit } from 'pendulum-lab/fit';
      const run = await PendulumLab.simulate({}, { until: 20, every: 0.02 });
      console.log((await fit(run, { g: 9.8 })).l2.toFixed(3));`,
    'page.js': `import 'pendulum-lab'; window.lab = document.createElement('pendulum-lab');`,
  });
  run(packable(), `npm pack --pack-destination "${folder}"`);
  const tarball = readdirSync(folder).find((name) => name.endsWith('.tgz'));
  const PATH = ENV.PATH.split(delimiter)
    .filter((dir) => !existsSync(join(dir, 'cargo')))
    .join(delimiter);
  run(folder, `npm install --offline ./${tarball}`, { PATH });

  assert.equal(run(folder, 'node use.js'), '8.37');
  assert.equal(run(folder, 'node fit.js'), '0.800');
  const tsc = inRepo('node_modules/typescript/bin/tsc');
  run(folder, `node "${tsc}" --strict --noEmit --module nodenext --target es2022 use.ts`);

  const page = await assertServes(t, folder);
  const bundled = await build({
    entryPoints: [join(folder, 'page.js')],
    bundle: true,
    write: false,
  });
  await page.goto('about:blank');
  await page.addScriptTag({ content: bundled.outputFiles[0].text });
  assert.equal(
    await page.evaluate(() => lab.runTo(9).then(() => lab.state.partedAt.toFixed(2))),
    '8.37',
  );
});

test('from a git URL it builds itself and serves', { skip: skip || SLOW.skip }, async (t) => {
  const folder = project(EMPTY);
  run(folder, `npm install --allow-git=root "git+${pathToFileURL(repository)}"`);
  await assertServes(t, folder);
});

test('the physics crate works as a git dependency', { skip }, () => {
  const folder = project({
    'Cargo.toml': `[package]\nname = "user"\nedition = "2021"\n[dependencies]
      pendulum-physics = { git = "${pathToFileURL(repository)}" }`,
    'src/main.rs': `use pendulum_physics::*;
      fn main() {
        let mut twin = Twin::new(Model::new(Params::default()).unwrap(), TwinSetup::default()).unwrap();
        twin.advance_to(9.0).unwrap();
        print!("{:.2}", twin.parted_at().unwrap());
      }`,
  });
  assert.equal(run(folder, 'cargo run --quiet'), '8.37');
});
