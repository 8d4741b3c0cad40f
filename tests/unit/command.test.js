import assert from 'node:assert/strict';
import { isAscii } from 'node:buffer';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { readRun } from '../../tools/command/link.js';
import { inRepo } from '../../tools/shell.js';
import { IN_CI, scratchFolder, serving } from '../support.js';
import { simulate } from './lab.js';

const COMMAND = inRepo('lib/command.js');
const command = (...args) => spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });

test('every script is ASCII, and nothing that ships has the reloader of npm run dev', () => {
  for (const folder of ['dist', 'lib']) {
    for (const name of readdirSync(inRepo(folder))) {
      const content = readFileSync(inRepo(folder, name));
      assert.ok(!name.endsWith('.js') || isAscii(content), name);
      assert.ok(!content.includes('stamp.txt'), name);
    }
  }
});

test('each script that can travel alone carries its libraries’ notices', () => {
  for (const path of ['dist/pendulum-lab.js', 'lib/browser.js', 'lib/node.js', 'lib/command.js']) {
    const [notice] = readFileSync(inRepo(path), 'utf8').match(/\/\*! @license.*/s);
    assert.match(notice, /lean-qr.*libm.*David Evans.*Permission is.*Google LLC.*Redistribution/s);
  }
});

test('--help and --version answer', () => {
  assert.match(command('csv', '--help').stdout, /serve.*copy DIR.*csv LINK/s);
  const { version } = JSON.parse(readFileSync(inRepo('package.json')));
  assert.equal(command('--version').stdout, `${version}\n`);
});

test('csv prints a link’s run with every digit, and its first line replays it', async () => {
  const link = 'https://example.org/embed.html?A1=90&amp;a2=90&amp;offset=0,001°&amp;utm_source=x.';
  const { stdout } = command('csv', link, '--until', '30', '--every=500ms');
  const [comment, header, ...rows] = stdout.trimEnd().split('\n');
  assert.equal(
    header,
    't_s,theta1_rad,theta2_rad,omega1_rad_s,omega2_rad_s,energy_J,drift,gap_rad',
  );

  const params = { a1: 90, a2: 90, offset: '0.001°' };
  const { partedAt: _, ...columns } = await simulate(params, { until: 30, every: 0.5 });
  const expected = [...columns.t].map((_, row) => Object.values(columns).map((c) => c[row]));
  assert.deepEqual(
    rows.map((row) => row.split(',').map(Number)),
    expected,
  );
  assert.equal(command('csv', comment, '--until', '30', '--every', '0,5').stdout, stdout);
  assert.match(command('csv', 'figure=classic', '--until', '1').stdout, /\n1,1\.98709408239/);
});

test('a mistake gets one line that names it, and no output', IN_CI, () => {
  for (const [args, complaint] of [
    [['cvs'], /no command "cvs"/],
    [['csv', '--until', '1'], /LINK is missing/],
    [['csv', 'a1=9'], /--until is missing/],
    [['csv', 'homework', '--until', '1'], /not a link/],
    [['csv', 'a1=9', '--until', 'soon'], /until accepts a number/],
    [['csv', 'a1=9', '--untl', '1'], /Unknown option '--untl'/],
    [['csv', 'm1=0', '--until', '1'], /\(m1\) accepts/],
    [['csv', './run.txt', '--until', '1'], /not a link/],
    [['csv', 'https://mail.example/?url=a1%3D9', '--until', '1'], /not a link/],
    [['csv', 'speed=99', '--until', '1'], /speed accepts/],
    [['csv', 'v=2', '--until', '1'], /format v=1/],
    [['csv', `a1=${'1'.repeat(9000)}`, '--until', '1'], /8 KB/],
    [['csv', 'dt=0.1&w1=100', '--until', '9'], /blew up/],
    [['copy'], /DIR is missing/],
    [['copy', COMMAND], /EEXIST|ENOTDIR/],
    [['serve', '--port', '8o'], /--port accepts/],
  ]) {
    const { status, stdout, stderr } = command(...args);
    assert.deepEqual([status, stdout, stderr.trim().split('\n').length], [1, '', 1], stderr);
    assert.match(stderr, complaint);
  }
});

test('a reader that has had enough ends any command quietly', async () => {
  for (const args of [['key', '3'], ['csv', 'a1=9', '--until', '100'], ['--help']]) {
    const child = spawn(process.execPath, [COMMAND, ...args]);
    child.stdout.destroy();
    const [complaint, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    assert.deepEqual([complaint, status], ['', 0], args[0]);
  }
});

test('an npm script gets its options even if the shell drops the --', () => {
  const serve = JSON.stringify(pathToFileURL(inRepo('tools/command/serve.js')));
  const script = join(scratchFolder(), 'print.mjs');
  writeFileSync(script, `console.log(...(await import(${serve})).npmArguments());`);
  const got = (env, ...args) =>
    spawnSync(process.execPath, [script, ...args], { env, encoding: 'utf8' }).stdout.trim();
  const both = { npm_config_host: 'true', npm_config_port: 'true' };
  assert.equal(got({}, '--host', '--port', '9000'), '--host --port 9000');
  assert.equal(got({ npm_config_host: 'true' }), '--host');
  assert.equal(got({ npm_config_port: '9000' }), '--port=9000');
  assert.equal(got(both, '9000'), '--port 9000 --host');
  assert.equal(got(both, '127.0.0.1', '9000'), '--port 9000 --host 127.0.0.1');
});

test('copy fills a folder and updates it, but never overwrites a site’s own page', () => {
  const site = scratchFolder();
  const lab = join(site, 'my course', 'lab');
  assert.deepEqual([command('copy', lab).status, command('copy', lab).status], [0, 0]);
  assert.deepEqual(readdirSync(lab), readdirSync(inRepo('dist')));

  writeFileSync(join(site, 'index.html'), 'mine');
  assert.match(command('copy', site).stderr, /Nothing was copied.*index\.html/);
  assert.deepEqual(readdirSync(site), ['index.html', 'my course']);
  assert.equal(readFileSync(join(site, 'index.html'), 'utf8'), 'mine');
  assert.equal(command('copy', site, '--force').status, 0);
});

test('serve listens on loopback, and serves the lab’s files alone', async (t) => {
  const url = new URL(await serving(t, COMMAND));
  assert.equal(url.hostname, '127.0.0.1');
  // fetch would tidy these paths before sending them.
  const status = (path) =>
    new Promise((resolve) =>
      get({ host: url.hostname, port: url.port, path }, (r) => resolve(r.resume().statusCode)),
    );
  for (const path of ['/', '/embed.html?a1=9', `/?${'x'.repeat(50_000)}`]) {
    assert.equal(await status(path), 200);
  }
  for (const path of [
    '/../package.json',
    '/%2e%2e/package.json',
    '/..\\package.json',
    '/%',
    '/Cargo.toml',
  ]) {
    assert.equal(await status(path), 404, path);
  }
  assert.match(command('serve', '--port', url.port).stderr, /port is in use/);
  assert.match(await serving(t, COMMAND, '--host', 'localhost'), /127\.0\.0\.1|::1/);
});

test('csv has a dialect with decimal commas', () => {
  const lines = (...more) => command('csv', 'g=9.81', '--until', '1', ...more).stdout.split('\n');
  const [point, comma] = [lines(), lines('--dialect', 'comma')];
  const converted = point.slice(1).map((line) => line.replaceAll(',', ';').replaceAll('.', ','));
  assert.deepEqual(comma, [point[0], ...converted]);
});

test('key refuses what is neither a digit nor a student’s run', () => {
  for (const [operand, complaint] of [
    ['12', /N is a digit from 0 to 9, not "12"/],
    ['https://example.org/worksheet.html?lang=es', /has no start/],
    ['experiment=map&a1=3', /this link is to map/],
    ['a1=abc', /\(a1\) accepts/],
    ['experiment=onset&damping=0.1', /has no parameter “damping”/],
  ]) {
    const { status, stdout, stderr } = command('key', operand);
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, complaint);
  }
});

test('csv knows every figure of the article, and refuses a misspelt one', () => {
  const article = readFileSync(inRepo('dist/index.html'), 'utf8');
  const figures = [...article.matchAll(/<pendulum-lab[^>]* id="(\w+)" experiment="(\w+)"/g)];
  assert.ok(figures.length >= 14);
  for (const [, id, experiment] of figures)
    assert.equal(readRun(`figure=${id}`).experiment.id, experiment, id);
  assert.match(command('csv', 'figure=bars', '--until', '0').stdout, /^# v=1&experiment=twin&/);
  assert.match(command('csv', 'figure=clasic', '--until', '0').stderr, /not “clasic”/);
});

test('key gives the homework each release’s first chaotic start in the sweep', () => {
  const link = 'experiment=onset&m2=2&count=6&until=200';
  const rows = command('csv', link, '--table', 'sweep').stdout.split('\n');
  const { stdout } = command('key', link);
  for (const [release, name] of [
    ['upper', 'Upper rod only'],
    ['equal', 'Equal angles'],
  ]) {
    const first = rows.find((row) => row.startsWith(release) && row.includes('chaotic'));
    assert.match(stdout, new RegExp(`${name} +${Number(first.split(',')[1]).toFixed(2)} `));
  }
  assert.match(stdout, /the fast mode turns unstable at +0\.\d\d\n/);
});

test('key prints what a link hides, and csv keeps it hidden', () => {
  const { stdout } = command('csv', 'g=3.71&hide=g,twin', '--until', '1');
  const [link, header] = stdout.split('\n');
  assert.doesNotMatch(link, /3\.71/);
  assert.equal(header, 't_s,theta1_rad,theta2_rad,omega1_rad_s,omega2_rad_s,drift');
  assert.equal(command('key', link).stdout, 'g = 3.71\u00a0m/s²\n');
  assert.equal(command('key', 'experiment=single&l1=0.25&hide=l1').stdout, 'l1 = 0.25\u00a0m\n');
});
