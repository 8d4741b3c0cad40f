// The lab's public surface. Nothing else in www/ is promised to stay as it is.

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
  integrator?: 'rk4' | 'semi';
  dt?: Quantity;
}

export interface SimulateOptions {
  /** The time of the last row, in seconds. */
  until: number;
  /** The time between rows, in seconds: 0.01 if left out. */
  every?: number;
  signal?: AbortSignal;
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

export interface PendulumLabApi {
  /** Rejects bad input with an error whose `key` names it, and a run that blows up. */
  simulate(params: TwinParams, options: SimulateOptions): Promise<Samples>;
}

export const PendulumLab: PendulumLabApi;

/** Seconds and unwrapped radians. The last four are there for `twin` alone. */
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
}

declare global {
  interface Window {
    PendulumLab: PendulumLabApi;
  }
  interface HTMLElementTagNameMap {
    'pendulum-lab': PendulumLabElement;
  }
}
