// Tracker's own files, and Excel's.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readTracks } from '../../www/fit/reader/read.js';
import { openSource } from '../../www/fit/sources/source.js';
import {
  assertRecovers,
  fileOf,
  framesOf,
  trackerFileOf,
  workbookOf,
  zipOf,
} from './recordings.js';

const frames = await framesOf();
const open = (content, name) => openSource([fileOf(content, name)]);

test('a .trk gives what Tracker would export, and so does a .trz', async () => {
  // The x axis points up the picture, so the y axis points left. Later the origin moves.
  const axes = { xorigin: 100, yorigin: 200, angle: 90, xscale: 50, yscale: 50 };
  const text = trackerFileOf({
    clip: { startframe: 10, stepsize: 2, stepcount: 3, starttime: 500 },
    frameMs: 4,
    axes: { 0: axes, 14: { ...axes, yorigin: 250 } },
    unit: 'cm',
    masses: {
      'codo &amp; eje': { 8: [0, 0], 10: [100, 100], 11: [0, 0], 12: [50, 200], 14: [100, 100] },
      tip: { 12: [150, 150], 16: [0, 0] },
    },
  });
  const archive = zipOf({ 'videos/run.mp4': '\0', 'run.trk': text, '__MACOSX/._run.trk': '\0' });
  for (const { columns } of [await open(text, 'run.trk'), await open(archive, 'run.TRZ')]) {
    const rounded = (values) => Array.from(values, (value) => Number(value.toFixed(9)) + 0);
    assert.deepEqual(
      columns.map(({ name, group, unit, values }) => [name, group, unit, rounded(values)]),
      [
        ['t', '', 's', [0.5, 0.508, 0.516]],
        ['frame', '', undefined, [10, 12, 14]],
        ['x', 'codo & eje', 'cm', [2, 0, 3]],
        ['y', 'codo & eje', 'cm', [0, 1, 0]],
        ['x', 'tip', 'cm', [NaN, 1, NaN]],
        ['y', 'tip', 'cm', [NaN, -1, NaN]],
      ],
    );
  }
});

test('a .trk of every second frame of slow motion takes the camera’s rate, or the slowing', async () => {
  const track = (x, y) =>
    Object.fromEntries(frames.map((f) => [2 * f.n, [900 + 800 * f[x], 500 - 800 * f[y]]]));
  const text = trackerFileOf({
    clip: { startframe: 0, stepsize: 2 },
    frameMs: 1000 / 30,
    axes: { 0: { xorigin: 320, yorigin: 240, angle: 0, xscale: 1, yscale: 1 } },
    masses: { 'mass A': track('x2', 'y2'), 'mass B': track('x1', 'y1') },
  });
  const source = await open(text, 'run.trk');
  assert.equal(source.columns[2].unit, 'px');
  for (const choices of [{ rate: 120 }, { slowed: 4 }])
    assertRecovers(await readTracks(source, choices), frames);
});

test('a workbook is read whichever sheets hold the tracks', async () => {
  const rows = (header, cellsOf) => [['Run 3'], header, ...frames.map(cellsOf)];
  const notes = [['Names', 'Pair 4'], ...[1, 2, 3, 4, 5, 6].map((n) => [n, 10 * n])];
  for (const sheets of [
    { Notes: notes, Empty: [], Data: rows(['t (s)', 'a', 'b'], (f) => [f.t, f.a, f.b]) },
    {
      Tip: rows(['t', 'x', 'y'], (f) => [f.t, f.x2, f.y2]),
      Elbow: rows(['t', 'x', 'y'], (f) => [f.t, f.x1, f.y1]),
    },
  ])
    assertRecovers(await readTracks(await open(workbookOf(sheets), 'run.xlsx')), frames);
});

test('each refusal of these files names its cause', async () => {
  const empty = trackerFileOf({ clip: {}, frameMs: 4, axes: {}, masses: {} });
  for (const [name, content, key] of [
    ['run.trk', empty, 'noMasses'],
    ['run.trk', empty.slice(0, -30), 'damaged'],
    ['run.trk', 't,x,y\n0,1,2', 'damaged'],
    ['run.trz', zipOf({ 'a.trk': empty, 'b.trk': empty }), 'manyTabs'],
    ['run.trz', zipOf({ 'a.txt': '' }), 'damaged'],
    ['run.xlsx', 'PK\x03\x04\0\0', 'damaged'],
    ['run.xlsx', workbookOf({ Notes: [['only', 'words']] }), 'noNumbers'],
    ['run.ods', 'PK\x03\x04\0\0', 'spreadsheet'],
    ['run.csv', '1.5 '.repeat(1e5), 'longLine'],
  ])
    await assert.rejects(open(content, name), { key }, `${name}: ${key}`);
});
