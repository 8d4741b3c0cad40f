// pendulum-lab key: prints a link's hidden values, or else the answers to the worksheet or the
// homework, computed by the same code that the students run.

import { experiments } from '../../lab.js';
import { ENGLISH } from '../../www/core/language.js';
import { linkedValues, readLink, writeQuery } from '../../www/core/link.js';
import { pairsOf } from '../../www/core/pairs.js';
import { display } from '../../www/core/params.js';
import { bearing } from '../../www/core/units.js';
import { convergence } from '../../www/experiments/twin/measure.js';
import { createApi } from '../../www/runtime/api.js';
import { startWasm } from '../../www/runtime/start-inlined.js';
import { fitLine } from '../../www/runtime/wasm.js';
import { ToolError } from '../shell.js';
import { readArguments } from './arguments.js';
import { homeworkKey } from './homework-key.js';
import { readRun } from './link.js';

/** @import { Values } from '../../www/core/params.js' */

const CLASS_PENDULUM = 'l2=1&g=9.81';
const OFFSETS = [1e-3, 1e-5, 1e-7, 1e-9, 1e-11];

const lab = createApi(experiments, startWasm, () => ENGLISH);

/** @param {number} angle */
const classRun = (angle) => readRun(`${CLASS_PENDULUM}&a1=${angle}&a2=${angle}`);

/** @type {(label: string, ...cells: (string | number)[]) => void} */
const row = (label, ...cells) =>
  console.log(`  ${label.padEnd(34)}${cells.map((cell) => String(cell).padStart(9)).join('')}`);

/** @param {number | null | undefined} value */
const twoPlaces = (value) => value?.toFixed(2) ?? 'none';

/** @param {string[]} args */
export async function key(args) {
  const { operand } = readArguments(args, {}, 'N or LINK');
  const [, digit] = /^\s*(?:n\s*=\s*)?([-+\d.,]+)\s*$/i.exec(operand) ?? [];
  if (digit && !/^\d$/.test(digit))
    throw new ToolError(`N is a digit from 0 to 9, not "${digit}".`);
  const { experiment, values, settings } = digit ? classRun(120 + Number(digit)) : readRun(operand);
  const hidden = experiment.params.filter(({ key }) => settings.hide.includes(key));
  if (hidden.length > 0) {
    for (const param of hidden) console.log(`${param.key} = ${display(param, values, ENGLISH)}`);
    return;
  }
  if (experiment.id === 'onset') {
    console.log(`Key for ${writeQuery(linkedValues({ entry: experiment, values }))}\n`);
    for (const [label, ...cells] of await homeworkKey(values)) row(label, ...cells);
    return;
  }
  if (experiment.id !== 'twin') {
    throw new ToolError(`There are keys for twin and onset, and this link is to ${experiment.id}.`);
  }

  if (!digit && !readLink(operand).entries.has('a1')) {
    throw new ToolError(
      'This link has no start (a1). Give the one that the student got from Share.',
    );
  }

  console.log(`Key for ${writeQuery(linkedValues({ entry: experiment, values }))}`);
  if (digit) await normalModes();
  if (digit) await errors();
  await horizon(values, pairsOf(settings.partings));
  if (digit) await onset();
  await determinism(values);
}

async function normalModes() {
  console.log('\n1. Normal modes');
  row('period (s)', 'in phase', 'anti');
  for (const length of [1, 4]) {
    const modes = await lab.modes({ ...classRun(0).values, l1: length, l2: length });
    row(`rods of ${length} m`, ...modes.map(({ omega }) => ((2 * Math.PI) / omega).toFixed(3)));
  }
}

async function errors() {
  const { experiment, values } = classRun(60);
  const plan = { integrators: ['euler', 'rk4'], steps: [2e-3, 1e-3, 5e-4, 2.5e-4], until: 5 };
  console.log('\n2. Trust the computer?');
  row('step (s)', ...plan.steps, 'slope');
  for (const { integrator, errors, order } of await convergence(experiment, values, plan, {})) {
    row(`error of ${integrator} (rad)`, ...errors.map((e) => e.toExponential(1)), twoPlaces(order));
  }
}

/**
 * @param {Values} values
 * @param {number[][]} handedIn The offsets and times in the link's own table.
 */
async function horizon(values, handedIn) {
  const runs = [];
  for (const offset of OFFSETS) runs.push(await lab.simulate({ ...values, offset }, { until: 30 }));
  const times = runs.map(({ partedAt }) => partedAt);
  const { t, gap, partedAt } = runs[runs.length - 1];
  const logGaps = gap.map((size, i) => (t[i] <= (partedAt ?? 0) ? Math.log(size) : NaN));
  const climb = fitLine(t, logGaps);
  const logOffsets = OFFSETS.map((offset) => -Math.log(offset));
  const partingTimes = times.map((time) => time ?? NaN);
  const line = fitLine(logOffsets, partingTimes);
  const { exponent, uncertainty } = await lab.lyapunov(values);

  console.log('\n3. The horizon, and 0. Predict');
  row('offset (rad)', ...OFFSETS.map((offset) => offset.toExponential()));
  row('parted at (s)', ...times.map(twoPlaces));
  const claimed = OFFSETS.map((offset) => handedIn.find(([each]) => each === offset)?.[1]);
  if (handedIn.length > 0) row('in the link’s table (s)', ...claimed.map(twoPlaces));
  row('λ from the log gap (1/s)', twoPlaces(climb?.slope));
  row('λ from the parting times (1/s)', twoPlaces(line && 1 / line.slope));
  row('λ over 4000 s (1/s)', twoPlaces(exponent), `± ${twoPlaces(uncertainty)}`);
  row('a million times better buys (s)', twoPlaces(line && Math.log(1e6) * line.slope));
}

async function onset() {
  const angles = [40, 60, 70, 80, 100, 120];
  const runs = [];
  for (const angle of angles) {
    runs.push(await lab.simulate(classRun(angle).values, { until: 100, every: 100 }));
  }
  console.log('\n4. Where chaos starts');
  row('both angles (°)', ...angles);
  row('energy (J)', ...runs.map(({ energy }) => twoPlaces(energy[0])));
  row('parted at (s)', ...runs.map(({ partedAt }) => twoPlaces(partedAt)));
}

/** @param {Values} values */
async function determinism(values) {
  console.log('\n5. Determined, yet unpredictable');
  if (values.integrator === 'taylor')
    console.log('  This link has taylor, which ignores the step.');
  row('θ₁ (°) at', '40 s', '60 s');
  for (const dt of new Set([1e-4, 5e-5, Number(values.dt)])) {
    const { theta1 } = await lab.simulate({ ...values, dt }, { until: 60, every: 20 });
    row(`step of ${dt.toExponential()} s`, ...[2, 3].map((i) => bearing(theta1[i]).toFixed(1)));
  }
}
