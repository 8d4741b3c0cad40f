// What the fit's WebAssembly returns, and what fit.js gives the lab's own page and command.
// crate/fit documents each field. Only public.d.ts is promised to other programs.

import type { Problem } from '../core/problems.js';
import type { TaskContext } from '../runtime/slices.js';
import type { Fit, FitOptions, FourNumbers, Recording } from './public.js';
import type { ArmLengths, Layout } from './reader/types.js';
import type { Forecaster } from './wasm.js';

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
  /** The slant is in radians. */
  view?: { slant: { value: number; least: number; most: number }; upperArm?: number };
  cautions: { key: 'leftOut' | 'faster'; stretch: Stretch; ratio?: number }[];
}

/** Each arm's length in the picture, in each row. */
export type Marks = { upper: Float64Array; lower: Float64Array; hasPivot: boolean };

/** What the reader knows of a recording, besides its times and angles. */
export interface Known {
  marks?: Marks;
  /** Whether a person said which column is the upper arm's. */
  isOrderKnown?: boolean;
  /** If a person gave it. The times are already divided by it. */
  slowed?: number;
}

export type AnalysisOptions = FitOptions & TaskContext & Pick<Known, 'slowed'>;

export interface Exponent {
  value: number;
  uncertainty: number;
  verdict: 'chaotic' | 'regular' | 'undecided';
}

export type Pace = { step: number } & Record<
  'isFalling' | 'isMonotonic' | 'isSteady' | 'isWhole' | 'isCount' | 'isCoarse',
  boolean
>;

type Outcome<Found, Refusal> = (Angles & { found: Found }) | { refusal: Refusal };

export type RustRefusal =
  | { cause: Exclude<keyof typeof import('./words.js').REFUSALS, 'twoPaces'> }
  | { cause: 'twoPaces'; slow: Stretch; ratio: number };

export type FitOutcome = Outcome<{ fit: RustFit; forecaster: Forecaster }, RustRefusal>;

/** One forecast, with its angles at every row. They are NaN before it and well after it fails. */
export type ForecastRun = Angles & { found: Forecast };

export type LayoutOutcome = Outcome<
  { layout: Omit<Layout, 't' | 'clock'> & { arms?: ArmLengths }; marks?: Marks },
  | { cause: keyof typeof import('./reader/words.js').REFUSALS; one?: number[]; other?: number[] }
  | { cause: 'whichOrder'; theta1: number; theta2: number }
>;

/** The public result, and all else that the page and the command show. */
export interface Analysis extends Omit<Fit, 'cautions'>, Omit<RustFit, 'cautions'> {
  pointMasses: ModelFit;
  /** The fit's own. `cautionsOf` adds the reader's. */
  cautions: Problem[];
  g: number;
  /** The factor, if the recording itself showed that it is in slow motion. */
  slowed?: number;
  /** Each row's time, divided by `slowed`. Every other time here is on this clock. */
  t: Float64Array;
  /** One for each row, as the camera would see it. It is fitted in shooting segments, and is not one long trajectory. */
  model: Angles;
  /** Measured minus model, within ±π. NaN outside the stretch and at missed frames. */
  residuals: Angles;
  /** The fitted pendulum's λ from the fitted start, without friction, in 1/s. */
  lyapunov: Exponent;
  forecaster: Forecaster;
}
