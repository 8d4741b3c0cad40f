// Save CSV, beside each Save PNG.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { inRepo } from '../../tools/shell.js';
import { IN_CI, SLOW } from '../support.js';
import { assertNear, host, press } from './harness.js';

/** The saved file's first line, and its rows as objects. */
async function saved(page, scope = page, separator = ',') {
  const [download] = await Promise.all([page.waitForEvent('download'), press(scope, 'Save CSV')]);
  const text = await readFile(await download.path(), 'utf8');
  const [link, header, ...lines] = text.trimEnd().split('\n');
  const headings = header.split(separator);
  const rows = lines.map((line) =>
    Object.fromEntries(line.split(separator).map((cell, i) => [headings[i], cell])),
  );
  return { text, link, header, rows };
}

const HEADERS = {
  angles: 't_s,theta1_deg,theta2_deg',
  energy: 't_s,kinetic_J,potential_J,heat_J,total_J',
  drift: 't_s,drift',
  gap: 't_s,gap_rad',
  phase: 't_s,theta1_deg,omega1_rad_s,theta2_deg,omega2_rad_s',
  configuration: 't_s,theta1_deg,theta2_deg',
  spectrum: 'frequency_Hz,power_rad2_s',
  crossings: 't_s,theta2_deg,omega2_rad_s',
  partings: 'offset_rad,parted_at_s',
  convergence: 'step_s,euler_error_rad,rk4_error_rad',
};

test('every plot saves the numbers that it shows', IN_CI, async () => {
  const page = await host('<pendulum-lab open="plots" runto="12" paused></pendulum-lab>');
  const offered = await page
    .locator('[name=plot] option')
    .evaluateAll((all) => all.map((o) => o.value));
  assert.deepEqual(offered, Object.keys(HEADERS));
  for (const [name, expected] of Object.entries(HEADERS)) {
    await page.selectOption('[name=plot]', name);
    const { link, header, rows } = await saved(page);
    assert.equal(link, `# ${await page.evaluate('lab.link')}`);
    assert.equal(header, expected);
    const shown = await page
      .locator('pendulum-lab-plot')
      .evaluate(({ plot }) =>
        plot.series.filter(({ guide }) => !guide).map(({ y }) => [...y].sort().join()),
      );
    const columns = header.split(',').map((heading) =>
      rows
        .map((row) => row[heading])
        .sort()
        .join(),
    );
    assert.ok(rows.length > 0 && shown.every((y) => columns.includes(y)), name);
  }
});

test('a plot’s file follows the chosen decimal mark, and gives no hidden value away', async () => {
  const page = await host(`<pendulum-lab open="plots,export" plot="energy" runto="1" paused
    params="g=3.71" hide="g"></pendulum-lab>`);
  await page.selectOption('[name=dialect]', 'comma');
  const { link, header, rows } = await saved(page, page.getByRole('group', { name: 'Plots' }), ';');
  assert.match(link, /g=veil/);
  assert.equal(rows[1].t_s, '0,01');
  assert.equal(header, 't_s;kinetic_percent;potential_percent;heat_percent;total_percent');

  await page.selectOption('[name=plot]', 'spectrum');
  const note = await page.getByText('Order shows as sharp lines').innerText();
  assert.doesNotMatch(note, /Hz/);
  assert.deepEqual(await page.locator('pendulum-lab-plot').evaluate(({ plot }) => plot.marks), []);
});

test('a chart saves the same table as the command prints', SLOW, async () => {
  for (const [experiment, params, table] of [
    ['section', 'points=5', 'crossings'],
    ['map', 'until=0.3&span=20&a1=100&a2=178', 'pixels'],
    ['orbit', 'mode=slow', 'family'],
    ['onset', 'count=3&until=20', 'sweep'],
  ]) {
    const page = await host(
      `<pendulum-lab experiment="${experiment}" params="${params}" open="export" paused></pendulum-lab>`,
    );
    const { text, link, rows } = await saved(page);
    const command = [inRepo('lib/command.js'), 'csv', link.slice(2), '--table', table];
    const printed = execFileSync(process.execPath, command, { maxBuffer: 1e8, encoding: 'utf8' });
    assert.ok(rows.length >= 12 && text === printed, table);
    await page.context().close();
  }
});

test('the section saves its crossings', IN_CI, async () => {
  const page = await host(
    '<pendulum-lab experiment="section" params="points=5" open="export" paused></pendulum-lab>',
  );
  const { header, rows } = await saved(page);
  assert.deepEqual([header, rows.length], ['orbit,t_s,theta2_rad,omega2_rad_s', 50]);
});

test('an island’s orbit saves one period, which ends where it began', IN_CI, async () => {
  const page = await host('<pendulum-lab experiment="orbit" open="export" paused></pendulum-lab>');
  const { rows } = await saved(page);
  const [first, middle, last] = [rows[0], rows[500], rows.at(-1)];
  assertNear(last.t_s, 8.1205, 1e-4);
  assertNear(last.theta1_rad, first.theta1_rad, 1e-9);
  assertNear(middle.omega2_rad_s, 0, 1e-7);
});
