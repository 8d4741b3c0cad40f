// The lab's public interface. Anything else in www/ may change between releases.

/** A number in the parameter's own unit, or text as a person would type it: `'80 cm'`. */
export type Quantity = number | string;

/** The `twin` experiment's parameters. Those left out take their defaults. */
export interface TwinParams {
  a1?: Quantity;
  a2?: Quantity;
  m1?: Quantity;
  m2?: Quantity;
  l1?: Quantity;
  l2?: Quantity;
  g?: Quantity;
  offset?: Quantity;
  w1?: Quantity;
  w2?: Quantity;
  damping?: Quantity;
  /** Each arm's centre of mass, as a fraction of its length: 1, or 1/2 for a uniform bar. */
  c1?: Quantity;
  c2?: Quantity;
  /** Its moment of inertia about there, as a fraction of m l²: 0, or 1/12 for a uniform bar. */
  i1?: Quantity;
  i2?: Quantity;
  /** Viscous friction at the pivot and at the elbow, N·m·s. `predict`, `cloud` and `flipMap` refuse it. */
  b1?: Quantity;
  b2?: Quantity;
  /** Dry friction at the same joints, N·m. The same calls refuse it. */
  f1?: Quantity;
  f2?: Quantity;
  integrator?: 'rk4' | 'semi' | 'euler' | 'gauss' | 'taylor';
  dt?: Quantity;
}

/** The `classic` experiment's parameters, in its own units. */
export interface ClassicParams {
  g?: Quantity;
  damp?: Quantity;
  m2?: Quantity;
  a1?: Quantity;
  a2?: Quantity;
}

/** Pairs of x and y, from the pivot, with y down, in the model's units. */
export interface Frame {
  /** The joint, then the tip. */
  bobs: Float64Array;
  /** The same for the twin, where there is one. */
  twin?: Float64Array;
  /** Where the tip has been, oldest first. */
  trail: Float64Array;
}

/** A run that you step and draw yourself. */
export interface Simulation {
  /** Advances by that much simulated time. It throws if the run blows up. */
  step(seconds: number): void;
  /** The next call may overwrite the same arrays. */
  render(): Frame;
  readonly state: LabState;
  /** Goes back to t = 0. */
  reset(): void;
  /** Frees its memory. Any later call throws. */
  free(): void;
}

export interface Abortable {
  signal?: AbortSignal;
}

export interface SimulateOptions extends Abortable {
  /** The time of the last row, in seconds. */
  until: number;
  /** The time between rows, in seconds: 0.01 if left out. */
  every?: number;
}

/** Columns of equal length, in seconds, unwrapped radians, rad/s and joules. */
export interface Samples {
  t: Float64Array;
  theta1: Float64Array;
  theta2: Float64Array;
  omega1: Float64Array;
  omega2: Float64Array;
  energy: Float64Array;
  drift: Float64Array;
  gap: Float64Array;
  /** The time of the first step at which the gap exceeded 1°. */
  partedAt: number | null;
}

export interface PredictOptions extends SimulateOptions {
  /** To how many decimal places the start is followed, from 10 to 100: 80 if left out. */
  digits?: number;
}

/** Columns as in `Samples`. Every row is within 1e-6 rad of the true motion. */
export interface Prediction {
  t: Float64Array;
  theta1: Float64Array;
  theta2: Float64Array;
  omega1: Float64Array;
  omega2: Float64Array;
  /** `until`, or the earlier time at which the digits ran out. No row is later. */
  trustedUntil: number;
}

export interface PendulumLabApi {
  /** However it is stepped, its results match `simulate` and the element bit for bit. */
  create(params?: TwinParams, options?: { experiment?: 'twin' }): Promise<Simulation>;
  create(
    params: ClassicParams | undefined,
    options: { experiment: 'classic' },
  ): Promise<Simulation>;

  /** Rejects bad input with an error whose `key` names it, and a run that blows up. */
  simulate(params: TwinParams, options: SimulateOptions): Promise<Samples>;

  /** The normal modes without losses, the slow one first. `omega` is in rad/s; `shape` is θ₂/θ₁. */
  modes(params?: TwinParams, options?: Abortable): Promise<{ omega: number; shape: number }[]>;

  /** The largest Lyapunov exponent over `until` seconds (4000), with its standard error, in 1/s. */
  lyapunov(
    params?: TwinParams,
    options?: Abortable & { until?: number },
  ): Promise<{
    exponent: number;
    uncertainty: number;
    verdict: 'chaotic' | 'regular' | 'undecided';
  }>;

  /** The first `points` (500) crossings of θ₁ = 0 with p₁ > 0. `theta2` is wrapped. */
  section(
    params?: TwinParams,
    options?: Abortable & { points?: number },
  ): Promise<{ t: Float64Array; theta2: Float64Array; omega2: Float64Array }>;

  /** When this run is first 1° off the true motion; null if not by `checkedUntil`. `until` is 60. */
  horizon(
    params?: TwinParams,
    options?: Abortable & { until?: number },
  ): Promise<{ time: number | null; checkedUntil: number }>;

  /** The true motion. Each parameter is the exact decimal that it reads as, and degrees are exact. */
  predict(params: TwinParams, options: PredictOptions): Promise<Prediction>;

  /** The wrapped angles at `until` (20) of `count` (10000) starts, from θ₁ to θ₁ + `offset`, by RK4. */
  cloud(
    params?: TwinParams,
    options?: Pooled & { count?: number; until?: number },
  ): Promise<{ theta1: Float64Array; theta2: Float64Array }>;

  /** The true time of the first flip from rest. Its starts are in `options`, not in `params`. */
  flipMap(params?: TwinParams, options?: FlipMapOptions): Promise<FlipMap>;

  /** The true `partedAt` of twins let go from rest. Its starts are in `options`, not in `params`. */
  partingMap(params?: TwinParams, options?: PartingMapOptions): Promise<PartingMap>;

  /**
   * An orbit from rest with the start's energy, within 3° of it: that of the island which the start
   * is on, or else the shortest. With `period` (up to 30 s), the one whose period is nearest that.
   */
  periodicOrbit(
    params?: TwinParams,
    options?: Abortable & { period?: number },
  ): Promise<PeriodicOrbit>;

  /** A normal mode, followed up from small swings. It ignores the start in `params`. */
  modeFamily(params: TwinParams, options: ModeFamilyOptions): Promise<ModeFamily>;

  /** `lyapunov` at even starts along a line, ends included. */
  sweep(params: TwinParams, options: SweepOptions): Promise<Sweep>;
}

export interface Pooled extends Abortable {
  /** By default about one for each core. With 0 it computes on the calling thread. */
  workers?: number;
}

export interface FlipMapOptions extends Pooled {
  /** The edges of the picture, in degrees: ±180 if left out. */
  a1?: [low: number, high: number];
  a2?: [low: number, high: number];
  /** In pixels: 512 if left out. */
  width?: number;
  height?: number;
  /** How long to wait for a flip, in seconds: 20 if left out. */
  until?: number;
  /** `f32` asks for a quicker and rougher map, by RK4. So does a `dt` among the parameters. */
  precision?: 'auto' | 'f32' | 'f64';
  /** `gpu` asks for the map by RK4 on a GPU, and falls back to the CPU. `auto` is the CPU. */
  backend?: 'auto' | 'cpu' | 'gpu';
}

export interface FlipMap {
  /** At pixel centres, row by row from `a1` low and `a2` high. Infinity where there is no flip. */
  times: Float32Array;
  /** The precision and the back end that were used. */
  precision: 'f32' | 'f64';
  backend: 'cpu' | 'gpu';
}

export interface PartingMapOptions extends Omit<FlipMapOptions, 'precision' | 'backend'> {
  /** How long to wait for the twins to part, in seconds: 40 if left out. */
  until?: number;
}

export interface PartingMap {
  /** Laid out as in `FlipMap`. Infinity where the twins have not parted. */
  times: Float32Array;
}

export interface PeriodicOrbit {
  /** Where it is let go, in degrees. */
  a1: number;
  a2: number;
  /** In seconds. It is at rest again after half of this. */
  period: number;
  /** Above hanging at rest: 1 lifts both rods level, and 2 stands them upright. */
  energy: number;
  /** The monodromy matrix's trace, less 2. */
  trace: number;
  /** Whether |trace| < 2, so that a small nudge stays small. */
  stable: boolean;
}

export interface ModeFamilyOptions extends Abortable {
  mode: 'slow' | 'fast';
  /** As in `PeriodicOrbit`. */
  energies: ArrayLike<number>;
}

/** Columns as in `PeriodicOrbit`, with a row for each of `energies` that the family reaches. */
export interface ModeFamily {
  energy: Float64Array;
  a1: Float64Array;
  a2: Float64Array;
  period: Float64Array;
  trace: Float64Array;
  /** The energies at which stability changes, up to the highest of `energies`. */
  bifurcations: number[];
}

export interface SweepOptions extends Pooled {
  /** The first start and the last, in degrees. */
  a1: [from: number, to: number];
  a2: [from: number, to: number];
  /** The number of starts: 100 if left out. */
  count?: number;
  /** In seconds: 1000 if left out. */
  until?: number;
}

/** A row for each start. `energy` is as in `PeriodicOrbit`, and the rest as `lyapunov` gives them. */
export interface Sweep {
  a1: Float64Array;
  a2: Float64Array;
  energy: Float64Array;
  exponent: Float64Array;
  uncertainty: Float64Array;
  verdict: ('chaotic' | 'regular' | 'undecided')[];
}

export interface CsvOptions extends Partial<SimulateOptions> {
  /** The decimal mark. With `comma`, fields are separated by semicolons. */
  dialect?: 'point' | 'comma';
}

export const PendulumLab: PendulumLabApi;

/**
 * Seconds and unwrapped radians. The last four are the twin's. `single` has `gap` and `partedAt`,
 * and no `theta2` or `omega2`.
 */
export interface LabState {
  t: number;
  theta1: number;
  theta2: number;
  omega1: number;
  omega2: number;
  energy?: number;
  drift?: number;
  gap?: number;
  partedAt?: number | null;
}

export interface PendulumLabElement extends HTMLElement {
  readonly ready: Promise<void>;
  /** Null until `ready`. */
  readonly state: LabState | null;
  /** The query string, without its `?`, that reproduces the run. */
  readonly link: string;
  play(): void;
  pause(): void;
  reset(): void;
  runTo(seconds: number): Promise<void>;
  /** The link's run as CSV, by default up to the present time. */
  csv(options?: CsvOptions): Promise<string>;
}

declare global {
  interface Window {
    PendulumLab: PendulumLabApi;
  }
  interface HTMLElementTagNameMap {
    'pendulum-lab': PendulumLabElement;
  }
}
