// Helpers with which the twin's panels read their figure.

import { FRICTION_KEYS } from '../../core/params.js';

/** @import { Figure } from '../../element/figure.js' */

/** @param {Pick<Figure, 'run'>} figure */
export const twinOf = ({ run }) =>
  /** @type {import('../../runtime/wasm.js').Twin} */ (run.simulation.handle);

/** The parameters of the initial state. */
export const START_KEYS = ['a1', 'a2', 'w1', 'w2'];

/** @param {import('../../core/params.js').Values} values True for any damping or friction. */
export const hasFriction = (values) => FRICTION_KEYS.some((key) => values[key]);

/** The parameters that the exact solution does not depend on. */
export const NUMERICAL_KEYS = ['offset', 'integrator', 'dt'];

/** @param {Figure} figure The values that the exact solution depends on, as a task's inputs. */
export const physicsOf = ({ values }) =>
  Object.keys(values).flatMap((key) => (NUMERICAL_KEYS.includes(key) ? [] : values[key]));
