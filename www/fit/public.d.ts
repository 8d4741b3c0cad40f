// `pendulum-lab/fit`: the model, fitted to a recording of a real pendulum.

/** One sample a row. The three are equally long. */
export interface Recording {
  /** Seconds, rising. The gaps need not be equal. */
  t: ArrayLike<number>;
  /** Radians from straight down, wrapped or wound. NaN for a missed frame. */
  theta1: ArrayLike<number>;
  /** The lower arm's angle: also from straight down, not from the upper arm. */
  theta2: ArrayLike<number>;
}

export interface FitOptions {
  /** Gravity, m/s². 9.81 by default. Lengths are in proportion to it. */
  g?: number;
  /** Where to look for free motion, in the recording's own seconds. All of it by default. */
  from?: number;
  to?: number;
  /** The ruler's distance from pivot to elbow, m. With it, the result has `gravity`. */
  length?: number;
  /** Its standard error, m. 0.001 by default. */
  lengthUncertainty?: number;
  signal?: AbortSignal;
}

/** All that angles alone can determine, besides friction. */
export interface FourNumbers {
  /** From the pivot to the elbow, m. */
  l1: number;
  /** The simple pendulum that swings like the lower arm alone, m. */
  l2: number;
  /** How strongly the arms are coupled, from 0 to 1. For point masses, m₂ / (m₁ + m₂). */
  mu: number;
  /** The factor on the upper arm's weight. 1 for point masses. */
  kappa: number;
}

/** Something that must be said with the numbers. */
export interface Caution {
  /** Stable, unlike the message. */
  key: string;
  message: string;
}

export interface Fit extends FourNumbers {
  /** The standard error of each. It assumes that the clock and `g` are right. */
  uncertainty: FourNumbers;
  /** The root mean square of the residuals, without the outliers, in degrees. */
  rms: number;
  /** The median seconds to 10° of error on unseen data, or null for too short a recording. */
  forecast: number | null;
  cautions: Caution[];
  /** g as the swings and `length` measure it, m/s², or null if no length was given. */
  gravity: { value: number; uncertainty: number } | null;
  /** Opens the same motion in `twin`. Its masses and inertias are one choice of many. */
  params: Record<
    | 'm1'
    | 'm2'
    | 'l1'
    | 'l2'
    | 'g'
    | 'c1'
    | 'c2'
    | 'i1'
    | 'i2'
    | 'b1'
    | 'b2'
    | 'f1'
    | 'f2'
    | 'a1'
    | 'a2'
    | 'w1'
    | 'w2',
    number
  >;
}

/** Rejects with an error whose message names the cause, and whose `key` is stable. */
export function fit(recording: Recording, options?: FitOptions): Promise<Fit>;
