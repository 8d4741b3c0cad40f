// The article's formulas, read from their TeX and worked out beside the model.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseHTML } from 'linkedom';
import { inRepo } from '../../tools/shell.js';
import { api, playerOf, twin } from './lab.js';

const { document } = parseHTML(await readFile(inRepo('index.html'), 'utf8'));

/** Each displayed equation of a section, as its two sides. */
const equationsIn = (id) =>
  [...document.querySelectorAll(`#${id} x-tex[display]`)]
    .flatMap(({ textContent }) =>
      textContent
        .replace(/\\(begin|end)\{aligned\}|\\,|\\\\\s*&\\quad/g, ' ')
        .split(/\\\\(?:\[.*?\])?|&(?!=)/),
    )
    .map((equation) => equation.replace('&', '').split('='))
    // The Euler–Lagrange equation and the growth of a gap are no algebra.
    .filter(([left]) => !/mathrm|delta/.test(left));

/** The value of a little TeX: sums, products, powers, fractions, sines and cosines. */
function evaluate(tex, symbols) {
  const tokens = tex
    .replace(/\\tfrac\{\\partial L\}\{\\partial \\theta_(\d)\}/g, 'Q_$1')
    .replaceAll('\\tfrac12', '\\frac{1}{2}')
    .match(/\\?[a-zA-Z]+(_\d)?|\S/g);
  const take = (token) => tokens[0] === token && tokens.shift();
  const power = () => (take('^') ? Number(tokens.shift()) : 1);
  function factor() {
    const token = tokens.shift();
    if (token === '\\frac') return factor() / factor();
    if (token === '\\sin' || token === '\\cos') {
      const exponent = power();
      return Math[token.slice(1)](factor()) ** exponent;
    }
    if ('({'.includes(token)) return [sum(), tokens.shift()][0];
    return (symbols[token.replace('\\', '')] ?? Number(token)) ** power();
  }
  function sum() {
    let total = 0;
    while (tokens.length > 0 && !')}'.includes(tokens[0])) {
      let product = take('-') ? -1 : 1;
      take('+');
      while (tokens.length > 0 && !'+-)}'.includes(tokens[0])) product *= factor();
      total += product;
    }
    return total;
  }
  return sum();
}

const within = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((n) => n / 100);
const anyPendulum = fc.record({
  ...Object.fromEntries(['m1', 'm2', 'l1', 'l2', 'g'].map((key) => [key, within(0.5, 3)])),
  ...Object.fromEntries(['w1', 'w2'].map((key) => [key, within(-5, 5)])),
  ...Object.fromEntries(['a1', 'a2'].map((key) => [key, within(-180, 180)])),
});

const modelAt = (values) => playerOf(twin, values).run.simulation.handle;

/** Every symbol's value, from the Rust model alone. Derivatives are central differences. */
function symbolsOf(values) {
  const model = modelAt(values);
  const [{ theta1, theta2, energy }, terms] = [model.state, model.terms()];
  const { upper, lower } = model.energies();
  const [x_1, y_1, x_2, y_2] = model.render().bobs;
  const lagrangian = (key, by) => {
    const nudged = modelAt({ ...values, [key]: values[key] + by });
    const parts = nudged.energies();
    return 2 * (parts.upper + parts.lower) - nudged.state.energy;
  };
  const slope = (key, unit) =>
    (lagrangian(key, 1e-5 * unit) - lagrangian(key, -1e-5 * unit)) / 2e-5;
  const { m1, m2, l1, l2, g, w1, w2 } = values;
  // biome-ignore format: a table
  return {
    m_1: m1, m_2: m2, l_1: l1, l_2: l2, g, M: m1 + m2, x_1, y_1, x_2, y_2,
    theta_1: theta1, theta_2: theta2, Delta: theta1 - theta2, omega_1: w1, omega_2: w2,
    v_1: Math.sqrt((2 * upper) / m1), v_2: Math.sqrt((2 * lower) / m2),
    T: upper + lower, V: energy - upper - lower,
    p_1: slope('w1', 1), p_2: slope('w2', 1),
    Q_1: slope('a1', 180 / Math.PI), Q_2: slope('a2', 180 / Math.PI),
    f_1: terms.f1, f_2: terms.f2, D: terms.d, alpha_1: terms['alpha[0]'], alpha_2: terms['alpha[1]'],
  };
}

const holds = ([left, right], symbols) =>
  Math.abs(evaluate(left, symbols) - evaluate(right, symbols)) < 1e-6;

const isOfModes = ([left]) => left.includes('Omega');

test('every equation of the derivation holds for the model', () => {
  const equations = equationsIn('maths').filter((equation) => !isOfModes(equation));
  assert.equal(equations.length, 21);
  const allHold = (values) => {
    const symbols = symbolsOf(values);
    for (const equation of equations) assert.ok(holds(equation, symbols), equation.join('='));
  };
  fc.assert(fc.property(anyPendulum, allHold), { numRuns: 20 });

  const [left, right] = equations.find(([side]) => side.includes('M l_1 \\alpha_1'));
  const symbols = symbolsOf({ m1: 1, m2: 2, l1: 1, l2: 0.8, g: 9.8, a1: 50, a2: 9, w1: 1, w2: 2 });
  assert.ok(!holds([left.replace('cos', 'sin'), right], symbols), 'a slip would be caught');
});

test('the modes’ equation has the model’s two frequencies', async () => {
  const equation = equationsIn('maths').find(isOfModes);
  for (const values of fc.sample(anyPendulum, 5)) {
    for (const { omega } of await api.modes(values))
      assert.ok(holds(equation, { ...symbolsOf(values), Omega: omega }));
  }
});
