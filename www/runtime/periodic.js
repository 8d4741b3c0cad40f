// Searches for periodic orbits, which more than one experiment shows.

import { FRICTION_KEYS } from '../core/params.js';
import { LabError, problem } from '../core/problems.js';
import { inSlices } from './slices.js';
import { FamilySearch, IslandSearch, OrbitSearch, surveyRows } from './wasm.js';
import { defaultWorkers, runJobs } from './workers/pool.js';

export { orbitPath } from './wasm.js';

/** @import { Text } from '../core/language.js' */
/** @import { Values } from '../core/params.js' */
/** @import { TaskContext } from './slices.js' */
/** @import { Island, NoOrbit } from './wasm.js' */

/**
 * @template Result
 * @typedef {object} Search Work that is done a slice at a time, and must be freed.
 * @property {() => Result | undefined} advance Does one slice, and returns the result after the last.
 * @property {number} progress From 0 to 1.
 * @property {() => void} free
 */

/** @type {Record<NoOrbit, Text>} */
const REASONS = {
  friction: {
    en: 'With friction the motion dies away, so no orbit repeats. Set {key} to 0.',
    es: 'Con rozamiento el movimiento se apaga, y ninguna órbita se repite. Pon {key} a 0.',
  },
  thrown: {
    en: 'These orbits start from rest, and this start is a throw. Set {key} to 0.',
    es: 'Estas órbitas parten del reposo, y aquí el péndulo sale lanzado. Pon {key} a 0.',
  },
  noGravity: {
    en: 'Without gravity a pendulum at rest never moves, so it has no orbit.',
    es: 'Sin gravedad, un péndulo en reposo nunca se mueve, así que no tiene órbita.',
  },
  balanced: {
    en: 'There is no periodic orbit here: the pendulum is in balance, and never moves. Try other angles.',
    es: 'Aquí no hay órbita periódica: el péndulo está en equilibrio y nunca se mueve. Prueba con otros ángulos.',
  },
  noneNear: {
    en: 'No periodic orbit of up to 30 s was found within 3° of this start. Try one nearer an island.',
    es: 'No se ha encontrado ninguna órbita periódica de hasta 30 s a menos de 3° de este punto. Prueba más cerca de una isla.',
  },
  tooFast: {
    en: 'This pendulum moves too fast to search for its orbits: one arm is too light or too short beside the other.',
    es: 'Este péndulo se mueve demasiado deprisa para buscar sus órbitas: una barra es demasiado ligera o corta frente a la otra.',
  },
};

/** @type {Partial<Record<NoOrbit, string[]>>} The parameters that may be at fault. */
const CULPRITS = {
  friction: FRICTION_KEYS,
  thrown: ['w1', 'w2'],
  noGravity: ['g'],
  balanced: ['a1'],
  noneNear: ['a1'],
};

const PENDULUM_KEYS = ['m1', 'm2', 'l1', 'l2', 'g', 'c1', 'c2', 'i1', 'i2'];
const MAX_SURVEYS = 8;
/** @type {Map<string, Survey>} Those of the latest pendulums, finished or not. */
const surveys = new Map();
/** @typedef {{ rows: (ArrayLike<number> & Iterable<number>)[], islands?: Island[] }} Survey */

/**
 * The search for the orbit near the start in `values`.
 * @param {Values} values
 * @param {{ period?: number }} wanted Without a period, or with 0, it looks for the shortest.
 */
export const orbitSearch = (values, { period }) =>
  explained(new OrbitSearch(values, period), values);

/**
 * The search that follows a normal mode to each of these energies.
 * @param {Values} values
 * @param {'slow' | 'fast'} mode
 * @param {Iterable<number>} energies
 */
export const modeSearch = (values, mode, energies) =>
  explained(new FamilySearch(values, mode === 'fast', Float64Array.from(energies)), values);

/**
 * @param {Values} values
 * @param {{ period?: number }} wanted
 * @param {TaskContext} task
 */
export const findOrbit = async (values, wanted, task) => finish(orbitSearch(values, wanted), task);

/**
 * @param {Values} values
 * @param {'slow' | 'fast'} mode
 * @param {Iterable<number>} energies
 * @param {TaskContext} task
 */
export const followMode = async (values, mode, energies, task) =>
  finish(modeSearch(values, mode, energies), task);

/**
 * The pendulum's islands of stability, the largest first. It resumes after an abort.
 * @param {Values} values
 * @param {TaskContext} task
 */
export async function findIslands(values, { signal, report }) {
  const count = explaining(values, () => surveyRows(values));
  const survey = surveyOf(values);
  const { rows } = survey;
  const left = Array.from({ length: count }, (_, row) => row).filter((row) => !rows[row]);
  let known = count - left.length;
  await runJobs(
    left,
    (row) => ({ kernel: 'SurveyRow', args: [values, row] }),
    (row, times) => {
      rows[row] = times;
      known++;
    },
    defaultWorkers(),
    { signal, report: () => report?.((0.9 * known) / count) },
  );
  survey.islands ??= await finish(
    new IslandSearch(values, Float32Array.from(rows.flatMap((row) => [...row]))),
    { signal, report: (fraction) => report?.(0.9 + 0.1 * fraction) },
  );
  return survey.islands;
}

/** @param {Values} values The result of `findIslands`, if it has finished for this pendulum. */
export const foundIslands = (values) => surveys.get(keyOf(values))?.islands;

/** @param {Values} values */
const keyOf = (values) => PENDULUM_KEYS.map((name) => values[name]).join();

/** @param {Values} values */
function surveyOf(values) {
  const key = keyOf(values);
  const survey = surveys.get(key) ?? { rows: [] };
  surveys.delete(key);
  surveys.set(key, survey);
  for (const oldest of [...surveys.keys()].slice(0, -MAX_SURVEYS)) surveys.delete(oldest);
  return survey;
}

/**
 * @template Result
 * @param {Search<Result>} search
 * @param {TaskContext} task
 */
const finish = (search, task) =>
  inSlices(
    () => search.advance(),
    task,
    () => search.progress,
  ).finally(() => search.free());

/**
 * @template Result
 * @param {Search<Result>} search
 * @param {Values} values
 * @returns {Search<Result>} The same search, but it throws a `LabError` if it has no result.
 */
const explained = (search, values) => ({
  advance: () => explaining(values, () => search.advance()),
  get progress() {
    return search.progress;
  },
  free: () => search.free(),
});

/**
 * Turns a reason that Rust throws into a message.
 * @template Result
 * @param {Values} values
 * @param {() => Result} work
 */
function explaining(values, work) {
  try {
    return work();
  } catch (thrown) {
    if (typeof thrown !== 'string') throw thrown;
    const reason = /** @type {NoOrbit} */ (thrown);
    const suspects = CULPRITS[reason] ?? [];
    const key = suspects.find((suspect) => values[suspect]) ?? suspects[0];
    throw new LabError(problem(REASONS[reason], { key }, key));
  }
}
