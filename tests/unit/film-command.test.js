// Films in the command: how ffmpeg decodes them, and pendulum-lab fit and track.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { test } from 'node:test';
import Papa from 'papaparse';
import { openFilm } from '../../tools/command/ffmpeg.js';
import { inRepo } from '../../tools/shell.js';
import {
  ffmpeg,
  filmPath,
  numberedFilm,
  numberedFilms,
  SLOW_WITH_FFMPEG,
  slowedFilm,
  truthOf,
  unusableFiles,
  WITH_FFMPEG,
  written,
} from '../films.js';
import { HEIGHT, numbersIn, WIDTH } from '../numbered-frames.js';
import { assertWithin, deg, LAYOUT_TRUTH, layout, wrap } from './recordings.js';

const command = (args, options) =>
  spawnSync(process.execPath, [inRepo('lib/command.js'), ...args], {
    encoding: 'utf8',
    ...options,
  });
const rowsOf = (csv, delimiter = ',') => Papa.parse(csv.trim(), { header: true, delimiter }).data;
const numbersOf = ({ l1, l2, mu, kappa }) => ({ l1, l2, mu, kappa });

function assertRefuses(args, words, options) {
  const { status, stdout, stderr } = command(args, options);
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, words);
  assert.doesNotMatch(stderr, /^\s+at /m);
}

/** Of the frames between two of the film's true times. There must be a row for every frame. */
function shareWithin5Degrees(rows, name, [from, to] = [truthOf(name).release, Infinity]) {
  const { frames } = truthOf(name);
  assert.equal(rows.length, frames.length);
  const isNear = (cell, angle) => cell !== '' && Math.abs(deg(wrap(cell - angle))) < 5;
  const verdicts = frames.flatMap(([t, upper, lower], row) =>
    t > from && t < to
      ? isNear(rows[row].theta1_rad, upper) && isNear(rows[row].theta2_rad, lower)
      : [],
  );
  return verdicts.filter(Boolean).length / verdicts.length;
}

test('ffmpeg gives each frame upright and under its own time', WITH_FFMPEG, async () => {
  for (const { path, numbers, times } of numberedFilms()) {
    const film = await openFilm(path);
    assert.deepEqual([film.width, film.height], [WIDTH, HEIGHT], path);
    assert.ok(times.every((time, row) => Math.abs(film.times[row] - film.times[0] - time) < 1e-3));
    const rows = [0, 1, 2, 9, 23, 24, 25, numbers.length - 1];
    assert.deepEqual(
      await numbersIn(film, rows),
      rows.map((row) => numbers[row]),
      path,
    );
  }
});

test('each file that gives no frames is refused with its cause', WITH_FFMPEG, async () => {
  for (const [key, path] of unusableFiles())
    await assert.rejects(openFilm(path).then(numbersIn), { key }, path);
});

test('a capture rate is slow motion only if the film plays slower', WITH_FFMPEG, async () => {
  const plain = numberedFilm('untagged.mp4');
  for (const [rate, slowed] of [
    [240, 8],
    [30, undefined],
    ['fast', undefined],
  ]) {
    const tag = `-movflags use_metadata_tags -metadata com.android.capture.fps=${rate}`;
    const path = ffmpeg('tagged.mp4', `-i FROM -c copy ${tag}`, { from: plain });
    assert.equal((await openFilm(path)).slowed, slowed);
  }
  // Android itself writes a float: type 23, and here 120.
  const bytes = readFileSync(`${dirname(plain)}/tagged.mp4`);
  const at = bytes.lastIndexOf('fast');
  bytes.writeUInt32BE(23, at - 8);
  bytes.writeFloatBE(120, at);
  assert.equal((await openFilm(written('android.mp4', bytes))).slowed, 4);
});

test('track prints every frame, whatever the film’s name looks like', WITH_FFMPEG, () => {
  const path = written('-i concat:a|b%d.txt', readFileSync(filmPath('bench.mp4')));
  const { stdout, stderr } = command(['track', '--to', '5', '--', basename(path)], {
    cwd: dirname(path),
  });
  assert.match(stdout, /^t_s,theta1_rad,theta2_rad\n/, stderr);
  const rows = rowsOf(stdout);
  // The hand has gone by 1.5 s.
  assert.ok(shareWithin5Degrees(rows, 'bench.mp4', [1.5, 5]) >= 0.97);
  assert.equal(rows[90].t_s, '1.5');
  assert.deepEqual(rows.at(-1), { t_s: '12', theta1_rad: '', theta2_rad: '' });
});

test('each rendered film is tracked and fitted with no option', SLOW_WITH_FFMPEG, () => {
  for (const name of ['bench.mp4', 'hand-held.mov', 'slow-motion.mp4', 'bobs.webm']) {
    const rows = rowsOf(command(['track', filmPath(name)]).stdout);
    assert.ok(shareWithin5Degrees(rows, name) >= 0.97, name);
    const { stdout, stderr } = command(['fit', '--json', filmPath(name)]);
    assert.ok(stdout, stderr);
    assertWithin(JSON.parse(stdout), numbersOf(truthOf(name)), 0.02);
  }
});

test(
  'a film that is slowed throughout is asked about, and a ruler answers',
  SLOW_WITH_FFMPEG,
  () => {
    const path = slowedFilm();
    assertRefuses(['fit', path], /Is this slow motion\?.* of 4 m.*--slowed N/);
    const { l1, gravity, cautions } = JSON.parse(
      command(['fit', '--json', '--length', '25cm', path]).stdout,
    );
    assertWithin({ l1, g: gravity.value }, { l1: 0.25, g: 9.81 }, 0.01);
    assert.match(cautions[0].message, /slowed 4 times/);
  },
);

test('without ffmpeg, and with a wrong option, it says what to do', () => {
  const film = filmPath('bench.mp4');
  assertRefuses(['fit', film], /needs ffmpeg on the PATH\. Install/, { env: { PATH: '' } });
  assertRefuses(['track', film, '--points', '1,2 3,4', '--at', '1'], /the elbow and the tip/);
  assertRefuses(['track', film, '--points', '1,2 3,4 5,6'], /--points and --at go together/);
  assertRefuses(['track', written('table.csv', layout('angles.csv'))], /not an MP4/);
});

test('--each gives a row for each file, and no name can run in a spreadsheet', () => {
  const names = ['=1+1.csv', '3-4', 'Ana, "B";=2.csv', 'photo.jpg'];
  const paths = names.map((name, i) => written(name, i ? 'no numbers' : layout('angles.csv')));
  const args = ['fit', '--each', '--length', '25cm', ...names, 'missing.csv'];
  const { status, stdout } = command(args, { cwd: dirname(paths[0]) });
  const [fitted, ...others] = rowsOf(stdout);
  assert.deepEqual([status, fitted.file, fitted.refused], [0, './=1+1.csv', '']);
  const found = { l1: +fitted.l1_m, l2: +fitted.l2_m, mu: +fitted.mu, kappa: +fitted.kappa };
  assertWithin(found, LAYOUT_TRUTH, 0.01);
  assert.ok(Math.abs(fitted.g_m_s2 - 9.81) < 0.1);
  assert.deepEqual([others[0].file, others[2].file], ['./3-4', 'photo.jpg']);
  assert.match(others[2].refused, /is a picture/);
  assert.ok(others.length === 4 && others.every(({ l1_m, refused }) => !l1_m && refused));
  assert.doesNotMatch(stdout, /(^|[,;\t])"?\s*[=+@]/m);
});
