// Chooses parameters for `twin` that have the fitted numbers. Many others would move the same way.

import { degrees } from '../core/units.js';

/** @import { Fit, FourNumbers, ModelFit, RustFit } from './types.js' */

// The ranges of lab.js, which a test compares with these.
export const LENGTHS = [0.01, 10];
const MASSES = [0.01, 100];
const MAX_INERTIA = 10;
const MAX_FRICTION = 10;
const SPEEDS = [-100, 100];

/** @type {(value: number, range: number[]) => number} */
const clamp = (value, [min, max]) => Math.min(Math.max(value, min), max);

/** @param {FourNumbers} numbers With κ under μ, the upper arm's centre of mass is behind the pivot. */
export const fitsTheLab = ({ mu, kappa }) => kappa > 1.001 * mu;

/** @type {(numbers: FourNumbers) => FourNumbers} Without friction, its angles are the same two, exchanged. */
export const exchanged = ({ l1, l2, mu, kappa }) => ({
  l1: (mu * l2) / kappa,
  l2: l1 / kappa,
  mu,
  kappa: mu / kappa,
});

/**
 * Point masses if κ is nearly 1, and otherwise arms as close to uniform bars as the numbers allow.
 * The masses are in units of the lower one.
 * @param {FourNumbers} numbers
 */
function armsOf({ l2, mu, kappa }) {
  const isBar = Math.abs(kappa - 1) > 0.02;
  const hasRoom = 0.7 * Math.min(1, kappa) > mu && 1.5 * l2 <= LENGTHS[1];
  const lower = isBar && hasRoom ? { l2: 1.5 * l2, c2: 1 / 2, i2: 1 / 12 } : { l2, c2: 1, i2: 0 };

  // The inertia of the upper arm with the lower mass on its end, in m₂l₁², and its own moment of
  // weight. They leave one free choice: how far out its centre of mass is.
  const inertia = lower.c2 ** 2 / (lower.c2 ** 2 + lower.i2) / mu;
  const moment = kappa * inertia - 1;
  const reach = (inertia - 1) / moment;
  const c1 = Math.min(isBar ? 0.75 * reach : reach, 2, MAX_INERTIA / reach);
  return { m1: moment / c1, c1, i1: c1 * (reach - c1), inertia, ...lower };
}

/**
 * @param {Pick<ModelFit, 'numbers' | 'upper' | 'lower'>} fitted
 * @param {number} g
 * @param {RustFit['start']} start
 * @returns {Fit['params']}
 */
export function twinParams(fitted, g, start) {
  if (fitsTheLab(fitted.numbers)) return paramsOf(fitted, g, start);
  const free = { viscous: 0, dry: 0, zero: 0 };
  const { theta1: theta2, theta2: theta1, omega1: omega2, omega2: omega1 } = start;
  const standIn = { numbers: exchanged(fitted.numbers), upper: free, lower: free };
  return paramsOf(standIn, g, { theta1, theta2, omega1, omega2 });
}

/** @type {typeof twinParams} */
function paramsOf({ numbers, upper, lower }, g, start) {
  const { l1 } = numbers;
  const { m1, l2, c1, c2, i1, i2, inertia } = armsOf(numbers);
  const [A, C] = [inertia * l1 ** 2, (c2 ** 2 + i2) * l2 ** 2];
  const torques = [upper.viscous * A, lower.viscous * C, upper.dry * A, lower.dry * C];
  // Masses and friction can be scaled together: to about a kilogram, or less to stay in range.
  const room = [MASSES[0] / Math.min(m1, 1), MASSES[1] / Math.max(m1, 1)];
  const m2 = clamp(Math.min(m1 ** -0.5, MAX_FRICTION / Math.max(...torques)), room);
  const [b1, b2, f1, f2] = torques.map((torque) => Math.min(m2 * torque, MAX_FRICTION));
  // biome-ignore format: by kind
  return {
    m1: clamp(m1 * m2, MASSES), m2, l1, l2, g,
    c1, c2, i1, i2, b1, b2, f1, f2,
    a1: degrees(start.theta1), a2: degrees(start.theta2),
    w1: clamp(start.omega1, SPEEDS), w2: clamp(start.omega2, SPEEDS),
  };
}
