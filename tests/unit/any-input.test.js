// Every experiment over the whole typed range of every parameter, and the readers over any text.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { experiments } from '../../lab.js';
import { readLink, writeLink } from '../../www/core/link.js';
import { readNumber } from '../../www/core/number.js';
import { readParam, readParams } from '../../www/core/params.js';
import { applySetting, DEFAULT_SETTINGS, SETTING_KEYS } from '../../www/core/settings.js';
import { mapStep } from '../../www/runtime/wasm.js';
import { SLOW } from '../support.js';
import {
  anyValues,
  backgroundOf,
  EN,
  ES,
  map,
  playerOf,
  runs,
  section,
  withPlainArms,
} from './lab.js';

const PARAMS = experiments.flatMap(({ params }) => params);

for (const entry of experiments) {
  test(`any ${entry.id} stays finite, or stops with its message`, () => {
    const holds = (values) => {
      const { run } = playerOf(entry, values);
      const steps = Math.min(300, 1e6 / run.pendulums);
      const outcome = run.advance(steps * run.stepSize);
      const expected = run.simulation.prepare ? /orbit|mode/ : /blew up/;
      if (outcome === 'blown up') assert.match(run.failure.message(EN), expected);
      const { partedAt: _, ...state } = run.state;
      const { reach, ...parts } = run.simulation.handle.render();
      const drawn = Object.values(parts).flatMap((part) => [...part]);
      assert.ok([...Object.values(state), reach, ...drawn].every(Number.isFinite));
      run.free();
    };
    // Each orbit takes a search.
    fc.assert(fc.property(anyValues(entry), holds), runs(entry.id === 'orbit' ? 30 : 120));
  });
}

test(
  'any section is worked out to its end, and every crossing lies within its outline',
  SLOW,
  async () => {
    let crossings = 0;
    const holds = async (values) => {
      const found = backgroundOf(section, { ...values, points: 2 });
      await found.fill({});
      const [widest, fastest] = Object.values(found.outline).map((edge) => Math.max(...edge));
      assert.ok(found.orbits.length > 0 || /no orbits/.test(found.problem.message(EN)));
      for (const { theta2, omega2, done } of found.orbits) {
        assert.ok(done && theta2.every((angle) => Math.abs(angle) <= 1.001 * widest));
        // The outline's points can miss the very top of a narrow peak.
        assert.ok(omega2.every((omega) => Math.abs(omega) <= 1.1 * fastest));
        crossings += theta2.length;
      }
    };
    await fc.assert(fc.asyncProperty(anyValues(section), holds), runs(120));
    assert.ok(crossings > 500);
  },
);

test('any map is worked out to its end, and every pixel has a time or no flip', async () => {
  let flips = 0;
  const holds = async (values) => {
    // As long a wait as three hundred steps allow.
    const until = Math.min(values.until, 300 * mapStep(values));
    const found = backgroundOf(map, { ...values, until });
    await found.fill({}, 16);
    assert.equal(found.levels.length, 3);
    const times = [
      ...found.levels.flatMap((level) => [...level.times]),
      found.flip?.time ?? Infinity,
    ];
    assert.ok(
      times.every((time) => time === Infinity || (time >= 0 && time <= Math.fround(until))),
    );
    flips += times.filter(Number.isFinite).length;
  };
  await fc.assert(fc.asyncProperty(anyValues(withPlainArms(map)), holds), runs(600));
  assert.ok(flips > 500);
  await fc.assert(fc.asyncProperty(anyValues(map), holds), runs(60));
});

const textOf = (pieces) =>
  fc
    .array(
      fc.oneof(
        { arbitrary: fc.constantFrom(...pieces), weight: 6 },
        fc.string({ unit: 'binary', maxLength: 2 }),
      ),
    )
    .map((parts) => parts.join(''));

const NUMBER_PIECES = [...'0159.,-+−eE×^/π°:_⁻⁶½ ', '10', '000', 'e308', 'cm', 'rad', 'kg', 'pi'];

test('any text is a value in range that reads back as itself, or is refused by name', () => {
  const holds = (param, text) => {
    const number = readNumber(text, param.unit);
    assert.ok(!Number.isNaN(number));
    const { value, problem } = readParam(param, text);
    if (problem)
      return assert.ok([EN, ES].every((each) => problem.message(each).includes(param.key)));
    if (param.range) assert.ok(value >= param.range[0] && value <= param.range[1]);
    assert.equal(readParam(param, String(value)).value, value);
  };
  fc.assert(fc.property(fc.constantFrom(...PARAMS), textOf(NUMBER_PIECES), holds), runs(10_000));
});

function openLink(link) {
  const { entries } = readLink(link);
  const settings = { ...DEFAULT_SETTINGS };
  for (const key of SETTING_KEYS) applySetting(settings, key, entries.get(key), experiments);
  const entry = experiments.find(({ id }) => id === settings.experiment);
  return writeLink(settings, { entry, values: readParams(entry.params, entries).values });
}

test('any text opens some run, whose own link opens the same', () => {
  const pieces = [
    ...[...PARAMS.map(({ key }) => key), ...SETTING_KEYS, '__proto__', 'v'].map(
      (key) => `&${key}=`,
    ),
    ...experiments.map(({ id }) => `&experiment=${id}`),
    ...NUMBER_PIECES,
    ...['&amp;', '%', '%25', '%3D', '%26', '#', '?', '=', 'es', 'all', 'plots', 'https://a.b/'],
  ];
  const holds = (text) => assert.equal(openLink(openLink(text)), openLink(text));
  fc.assert(fc.property(textOf(pieces), holds), runs(5000));
});

test('the longest text of any one piece is read without a hang', { timeout: 60_000 }, () => {
  for (const piece of [
    '%25',
    '%253D',
    '&amp;',
    '?',
    '#',
    '.',
    ' ',
    '1',
    '1 ',
    '1,',
    '_',
    ':',
    '-',
  ]) {
    for (const key of ['', 'a1=', 'lang=', 'experiment=section&orbits=']) {
      assert.match(openLink(key + piece.repeat(8100 / piece.length)), /^v=1&/);
    }
  }
});
