import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseHTML } from 'linkedom';
import { experiments } from '../../lab.js';
import { embedCodes, readFolder } from '../../www/core/embed-codes.js';
import { readLink, writeLink } from '../../www/core/link.js';
import { readParams } from '../../www/core/params.js';
import { applySetting, DEFAULT_SETTINGS, SETTING_KEYS } from '../../www/core/settings.js';
import { anyValues, EN, runs } from './lab.js';

// The names that released links use. The entries declare them, and must never drop one.
const SHOW = 'transport params readouts plots lyapunov horizon export share'.split(' ');
const HIDEABLE = 'twin modes caption overlay'.split(' ');
const INSTRUMENTS = 'time plots horizon lyapunov modes export'.split(' ');
const PLOTS = 'angles energy drift gap phase crossings partings convergence'.split(' ');

function openRun(setting, params) {
  const settings = { ...DEFAULT_SETTINGS };
  const refused = SETTING_KEYS.map((key) => applySetting(settings, key, setting(key), experiments));
  const entry = experiments.find(({ id }) => id === settings.experiment);
  const { entries, tooLong, format } = readLink(params);
  const { values, problems } = readParams(entry.params, entries);
  const notices = [tooLong, format, ...refused, ...problems].filter(Boolean);
  return { settings, values, notices: notices.map(({ message }) => message(EN)) };
}

function openLink(link) {
  const { entries } = readLink(link);
  return openRun((key) => entries.get(key), link);
}

const anyRun = fc.constantFrom(...experiments).chain((entry) =>
  fc.record({
    entry: fc.constant(entry),
    values: anyValues(entry),
    settings: fc.record({
      experiment: fc.constant(entry.id),
      lang: fc.constantFrom('', 'en', 'es', 'es-MX'),
      theme: fc.constantFrom('auto', 'light', 'dark'),
      paused: fc.boolean(),
      speed: fc.double({ min: 0.1, max: 10, noNaN: true }),
      show: fc.option(fc.subarray(SHOW, { maxLength: SHOW.length - 1 })),
      lock: fc.subarray([...entry.params.map(({ key }) => key), 'all']),
      hide: fc.subarray([...entry.params.map(({ key }) => key), ...HIDEABLE]),
      runto: fc.double({ min: 0, max: 1e6, noNaN: true }).map((time) => time + 0),
      open: fc.constantFrom('', ...INSTRUMENTS),
      plot: fc.constantFrom('', ...PLOTS.slice(1), 'configuration', 'spectrum'),
      truemotion: fc.boolean(),
      fitrange: fc.constantFrom('', '0:12.5'),
      partings: fc.constantFrom('', '0.001:4.2', '0.001:4.2_1e-7:17'),
      loop: fc.constantFrom(0, 0.5, 20),
    }),
  }),
);

function assertSameRun(found, { settings, values }) {
  const sorted = (each) => ({
    ...each,
    lang: each.lang.toLowerCase(),
    lock: each.lock.toSorted(),
    hide: each.hide.toSorted(),
  });
  assert.deepEqual(
    [sorted(found.settings), found.values, found.notices],
    [sorted(settings), { ...values }, []],
  );
}

const MANGLINGS = [
  (query) => query,
  (query) => `https://example.org/lab/embed.html?${query}#section`,
  (query) => `# ${query}\n`,
  (query) => query.replaceAll('&', '&amp;'),
  (query) => query.replaceAll('&', '&amp;amp;'),
  (query) => query.replaceAll('&', '&amp%3B'),
  (query) => query.replaceAll('&', '&#038;'),
  (query) => `?utm_source=mail&${query}&fbclid=IwAR-x_1%3D%3D&gclid=a.b`,
  (query) => `?${query}?utm_medium=social`,
  (query) => `?${query.replaceAll('&', '&amp;').toUpperCase()}`,
  (query) => `${query}.`,
  (query) => `${query}).`,
  (query) => `${query}%3E,`,
  (query) => `"${query}"`,
  (query) => `('https://example.org/lab/embed.html?${query}').`,
  (query) => `“https://example.org/lab/embed.html?${query}”,`,
  (query) => `${query}.&utm_source=x`,
  (query) => encodeURIComponent(query),
  (query) => encodeURIComponent(encodeURIComponent(query)),
  (query) => encodeURIComponent(`https://example.org/lab/embed.html?${query.slice(4)}`),
  (query) => query.replaceAll('&', '&amp'),
  (query) => `${query}&ref=${encodeURIComponent('https://a.example/?id=7&g=2&lock=all')}`,
  (query) => `${query}&ref=https://a.example/?g=2`,
  (query) => query.replace(/.{72}/g, '$&\r\n'),
  (query) => query.split('&').reverse().join('&'),
];

test('any settings survive the trip to a link and back, however it is mangled', () => {
  const survives = (run) => {
    const link = writeLink(run.settings, run);
    for (const mangle of MANGLINGS) assertSameRun(openLink(mangle(link)), run);
  };
  fc.assert(fc.property(anyRun, survives), runs(500));
});

test('any settings survive the iframe code and the script code', () => {
  const survives = (run) => {
    const codes = embedCodes('https://example.org/a&b/', run.settings, run, '"<title>');
    const { document } = parseHTML(`<body>${codes.iframe}${codes.script}</body>`);
    const [frame, element] = ['iframe', 'pendulum-lab'].map((tag) => document.querySelector(tag));
    assert.deepEqual([frame.getAttribute('src'), frame.title], [codes.link, '"<title>']);
    assertSameRun(openLink(codes.link), run);
    assertSameRun(
      openRun((key) => element.getAttribute(key), element.getAttribute('params')),
      run,
    );
  };
  fc.assert(fc.property(anyRun, survives), runs(300));
});

test('numbers in a link are read as people type them', () => {
  const { values, notices } = openLink(
    'g=9,81&offset=0.001°&a2=%E2%88%9220&l2=80+cm&dt=10^(-3)&w1=1e+1',
  );
  const { g, offset, a2, l2, dt, w1 } = values;
  assert.deepEqual(
    [g, offset, a2, l2, dt, w1, notices],
    [9.81, 1.7453292519943296e-5, -20, 0.8, 1e-3, 10, []],
  );
});

test('what cannot be read is named, and the rest is kept', () => {
  for (const [link, complaint] of [
    ['a1=90&offset=1e-', /offset accepts a number from 0 to 1/],
    ['a1=90&a2', /\(a2\) is empty/],
    ['a1=90&l1=%E0%A4%A', /\(l1\) accepts/],
    ['a1=90&g=9.8…', /\(g\) accepts/],
    ['a1=90&g=9.8...', /\(g\) accepts/],
    ['a1=90&g=9.8...).', /\(g\) accepts/],
    ["a2=30'&a1=90", /\(a2\) accepts.*given in ° or rad/],
    ["a1=90&a2=30'.", /\(a2\) accepts/],
    [`"?a2=30'&a1=90"`, /\(a2\) accepts/],
    ['a1=90&offset=1%22', /offset accepts/],
    ['a1=90&l1=3’', /\(l1\) accepts/],
    ['a1=90&dt=10^(-3/2)', /\(dt\) accepts/],
    ['a1=90&dt=1/10,000', /\(dt\) accepts.*thousands or decimals/],
    ['a1=90&v=2', /format v=1, not “2”/],
    ['a1=90&show=transport,sliders', /show accepts transport, .* not “sliders”/],
    ['a1=90&lock=mass', /lock accepts .* or all, not “mass”/],
    ['a1=90&lang=es-<b>', /lang accepts en or es/],
  ]) {
    const { values, notices } = openLink(link);
    assert.equal(values.a1, 90);
    assert.match(notices.join(), complaint);
  }
});

test('a closing quote that cannot be a unit is dropped', () => {
  for (const link of ["'?a1=30'", 'a1=30&dt=1e-4%22', "a1=30&paused=1'.", 'a1=30°”', 'a1=30."']) {
    const { values, notices } = openLink(link);
    assert.deepEqual([values.a1, notices], [30, []], link);
  }
});

test('a link of 8 KB is read, and a longer one is refused whole', () => {
  const padded = (length) => openLink('a1=90&utm='.padEnd(length, 'x'));
  assert.deepEqual([padded(8192).values.a1, padded(8192).notices], [90, []]);
  for (const { values, notices } of [padded(8193), padded(1e7)]) {
    assert.deepEqual([values.a1, notices.length], [120, 1]);
    assert.match(notices[0], /limit is 8 KB/);
  }
});

test('the lab’s address is read as people paste it', () => {
  for (const typed of [
    ' example.org/lab ',
    'HTTPS://Example.org/lab/index.html?a1=9#x',
    'https://me:secret@example.org/lab/',
    ...['index.php', 'view.php?id=3', 'a.htm', 'Default.ASPX', 'a.b.xhtml', 'notes.pdf#page=2'].map(
      (file) => `example.org/lab/${file}`,
    ),
  ]) {
    assert.equal(readFolder(typed), 'https://example.org/lab/', typed);
  }
  for (const folder of ['lab.v2', 'lab-0.1.0', '~ana.garcia', 'lab.old/', 'index.php/lab']) {
    const address = `https://example.org/${folder}`;
    assert.equal(readFolder(address), address.replace(/\/?$/, '/'));
  }
  for (const typed of [
    '',
    '/lab/',
    'my site',
    'embed.html',
    'docs/lab',
    './lab',
    'C:\\Users\\lab',
    'https//example.org',
    'javascript:alert(1)',
    'ftp://example.org',
    `a.org/${'x'.repeat(500)}`,
  ]) {
    assert.equal(readFolder(typed), undefined, typed);
  }
});

test('a hidden value cannot be read off its link, and a damaged one is refused', () => {
  const run = openLink('g=3.71&hide=g');
  const link = writeLink(run.settings, { entry: experiments[1], values: run.values });
  const [obfuscated] = link.match(/(?<=&g=)[^&]*/);
  assert.match(obfuscated, /^veil[a-z]+$/);
  assert.equal(openLink(link).values.g, 3.71);
  for (let at = 4; at < obfuscated.length; at++) {
    const other = obfuscated[at] === 'b' ? 'c' : 'b';
    for (const damaged of [
      obfuscated.slice(0, at),
      obfuscated.slice(0, at) + other + obfuscated.slice(at + 1),
    ])
      assert.match(openLink(`g=${damaged}`).notices.join(), /Gravity/, damaged);
  }
});

test('a bad value for a key that aims a figure is named, and an unused one is not written', () => {
  for (const [key, text] of Object.entries({
    runto: '-1',
    open: 'door',
    plot: 'pie',
    hide: 'g,x',
  })) {
    const { settings, notices } = openLink(`${key}=${text}`);
    assert.deepEqual(settings, DEFAULT_SETTINGS);
    assert.match(notices.join(), new RegExp(key));
  }
  const { settings, values } = openLink('runto=1,5 s&plot=angles&open=&hide=');
  assert.match(writeLink(settings, { entry: experiments[1], values }), /&dt=[^&]*&runto=1.5$/);
});

test('every released name opens in every experiment, and a default is not written back', () => {
  const released = { show: SHOW, hide: HIDEABLE, open: INSTRUMENTS, plot: PLOTS };
  for (const { id } of experiments) {
    for (const [key, names] of Object.entries(released)) {
      for (const name of names) {
        const { settings, notices } = openLink(`experiment=${id}&${key}=${name}`);
        assert.deepEqual([String(settings[key]), notices], [name, []], `${id} ${key}`);
      }
    }
  }
  const rewritten = (link) => {
    const { settings, values } = openLink(link);
    return writeLink(settings, { entry: experiments[1], values });
  };
  assert.equal(rewritten(`show=arrows,${SHOW.toReversed()}`), rewritten(''));
  assert.ok(rewritten(`show=${SHOW.slice(1).reverse()}`).endsWith(`&show=${SHOW.slice(1)}`));
});

test('what the instruments show goes through a link, and a bad table or range is refused', () => {
  const read = (query) => openRun((key) => readLink(query).entries.get(key), query);
  const shown = 'open=time,plots&truemotion=1&fitrange=0:12.5&partings=0.001:4.2_1e-5:7.9';
  const { settings, values, notices } = read(shown);
  const entry = experiments.find(({ id }) => id === 'twin');
  assert.deepEqual(notices, []);
  assert.ok(writeLink(settings, { entry, values }).endsWith(`&${shown}`));
  for (const bad of ['partings=0:4', 'partings=1e-3', 'fitrange=-1:2', 'fitrange=0:1_2:3'])
    assert.match(read(bad).notices.join(), /^(partings|fitrange) accepts/, bad);
});
