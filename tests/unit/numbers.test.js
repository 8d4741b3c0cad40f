import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { exact, fixed, scientific, whole } from '../../www/core/format.js';
import { chooseLocale, USUAL_MARKS } from '../../www/core/language.js';
import { readNumber } from '../../www/core/number.js';
import { EN, ES } from './lab.js';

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
  for (const [tag, mark] of Object.entries(USUAL_MARKS)) {
    assert.equal((0.5).toLocaleString(tag), `0${mark}5`, tag);
  }
});
