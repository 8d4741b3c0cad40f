import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { exact, fixed, scientific, whole } from '../../www/core/format.js';
import { COMMON_MARKS, chooseLocale, spreadsheetMark } from '../../www/core/language.js';
import { readNumber } from '../../www/core/number.js';
import { readParam, readTyped } from '../../www/core/params.js';
import { EN, ES, runs } from './lab.js';

test('numbers are read as people type them', () => {
  const spellings = [
    ['m/s²', 9.81, '9.81', '9,81', ' +9.810 ', '９．８１', '9,81 m/s²', '9.81m/s^2', '9.81 m/s2'],
    ['m/s²', 9.81, '981 cm/s²', '9.81 N/kg', '9.81 m s⁻²', '\u200e9.81\u00a0', '9.81 m/s/s'],
    ['rad', 1e-6, ' 1E-6 ', '1e−6', '0,000001', '0.000 001', '.000001', '1×10⁻⁶', '1 x 10^-6'],
    ['rad', 1e-6, '10^-6', '10⁻⁶', '1*10^(-6)', '1 µrad', '1 urad', '0.001 mrad', '1e-6 radians'],
    ['rad', 1.7453292519943296e-5, '0.001°', '0,001º', '0.001 deg', '0,001 grados', '1e-3 °'],
    ['°', -20, '-20', '−20', '– 20', '-20.', '−20°', '-20 Degrees', '-2e+1', '-2e 1'],
    ['°', 90, 'π/2', 'pi/2 rad', '0.5*PI', '1.5707963267948966 rad'],
    ['°', 1000.5, '1 000,5', '1,000.5', '1.000,5'],
    ['°', 2.828, '2,828', '2.828'],
    ['m', 0.123, '12.3 cm', '123mm', '0.123 metres', '12,3 centímetros', '0.123 M'],
    ['kg', 0.5, '500 g', '0.5 KG', '½', '1/2 kg', '0,5 kilos', '500 gramos', '0.5 kilograms'],
    ['s', 1 / 60, '1/60', '1 / 60 s'],
    ['s', 0.001, '1 ms', '1000 µs', '1000us', '0.001 seconds', '0,001 seg.', '1 milisegundo'],
    ['1/s', 0.2, '0.2/s', '0.2 1/s', '0.2 s⁻¹', '0.2 s^-1'],
    ['rad/s', Math.PI, '180°/s', '180 deg/sec', '30 rpm', 'π'],
    ['×', 2, '2x', '2×'],
    ['°', 22.5, '22½°', '22 ½', '22 1/2', '22 1 / 2 deg', '22¹⁄₂', '22¹/₂°', '22\u20641/2', '45/2'],
    ['°', -1.5, '-1½', '− 1 1/2', '-3/2', '-1,5', '-1,500', '-1 2/4'],
    ['°', 10, '10⁰', '10¹', '10˚', '1e1', '100/10', '25/2,5'],
    ['°', 90, '½π', '½ pi rad', 'π / 2 rad', '0,5·π', '0.5×π'],
    ['°', 270, '³⁄₂π', '3π/2', '3*pi/2'],
    ['rad', (2 * Math.PI) / 3, '2π/3', '2 pi / 3'],
    ['s', 1e-4, '1/10000', '1/10 000', '1/10\u202f000 s', '1/10,000.0', '1∕10000', '1e-3/10'],
    ['s', 1e-3, '10^-3', '10 ^ -3', '10^(-3', '10⁻³ s', '+ 10^−3', '1,000e-3', '1,000 ms'],
    ['s', 1e-6, '1/1,000,000', '1/1.000.000', '1/1 000 000'],
    ['s', 8, '1/0.125', '1/0,125'],
    ['m', 1234567.5, '1,234,567.5', '1.234.567,5', '1 234 567.5'],
    ['m', 1.5, '1½ m', '150 cm,', '150 ㎝'],
    ['1/s', 0.2, '0.200 1/s', '1/5 /s', '⅕ s⁻¹'],
    ['1/s', 2, '2 1/s'],
    ['N·m', 0.004, '0.004 N·m', '4e-3 Nm', '0,004 N m', '0.004 N*m', '0.004 N.m', '0.004 N-m'],
    ['N·m', 0.004, '4 mN·m', '4 mNm', '4 N⋅mm', '0.4 Ncm', '0.004 newton metres', '0.004 N×m'],
    ['N·m', 0.004, '0,004 newton-metro', '4 millinewton meters', '0.4 newton centimetres'],
    ['N·m·s', 2e-4, '2e-4 N·m·s', '0.0002 Nms', '2×10⁻⁴ N m s', '0.2 mN.m.s', '0.02 N-cm-s'],
    ['N·m·s', 2e-4, '2e-4 N·m·s/rad', '2e-4 N m s rad⁻¹', '2e-4 Nm/(rad/s)', '2e-4 kg·m²/s'],
    ['N·m·s', 2e-4, '2e-4 newton metre seconds', '0,0002 newton metro segundo', '0.2 N·mm·s'],
  ];
  for (const [unit, value, ...texts] of spellings) {
    for (const text of texts) assert.equal(readNumber(text, unit), value, text);
  }
});

test('what is not a number, or is in a strange unit, is never half read', () => {
  const nonsense = ['', ' ', '-', 'abc', 'NaN', 'Infinity', '1e999', '1/0', '1.2.3', '1 2', '--1'];
  for (const text of [...nonsense, '1,2,3', '2²', '1+1', 'e5', '9'.repeat(1e6)]) {
    assert.equal(readNumber(text, 'm'), 'not a number', text.slice(0, 20));
  }
  for (const text of ['1 kg', '3 ft', '12abc', '50%', '0x10', '1e', '1 constructor', '1 m 20']) {
    assert.equal(readNumber(text, 'm'), 'wrong unit', text);
  }
  assert.equal(readNumber('1 kg'), 'not a number');
});

test('what the grammar lacks is refused, with the reason', () => {
  for (const [reason, ...texts] of [
    ['not a number', '1₂', '①', '1②', '⒈5', '2⅟2', '½2', '½½', '1.5½', '10²3', '10⁻6', '٣٠', '¹'],
    ['not a number', '1 3/2', '1 1/2.5', '1 0/2', '1/2/3', '1/-2', '/2', '2/π', '1/10^3', '½ 000'],
    ['not a number', '+-1', '−−1', '±1', '1-', '1-2', '(1)', '1)', '~1', '.', ',', '1..5', '1·5'],
    ['not a number', '0 500', '1234 567', '1 00', '0.5 100', '1, 5', '0,001.5', '1,00,000', '1_0'],
    ['not a number', '1,000,5', '1.000.5', '1 000,000,5', '2^3', '10^1.5', '10^(-3/2', '*π', 'e5π'],
    ['wrong unit', "30'", '30″', '30’', "30°15'", '30°15', '30° N', '30℃', '5%', '1e-', '1e⁻⁶'],
    ['wrong unit', '2x10-3', '1k', '1 rad 2', '30 grad', '30ª'],
    ['thousands or decimals', '1/10,000', '1/1.000', '1 / 2,500 s', 'π/1,000'],
    ['unclear fraction', '1/2π', '3/4 pi', '1/2*π', '22-1/2', '1 100/200'],
  ]) {
    for (const text of texts) assert.equal(readNumber(text, '°'), reason, text);
  }
});

test('in a count, a mark before three digits parts thousands', () => {
  const count = (text) => readParam({ key: 'count', range: [1, 2e6], whole: true }, text).value;
  for (const [value, ...texts] of [
    [1500, '1,500', '1.500', '1 500', '1500.000', '1,500.000', '1.500,0', '1.5e3', '3,000/2'],
    [150, '1.500e2', '1,500×10²', '150.0', '150,'],
    [1e6, '1,000,000', '1.000.000', '10⁶'],
    [undefined, '0.500', '0,001', '.500', '1.5', '1,50', '1234,567', '1½', '1.000,5', '10k'],
  ]) {
    for (const text of texts) assert.equal(count(text), value, text);
  }
});

test('an ambiguous number is told how to be written, alone or in a pair', () => {
  const dt = { key: 'dt', unit: 's', range: [0, 1] };
  const orbits = { key: 'orbits', units: ['°', 'rad/s'], mostPairs: 2 };
  for (const [param, text, english, spanish] of [
    [dt, '1/10,000', /thousands or decimals.*1\/10000/, /miles o decimales.*1\/10000/],
    [dt, "1'", /given in s, ms or µs/, /indicar en s, ms o µs/],
    [orbits, '30:1_1/2π:0', /two ways.*3π\/4/, /dos maneras.*3π\/4/],
  ]) {
    const { message } = readParam(param, text).problem;
    assert.match(message(EN), english);
    assert.match(message(ES), spanish);
  }
  assert.equal(readParam(orbits, '22½°:1,5; −π/2 : 1 1/4').value, '22.5:1.5_-90:1.25');
  for (const text of ['30:1,45:2', '30:1 45:2', '30,1', '30:1_000', '181:0', '0:1e308 rpm']) {
    assert.ok(readParam(orbits, text).problem, text);
  }
});

test('any value, in any style of the grammar, is read as itself', () => {
  const raised = (n) => String(n).replace(/./g, (c) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[c] ?? '⁻');
  const marks = fc.constantFrom(['', '.'], ['', ','], [' ', ','], [',', '.'], ['.', ',']);
  const power = fc.integer({ min: -20, max: 20 });
  const decimals = fc
    .tuple(fc.nat(), fc.nat(9999), marks, power, fc.nat(2))
    .map(([units, decimals, [separator, mark], n, style]) => [
      String(units).replace(/\B(?=(\d{3})+$)/g, separator) +
        `${mark}${decimals}${[`E${n}`, ` × 10${raised(n)}`, `*10^(${n})`][style]}`,
      Number(`${units}.${decimals}e${n}`),
    ]);
  const parts = fc.constantFrom(['½', 0.5], [' ¾', 0.75], ['⅛', 0.125], [' 3/16', 0.1875]);
  const mixed = fc.tuple(fc.nat(), parts).map(([n, [text, part]]) => [n + text, n + part]);
  const signs = fc.constantFrom(['', 1], ['+', 1], ['-', -1], ['− ', -1]);
  const units = fc.constantFrom('', '°', ' grados ');
  const holds = ([sign, factor], [text, size], unit) =>
    assert.equal(readNumber(sign + text + unit, '°'), factor * size);
  fc.assert(fc.property(signs, fc.oneof(decimals, mixed), units, holds), runs(5000));
});

test('no character between two digits vanishes, or joins them as a digit that it is not', () => {
  const meant = { 1.2: /[.,․︐﹐﹒，．]/, 0.5: /[/⁄∕／]/, 12: /\p{Cf}/u };
  for (let code = 0; code < 0x20000; code++) {
    const character = String.fromCodePoint(code);
    const value = readNumber(`1${character}2`, 'm');
    if (typeof value !== 'number' || /\p{Nd}/u.test(character)) continue;
    if (value === 100) assert.match(character.normalize('NFKC'), /e/i);
    else assert.match(character, meant[value] ?? /^$/, `1${character}2 is ${value}`);
  }
});

test('a spreadsheet’s decimal mark follows the browser’s region alone', () => {
  for (const [mark, ...browsers] of [
    [',', 'es-ES en', 'de en-US en', 'en-DE', 'en-ES', 'fr-CA', 'es', 'es-419 es es-AR'],
    ['.', 'en-US es-ES', 'en', 'en-CA', 'de-CH', 'es-MX', 'es es-MX', 'es-419', 'zh-Hans-CN', '!'],
  ]) {
    for (const tags of browsers) assert.equal(spreadsheetMark(tags.split(' ')), mark, tags);
  }
  assert.equal(spreadsheetMark([]), '.');
});

test('any number reads back from its field with every bit', () => {
  const finite = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  fc.assert(
    fc.property(finite, fc.constantFrom(EN, ES, undefined), (value, locale) => {
      assert.equal(readNumber(exact(value, locale), 'm'), value);
    }),
    { numRuns: 5000 },
  );
});

test('numbers are shown without NaN or a minus zero', () => {
  assert.equal(fixed(-20.04, 1, ES), '−20,0');
  assert.equal(fixed(-0.001, 1, EN), '0.0');
  assert.equal(scientific(-5.73e-15, EN), '−5.7×10⁻¹⁵');
  assert.equal(whole(1234567), '1\u202f234\u202f567');
  assert.deepEqual([fixed(NaN, 1, EN), scientific(Infinity, EN), whole(NaN)], ['—', '—', '—']);
});

test('the language follows the page, and the decimal mark the reader', () => {
  const chosen = (wishes, browser) => Object.values(chooseLocale(wishes, browser)).join(' ');
  assert.equal(chosen(['es'], ['es-ES']), 'es ,');
  assert.equal(chosen(['es'], ['es-MX']), 'es .');
  assert.equal(chosen(['ES_pe'], ['de-DE']), 'es .');
  assert.equal(chosen(['es'], ['en-GB', 'es-AR']), 'es ,');
  assert.equal(chosen(['', 'fr'], ['fr-FR', 'es-CO']), 'es ,');
  assert.equal(chosen(['en'], ['de-DE']), 'en .');
  assert.equal(chosen(['fr'], ['ar-EG']), 'en .');
  assert.equal(chosen(['en-!!'], []), 'en .');
});

test('the decimal marks that skip Intl are the ones that it would give', () => {
  for (const [tag, mark] of Object.entries(COMMON_MARKS)) {
    assert.equal((0.5).toLocaleString(tag), `0${mark}5`, tag);
  }
});

test('a field asks about round thousands that are written with the other decimal mark', () => {
  const read = (text, locale, most = 1e6) => {
    const { value, problem } = readTyped({ key: 't', unit: 's', range: [0, most] }, text, locale);
    return value ?? problem.message(locale);
  };
  assert.match(read('2,500', EN), /could be 2500 or 2\.5/);
  assert.match(read('1.000 s', ES), /podría ser 1000 o 1\./);
  const clear = [read('2,500', ES), read('2.500', EN), read('2,500', EN, 100), read('2,828', EN)];
  assert.deepEqual(clear, [2.5, 2.5, 2.5, 2.828]);
});
