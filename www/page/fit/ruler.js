// Compares the fit with what a ruler and scales measured.

/** @import { Analysis, FourNumbers } from '../../fit/types.js' */

/** The relative error to expect from a ruler and from the camera's slant. */
const AGREEMENT = 0.03;
const CAMERA_RATES = [24, 25, 30, 50, 60, 100, 120, 240, 480, 500, 960, 1000];

/**
 * The four numbers of uniform bars, as far as the given lengths and masses determine them.
 * @param {import('./work.js').Settings['bars']} bars
 * @returns {FourNumbers} NaN for the rest.
 */
export function uniformBars({ l1 = NaN, l2 = NaN, m1 = NaN, m2 = NaN }) {
  const inertia = m1 / 3 + m2;
  return { l1, l2: (2 * l2) / 3, mu: (3 * m2) / (4 * inertia), kappa: (m1 / 2 + m2) / inertia };
}

/**
 * The swings give only l₁/g, in the clock's own seconds. So a true l₁ gives either g or the clock.
 * @param {Pick<Analysis, 'l1' | 'uncertainty' | 'g'>} analysis
 * @param {number} ruler
 * @param {number} rate The frames a second that the fit used.
 */
export function checkByRuler({ l1, uncertainty, g }, ruler, rate) {
  const relativeError = uncertainty.l1 / l1;
  const trueRate = rate * Math.sqrt(l1 / ruler);
  const camera = CAMERA_RATES.find((each) => Math.abs(each / trueRate - 1) < AGREEMENT / 2);
  return {
    agrees: Math.abs(l1 / ruler - 1) < AGREEMENT + 2 * relativeError,
    g: (g * ruler) / l1,
    gUncertainty: (relativeError * g * ruler) / l1,
    rate: camera ?? Number(trueRate.toPrecision(4)),
    isCameraRate: camera !== undefined,
  };
}
