import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { fit } from '../../www/fit/fit.js';
import { timelineOf } from '../../www/fit/reader/clock.js';
import { openSource } from '../../www/fit/sources/source.js';
import { IN_CI, SLOW } from '../support.js';
import {
  assertRecovers,
  assertWithin,
  deg,
  fileOf,
  framesOf,
  LAYOUT_TRUTH,
  layout,
  layoutPath,
  read,
  textOf,
  wrap,
} from './recordings.js';

const ENGLISH = { language: 'en', decimalMark: '.' };
const frames = await framesOf();
const tableOf = (text) => openSource([fileOf(text)]);
const refuses = (work, key, words) =>
  assert.rejects(work, (error) => {
    assert.equal(error.key, key, error.stack);
    assert.match(error.message, words);
    return true;
  });

test('every layout gives its pendulum within 1%, with no help but a rate', IN_CI, async () => {
  const names = readdirSync(layoutPath(''));
  const pair = names.filter((name) => name.startsWith('tracker-mass'));
  const groups = [pair, ...names.filter((name) => !pair.includes(name)).map((name) => [name])];
  assert.equal(groups.length, 7);
  for (const group of groups) {
    const rate = group[0].startsWith('pixels') ? 60 : undefined;
    const recording = await read(group.map(layout), { rate });
    assertWithin(await fit(recording), LAYOUT_TRUTH, 0.01);
  }
});

test('a table that is saved again has the same numbers and units', async () => {
  const text = layout('angles.csv');
  const [header, ...rows] = text.trimEnd().split('\n');
  const commas = (separator) => text.replaceAll(',', separator).replaceAll('.', ',');
  const under = (lines) => `${lines}\n${rows.join('\n')}`;
  const forms = {
    semicolons: commas(';'),
    'pasted cells': commas('\t').replaceAll('\n', '\r\n'),
    'spaces and decimal commas': commas('   '),
    'quoted decimal commas': commas('|')
      .replace(/[^|\n]+/g, '"$&"')
      .replaceAll('|', ', '),
    capitals: text.toUpperCase(),
    'old line ends': text.replaceAll('\n', '\r'),
    'doubled line ends': text.replaceAll('\n', '\r\r\n'),
    'empty rows': `,,\n${text.replaceAll('0\n', '0\n,,\n')},,\n`,
    notes: under(`sep=,\nRun 3, 12 May\nRate,60\nLengths,0.25,0.2\n\n${header}`),
    'a stray quote': under(`"My 12 inch rig\n${header}`),
    'a row of units': under('t,theta1,theta2\ns,deg,°'),
    'a comment for a header': `# ${text.replaceAll(',', ' ')}`,
    'a header parted otherwise': `# ${header}\n${rows.join('\n').replaceAll(',', ' ')}`,
    'units in cells': under('a,b,c').replace(/^([\d.]+),(.*),(.*)$/gm, '$1 s,$2°,$3 deg'),
    'true minus signs': text.replaceAll('-', '−'),
    'a repeated header': [header, ...rows.slice(0, 99), header, ...rows.slice(99)].join('\n'),
    'a footer': `${text}Mean,3.1,4.2\nEnd of data`,
    'newest first': [header, ...rows.toReversed()].join('\n'),
  };
  const contents = async (text) => {
    const table = await tableOf(text);
    const { rows } = await timelineOf(table, {});
    return table.columns.map(({ unit, values }) => [
      unit,
      ...Array.from(rows, (row) => values[row]),
    ]);
  };
  const clean = await contents(text);
  assert.deepEqual(
    clean.flatMap((column) => column.slice(0, 2)),
    ['s', 0, 'deg', 120.44, 'deg', 137.56],
  );
  for (const [name, form] of Object.entries(forms))
    assert.deepEqual(await contents(form), clean, name);
});

test('a mark of thousands is told from a decimal one by the other cells', async () => {
  const second = async (row) => (await tableOf(`${row}\n`.repeat(5))).columns[1].values[0];
  assert.equal(await second('0,5;1.234'), 1234);
  assert.equal(await second('0.5;1.234'), 1.234);
  assert.equal(await second('0.5;1,234.5'), 1234.5);
  assert.equal(await second('0,5;1,234'), 1.234);
});

test('clocks of every kind give seconds', async () => {
  const long = await framesOf({ seconds: 14, rate: 240 });
  const gappy = (await framesOf({ seconds: 14 })).filter(({ n }) => n % 17 !== 5 && n % 40 !== 6);
  const clocks = [
    ['four figures', 't', gappy, ({ t }) => t.toPrecision(4)],
    ['four figures, with times repeated', 't', long, ({ t }) => t.toPrecision(4)],
    ['two decimals', 't', gappy, ({ t }) => t.toFixed(2)],
    ['named milliseconds', 'Time (ms)', gappy, ({ t }) => Math.round(1000 * t)],
    ['unnamed milliseconds', 'a', gappy, ({ t }) => Math.round(1000 * t)],
    ['microseconds', 'time', gappy, ({ t }) => Math.round(1e6 * t)],
    ['a timecode', 'Time', gappy, ({ t }) => `0:00:${t.toFixed(3).padStart(6, '0')}`],
    ['the time of day', 'timestamp', gappy, ({ t }) => (1.7e9 + t).toFixed(4)],
    ['frames called t', 't', gappy, ({ n }) => n, 60],
    ['every second frame', 'frame', gappy, ({ n }) => 2 * n, 120],
    ['slow motion', 't', long, ({ t }) => (8 * t).toPrecision(4), 240],
  ];
  for (const [name, heading, frames, timeOf, rate] of clocks) {
    const text = textOf(`${heading},p,q`, frames, (f) => [timeOf(f), f.a, f.b]);
    const { t } = await timelineOf(await tableOf(text), { rate });
    assert.equal(t.length, frames.length, name);
    const worst = Math.max(...frames.map((frame, i) => Math.abs(t[i] - frame.t)));
    assert.ok(worst < 1e-3, `${name}: ${worst}`);
  }
});

test('an uneven clock is left as it is', async () => {
  const times = frames.map(({ t, n }) => Number((t + 0.004 * Math.sin(n * n)).toFixed(4)));
  const text = textOf('t,p,q', frames, (f) => [times[f.n], f.a, f.b]);
  const { t } = await timelineOf(await tableOf(text), {});
  assert.ok(times.every((time, i) => Math.abs(time - t[i]) < 1e-12));
});

test('with no clock, an empty row is a frame only if the motion leaps over it', async () => {
  const rows = textOf('', frames, (f) => [f.a, f.b])
    .trimEnd()
    .split('\n');
  const lastOf = async (rows) =>
    (await timelineOf(await tableOf(rows.join('\n')), { rate: 60 })).t.at(-1);
  assert.equal(await lastOf(rows.map((row, n) => (n % 19 === 7 ? ',' : row))), 5);
  assert.equal(await lastOf(rows.map((row, n) => (n % 19 === 7 ? 'lost,lost' : row))), 5);
  assert.equal(await lastOf(rows.flatMap((row, n) => (n % 19 === 7 ? [row, ','] : row))), 5);
  assert.equal(await lastOf(rows.flatMap((row) => [row, ','])), 5);
});

test('frame numbers are never taken for seconds', async () => {
  const under = (heading, timeOf) =>
    read(textOf(`${heading},p,q`, frames, (f) => [timeOf(f), f.a, f.b]));
  for (const heading of ['t', 'time (s)', 'frame', 'foo'])
    await refuses(
      under(heading, (f) => (f.n + 1).toFixed(1)),
      'rate',
      /frame numbers/,
    );
  await refuses(
    under('time', (f) => 10 * f.n),
    'timeUnit',
    /by 10 .* milliseconds, or frames/,
  );
  await refuses(read(textOf('', frames, (f) => [f.a, f.b])), 'rate', /each row .* a frame/);
});

const px = (metres) => Math.round(900 + 1400 * metres);
const pxDown = (metres) => px(-metres);
const speed = (key) => (f) => 30 * ((frames[f.n + 1] ?? f)[key] - (frames[f.n - 1] ?? f)[key]);
const bearings = (f) => [f.t, deg(Math.atan2(f.y1, f.x1)), deg(Math.atan2(f.y2, f.x2))];
const turn = (angle) => (deg(wrap(angle)) + 360) % 360;

// biome-ignore format: a table
const POINTS = {
  'pixels with y down and no header': ['', (f) => [f.t, px(f.x1), pxDown(f.y1), px(f.x2), pxDown(f.y2)]],
  'rows before columns, and a pivot': ['', (f) => [f.t, 900, 900, pxDown(f.y1), px(f.x1), pxDown(f.y2), px(f.x2)]],
  'both x before both y, tip first': ['', (f) => [f.t, f.x2, f.x1, f.y2 + 3, f.y1 + 3]],
  'a camera on its side': ['t,x,y,x,y', (f) => [f.t, f.y1, -f.x1, f.y2, -f.x2]],
  'speeds, radii and Tracker’s θ as well': ['t,x,y,r,θ,v_{x},x,y,r,θ,v_{x}', (f) => [f.t, f.x1, f.y1, 0.3, bearings(f)[1], speed('x1')(f), f.x2, f.y2, Math.hypot(f.x2, f.y2), bearings(f)[2], speed('x2')(f)]],
  'a score beside each point': [',frame,time,redX,redY,p,blueX,blueY,p', (f) => [f.n, f.n + 40, f.t, px(f.x2), pxDown(f.y2), 0.9, px(f.x1), pxDown(f.y1), 0.8]],
  'zeros for a lost point': ['t,x1,y1,x2,y2', (f) => [f.t, ...(f.n % 23 ? [px(f.x1), px(f.y1)] : [0, 0]), ...(f.n % 31 ? [px(f.x2), px(f.y2)] : [-1, -1])]],
  'a third mark on the upper arm': ['t,x,y,x,y,x,y', (f) => [f.t, f.x1 / 2, f.y1 / 2, f.x1, f.y1, f.x2, f.y2]],
  'a shaking camera': ['t,x0,y0,x1,y1,x2,y2', (f) => [f.t, ...[0, 0, f.x1, f.y1, f.x2, f.y2].map((v, i) => v + 0.01 * Math.sin(3 * f.t + (i % 2)))]],
};

// biome-ignore format: a table
const ANGLES = {
  'swapped, in degrees with no unit': ['', (f) => [f.t, deg(wrap(f.b)), deg(wrap(f.a))]],
  'wound radians, hanging at π': ['t,a,b', (f) => [f.t, f.a + Math.PI, f.b + Math.PI]],
  'from +x, within 0 to 360': ['t,a,b', (f) => [f.t, turn(f.a - Math.PI / 2), turn(f.b - Math.PI / 2)]],
  'relative, with the first hanging at 180°': ['t,a,b', (f) => [f.t, turn(f.a + Math.PI), turn(f.b - f.a)]],
  'the angle inside the elbow': ['t,a,b', (f) => [f.t, deg(f.a), turn(Math.PI - f.b + f.a)]],
  'the second turning the other way': ['t,a,b', (f) => [f.t, f.a, -f.b]],
  'the clock last': ['b,a,t', (f) => [f.b, f.a, f.t]],
  'speeds with no header': ['', (f) => [f.t, f.a, speed('a')(f), f.b, speed('b')(f)]],
  'named speeds and an energy': ['t,theta1,omega1,theta2,omega2,E', (f) => [f.t, f.a, speed('a')(f), f.b, speed('b')(f), 9 - f.t / 7]],
  'both units': ['t,th1_rad,th2_rad,th1_deg,th2_deg', (f) => [f.t, f.a, f.b, deg(f.a), deg(f.b)]],
  'one in each unit': ['t,p (deg),q (rad)', (f) => [f.t, deg(f.a), f.b]],
  'a false unit': ['t,p (rad),q (rad)', (f) => [f.t, deg(f.a), deg(f.b)]],
};

for (const [name, [header, cellsOf]] of Object.entries({ ...POINTS, ...ANGLES })) {
  test(`it reads ${name}`, name in ANGLES ? IN_CI : {}, async () => {
    assertRecovers(await read(textOf(header, frames, cellsOf)), frames);
  });
}

test('a file that hangs at 0 is given no other zero', async () => {
  const { layout: found } = await read(textOf('t,p,q', frames, (f) => [f.t, deg(f.a), deg(f.b)]));
  assert.deepEqual([found.zero1, found.zero2], [0, 0]);
});

for (const [start, zero1, zero2, when] of [
  [{}, -130, -50, IN_CI],
  [{ a1: 70, a2: -140 }, 146, -15, SLOW],
  [{ a1: 100, a2: 20 }, -152, -34, SLOW],
]) {
  test(`it reads encoders that hang at ${zero1}° and ${zero2}°`, when, async () => {
    const swing = await framesOf({}, start);
    const found = await read(
      textOf('t,p,q', swing, (f) => [f.t, deg(f.a) + zero1, deg(f.b - f.a) + zero2]),
    );
    assertRecovers(found, swing, { degrees: 8 });
    assertWithin(await fit(found), { l1: 0.3, kappa: 7 / 6 }, 0.01);
  });
}

test('whole numbers are degrees if they fit as such, and else it asks', IN_CI, async () => {
  const counts = (turn, swing = frames) =>
    textOf('t,p,q', swing, (f) => [
      f.t,
      ...[f.a, f.b].map((a) => Math.round((deg(a) * turn) / 360)),
    ]);
  assertRecovers(await read(counts(360)), frames);
  for (const turn of [400, 2400]) {
    await refuses(read(counts(turn)), 'turn', /encoder’s counts/);
    assertRecovers(await read(counts(turn), { turn }), frames);
  }
  // Gentle swings fit well enough at the wrong scale, with an arm 9% too short.
  await refuses(read(counts(512, await framesOf({}, { a1: 45, a2: 60 }))), 'turn', /counts/);
});

test('two tracks are matched by time: in two files, stacked, or side by side', async () => {
  const [early, late] = [frames.slice(0, -4), frames.slice(6)];
  const elbow = textOf('mass A\nt\tx\ty', early, (f) => [f.t, f.x1, f.y1], '\t');
  const tip = textOf('mass B\nt\tx\ty', late, (f) => [f.t, f.x2, f.y2], '\t');
  const beside = elbow
    .split('\n')
    .map((line, i) => `${line}\t${tip.split('\n')[i] ?? ''}`)
    .join('\n');
  for (const texts of [[tip, elbow], elbow + tip, beside])
    assertRecovers(await read(texts), frames);
  await refuses(read([elbow]), 'half', /one point/);
  await refuses(read([tip, tip]), 'sameFile', /the same/);
  await refuses(
    read([elbow, textOf('t,x,y', frames, (f) => [f.t + 9, f.x2, f.y2])]),
    'noSharedTimes',
    /in common/,
  );
});

test('each point may have rows of its own', async () => {
  for (const [one, other] of [
    [1, 2],
    ['elbow', 'tip'],
    ['P1', 'P2'],
  ]) {
    const elbow = frames.map((f) => [f.t, one, f.x1, f.y1]);
    const tip = frames.map((f) => [f.t, other, f.x2, f.y2]);
    for (const rows of [[...elbow, ...tip], elbow.flatMap((row, n) => [tip[n], row])])
      assertRecovers(await read(textOf('t,track,x,y', rows, (row) => row)), frames);
  }
});

test('a column of remarks does not part the rows into tracks', async () => {
  for (const remark of [
    ({ n }) => ({ 0: 'go', 40: 'bump', 90: 'bump' })[n] ?? '',
    ({ t }) => (t < 2 ? 'fast' : 'slow'),
    ({ t }) => +(t < 2),
  ]) {
    const text = textOf('t,a,b,label', frames, (f) => [f.t, f.a, f.b, remark(f)]);
    assertRecovers(await read(text), frames);
  }
});

test('small swings, which fit however they are read, get no guess', IN_CI, async () => {
  const low = await framesOf({ seconds: 10 }, { a1: 10, a2: -10 });
  const text = textOf('t,p,q', low, (f) => [f.t, deg(f.a), deg(f.b)]);
  await refuses(read(text), 'second', /from the vertical, or from the upper arm/);
  assertRecovers(await read(text, { second: 'absolute' }), low);

  const lower = await framesOf({ seconds: 10, noise: 0 }, { a1: 5, a2: 7 });
  const blurred = (f) =>
    [f.x1, f.y1, f.x2, f.y2].map((x, k) => x + Math.sin((k + 1) * f.n ** 2) / 1000);
  await refuses(
    read(textOf('t,x,y,x,y', lower, (f) => [f.t, ...blurred(f)])),
    'smallSwings',
    /too small/,
  );
});

test('a few rows of angles are too few, and not one point’s track', async () => {
  const recording = await read(textOf('t,p,q', frames.slice(0, 12), (f) => [f.t, f.a, f.b]));
  await refuses(fit(recording), 'tooFewSamples', /too few/);
});

test('UTF-16 gives the same source, and a legacy encoding the same numbers', async () => {
  const text = layout('angles.csv').replace('theta1 (deg)', 'Ángulo 1 (°)');
  const marked = (encoding) => Buffer.from(`\ufeff${text}`, encoding);
  for (const bytes of [marked('utf8'), marked('utf16le'), marked('utf16le').swap16()])
    assert.deepEqual(await tableOf(bytes), await tableOf(text));
  const [legacy, clean] = [await read([Buffer.from(text, 'latin1')]), await read(text)];
  for (const key of ['t', 'theta1', 'theta2']) assert.deepEqual(legacy[key], clean[key]);
});

test('a person’s choice stands, even a wrong one', async () => {
  const text = textOf('t,p,q', frames, (f) => [f.t, f.a, f.b]);
  const recording = await read(text, {
    theta1: 2,
    theta2: 1,
    unit: 'rad',
    second: 'absolute',
  });
  assert.deepEqual([recording.layout.theta1, recording.layout.theta2], [2, 1]);
  await refuses(fit(recording), 'swapped', /swapped/);
});

test('an ambiguous file gets a question', IN_CI, async () => {
  await refuses(read(textOf('t,θ,θ', frames, bearings)), 'columns', /about the origin/);
  const other = await framesOf({}, { a1: 100, a2: -60 });
  const runs = textOf('t,Angle 1,Angle 2,Angle 3,Angle 4', frames, (f) => [
    f.t,
    f.a,
    f.b,
    other[f.n].a,
    other[f.n].b,
  ]);
  await refuses(read(runs), 'columns', /two recordings.*Angle 1.*Angle 2/);
  assertRecovers(await read(runs, { theta1: 3, theta2: 4 }), other);
});

test('what cannot be read is named, with its line', async () => {
  const text = textOf('t,p,q', frames, (f) => [f.t, f.a, f.b]);
  await refuses(
    read(text.replace(/-([\d.]+)/g, '($1)')),
    'unread',
    /column 2 \[p\].*“\(.*line \d+/,
  );
  await refuses(read(text + text.slice(6)), 'timeColumn', /goes back on line 303, from 5 to 0/);
  await refuses(read(text.replaceAll('.', ',')), 'twoCommas', /commas both/);
  await refuses(read('t,p,q\n0,1,2\n'), 'noNumbers', /too few rows/);
  const noise = (f) => [f.t, ...[1, 2, 3, 4].map((k) => Math.sin(k * f.n ** 2))];
  await refuses(read(textOf('t,x,y,x,y', frames, noise)), 'columns', /do not move like/);
  await refuses(read(textOf('t,x,y,x,y', frames, (f) => [f.t, 0, -1, 0, -2])), 'columns', /still/);

  const points = textOf('t,x,y,x,y', frames, (f) => [
    f.t,
    f.n === 8 ? 'about 3' : f.x1,
    f.y1,
    f.x2,
    f.y2,
  ]);
  assert.match((await read(points)).cautions[0].message(ENGLISH), /1 in all.*“about 3” on line 10/);
});

test('a file that is no table is refused, and a huge one before it is read', async () => {
  const file = (name, content) => openSource([fileOf(content, name)]);
  const unread = (name, size) => openSource([{ name, size, arrayBuffer: assert.fail }]);
  await refuses(unread('IMG_1.MOV', 9e8), 'video', /is not an MP4, MOV or WebM film/);
  await refuses(unread('run.cmbl', 9), 'project', /export/);
  await refuses(unread('run.csv', 50e6 + 1), 'tooLarge', /50 MB/);
  await refuses(file('run.ods', 'PK\x03\x04\0\0'), 'spreadsheet', /or CSV/);
  await refuses(file('run.txt', Buffer.from('t,x', 'utf16le')), 'notText', /UTF-8/);
  await refuses(file('run.csv', '\ufeff\r\n'), 'empty', /is empty/);

  const report = () => assert.fail('it began to read');
  const rows = openSource([fileOf('1,2\n'.repeat(1e6 + 1))], { report });
  await refuses(rows, 'tooManyRows', /limit of 1.000.000 rows/);
  await refuses(tableOf(`${'1,'.repeat(5000)}\n`.repeat(3)), 'tooManyColumns', /a row of its own/);
});
