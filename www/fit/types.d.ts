// What the fit's WebAssembly returns, and what fit.js gives the lab's own page and command.
// crate/fit documents each field. Only public.d.ts is promised to other programs.

import type { Fit, FitOptions, FourNumbers, Recording } from './public.js';
import type { ArmLengths, Layout } from './reader/types.js';

export type { Fit, FitOptions, FourNumbers, Recording };

export type Stretch = { from: number; to: number };
export type Angles = { theta1: Float64Array; theta2: Float64Array };
export type Arm = { viscous: number; dry: number; zero: number };
export type Forecast = { start: number; horizon: number; censored: boolean };

export interface ModelFit {
  numbers: FourNumbers;
  uncertainty: FourNumbers;
  upper: Arm;
  lower: Arm;
  /** In radians, unlike the public result's. */
  rms: number;
  outliers: number;
  forecasts: Forecast[];
  medianForecast?: Forecast;
}

export interface RustFit {
  rigidArms: ModelFit;
  pointMasses?: ModelFit;
  releases: Stretch[];
  stretch: Stretch;
  start: { theta1: number; theta2: number; omega1: number; omega2: number };
}

export interface Exponent {
  value: number;
  uncertainty: number;
  verdict: 'chaotic' | 'regular' | 'undecided';
}

export type Pace = { step: number } & Record<
  'isFalling' | 'isMonotonic' | 'isSteady' | 'isWhole' | 'isCount',
  boolean
>;

type Outcome<Found, Refusal> = (Angles & { found: Found }) | { refusal: Refusal };

export type FitOutcome = Outcome<RustFit, keyof typeof import('./words.js').REFUSALS>;

export type LayoutOutcome = Outcome<
  Omit<Layout, 't' | 'clock'> & { arms?: ArmLengths },
  { cause: keyof typeof import('./reader/words.js').REFUSALS; one?: number[]; other?: number[] }
>;

/** The public result, and all else that the page and the command show. */
export interface Analysis extends Fit, Required<RustFit> {
  g: number;
  /** One for each row. It is fitted in shooting segments, and is not one long trajectory. */
  model: Angles;
  /** Measured minus model, within ±π. NaN outside the stretch and at missed frames. */
  residuals: Angles;
  /** The fitted pendulum's λ from the fitted start, without friction, in 1/s. */
  lyapunov: Exponent;
}
