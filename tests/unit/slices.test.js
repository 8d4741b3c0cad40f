// No input holds the page. At the corners of the typed ranges, this counts the work between two
// yields. Every deadline has passed at once, so that is the most by which a slice can overrun.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { experiments } from '../../lab.js';
import { defaults } from '../../www/core/params.js';
import { Level } from '../../www/experiments/map/level.js';
import { HorizonCheck } from '../../www/experiments/twin/horizon-check.js';
import { convergence } from '../../www/experiments/twin/measure.js';
import * as wasm from '../../www/runtime/wasm.js';
import { IN_CI } from '../support.js';
import { api, backgroundOf, map, playerOf, section, twin } from './lab.js';

/** None takes more than some tens of milliseconds. */
const MOST = {
  steps: 2500,
  pendulumSteps: 400_000,
  trueSteps: 50,
  // A trail takes hundreds of samples from each, however long the steps are.
  seconds: 1.001,
  // Rust fixes the size of each: up to 1000 steps of a tile or a search, or 40 000 in a cloud.
  turns: 1,
};
const SLICES = 4;

/** The corner that is being tried, and its work since the last yield. */
let [values, spent, yields, stop] = [{}, {}, 0, new AbortController()];
const seen = new Set();

let now = 0;
performance.now = () => (now += 1000);
globalThis.MessageChannel = class {
  port1 = { close() {} };
  port2 = {
    postMessage: () =>
      queueMicrotask(() => {
        spent = {};
        if (++yields === SLICES) stop.abort();
        this.port1.onmessage();
      }),
  };
};

/** `cost` is given the object before the call, and returns what to ask after it. */
function meter(kind, name, cost) {
  const method = kind.prototype[name];
  kind.prototype[name] = function (...args) {
    const after = cost(this, ...args);
    const result = method.apply(this, args);
    for (const [unit, amount] of Object.entries(after())) {
      spent[unit] = (spent[unit] ?? 0) + amount;
      if (amount > 0) seen.add(`${kind.name}.${name}`);
      assert.ok(spent[unit] <= MOST[unit], `${spent[unit]} ${unit}: ${JSON.stringify(values)}`);
    }
    return result;
  };
}

function stepping(handle) {
  const { steps, time } = handle;
  return () => ({
    steps: handle.steps - steps,
    pendulumSteps: (handle.steps - steps) * (values.count ?? 1),
    seconds: handle.time - time,
  });
}

/** The true motion keeps no count, but takes about as many steps as the plain Taylor method. */
const { skip } = wasm.Twin.prototype;
function trueSteps(from, to) {
  const plain = new wasm.Twin({ ...values, integrator: 'taylor' });
  const [before, after] = [from, to].map((time) => skip.call(plain, time) && plain.steps);
  plain.free();
  return after - before;
}

for (const kind of [wasm.Classic, wasm.Twin, wasm.Section, wasm.Cloud, wasm.Pick, wasm.Single])
  meter(kind, 'step', stepping);
meter(wasm.OrbitRun, 'step', stepping);
meter(wasm.Twin, 'skip', stepping);
meter(wasm.Pick, 'findFlip', stepping);
for (const kind of [wasm.CrossingSearch, wasm.Lyapunov])
  meter(kind, 'advance', (_, steps) => () => ({ steps }));
for (const kind of [wasm.FlipTile, wasm.CloudPart])
  meter(kind, 'advance', () => () => ({ turns: 1 }));
meter(wasm.ReferenceSolution, 'bobsAt', (motion, time) => () => {
  const from = motion.asked ?? 0;
  motion.asked = time;
  return { trueSteps: trueSteps(from, time) };
});
meter(wasm.HorizonSearch, 'checkUntil', (search, time) => {
  const from = search.checkedUntil;
  return () => ({
    trueSteps: trueSteps(Math.min(from, time), time),
    steps: values.integrator === 'taylor' ? 0 : Math.max(0, search.checkedUntil - from) / values.dt,
  });
});

const MACHINE = ['m1', 'm2', 'l1', 'l2', 'g'];
const ARMS = [
  { c1: 0.001, c2: 0.001 },
  { c1: 2, c2: 0.001, i2: 10 },
];
const THROWS = [{}, { w1: 100, w2: -100 }, { damping: 10 }, ...ARMS];
const FRICTIONS = [
  { b1: 10, f2: 10 },
  { w1: 100, f1: 1e-4, f2: 1e-4 },
];
const METHODS = ['rk4', 'semi', 'euler', 'gauss']
  .flatMap((integrator) => [1e-6, 0.1].map((dt) => ({ integrator, dt })))
  .concat({ integrator: 'taylor' });

/** Both ends of each key's range, with one of each list of other changes. */
function corners({ params }, keys, ...lists) {
  const ends = params
    .filter(({ key }) => keys.includes(key))
    .map(({ key, range }) => range.map((end) => ({ [key]: end })));
  return [...ends, ...lists].reduce(
    (all, list) => all.flatMap((some) => list.map((more) => ({ ...some, ...more }))),
    [defaults(params)],
  );
}

/** Does the first few slices at each corner. A refusal is as good as an answer. */
async function sweep(list, work, metered) {
  seen.clear();
  for (values of list) {
    [spent, yields, stop] = [{}, 0, new AbortController()];
    await work(stop.signal).catch((error) => {
      if (error.name !== 'AbortError' && !error.problem) throw error;
    });
  }
  assert.deepEqual([...seen].sort(), metered);
}

const FIGURES = {
  classic: ['Classic.step', ['g', 'damp', 'm2']],
  twin: ['Twin.step', MACHINE, [...THROWS, ...FRICTIONS], METHODS],
  section: ['Section.step', MACHINE, [{ energy: 0 }, { energy: 0.25 }, { energy: 5 }]],
  cloud: ['Cloud.step', [...MACHINE, 'count']],
  map: ['Pick.step', MACHINE, [{ pick: '179:170' }], [{}, ...ARMS]],
  single: ['Single.step', ['l1', 'g', 'w1', 'damping']],
  orbit: ['OrbitRun.step', ['g', 'nudge'], [{}, { l1: 0.01, l2: 0.008 }, { l1: 10, l2: 8 }]],
  onset: ['Pick.step', MACHINE, [{ release: 'equal', energy: 2 }]],
};

for (const entry of experiments) {
  test(`${entry.id}: a frame, Pause, Step, runTo and the still`, IN_CI, async () => {
    const [metered, ...axes] = FIGURES[entry.id];
    const moves = async () => {
      const player = playerOf(entry, values);
      const { run } = player;
      // The search for an orbit has a test of its own.
      if (run.simulation.prepare) run.advance(0);
      const alone = (move) => {
        [spent, yields, stop] = [{}, 0, new AbortController()];
        stop.signal.onabort = () => player.cancelSeek();
        return move();
      };
      try {
        await alone(() => player.jumpToStill(() => yields < 2));
        alone(() => player.run.advance(2.5, 0));
        alone(() => player.snapToStep());
        await alone(() => player.step());
        await alone(() => player.runTo(Math.min(1e6, 1e6 * run.stepSize)));
      } finally {
        player.run.free();
      }
    };
    await sweep(corners(entry, ...axes), moves, [metered]);
  });
}

const STARTS = corners(twin, MACHINE, [...THROWS, ...FRICTIONS]);

test('simulate, lyapunov and section, with orbits that never cross', IN_CI, async () => {
  const runs = corners(twin, MACHINE, [...THROWS, ...FRICTIONS], METHODS);
  const simulate = (signal) => api.simulate(values, { until: 1000, every: 500, signal });
  await sweep(runs, simulate, ['Twin.skip']);
  await sweep(STARTS, (signal) => api.lyapunov(values, { until: 100, signal }), [
    'Lyapunov.advance',
  ]);
  await sweep(STARTS, (signal) => api.section(values, { points: 100_000, signal }), [
    'CrossingSearch.advance',
  ]);
});

test('the horizon, the true pendulum and the convergence plot', IN_CI, async () => {
  const methods = [{ dt: 1e-6 }, { dt: 0.1 }, METHODS.at(-1)];
  const runs = corners(twin, MACHINE, [...THROWS, ...FRICTIONS], methods);
  await sweep(runs, (signal) => api.horizon(values, { signal }), ['HorizonSearch.checkUntil']);

  const draw = async () => {
    const check = new HorizonCheck(values);
    check.referenceBobsAt(1000);
    check.free();
  };
  await sweep(STARTS, draw, ['ReferenceSolution.bobsAt']);

  const plans = [1e-5, 0.1].map((step) => ({ step }));
  const plot = (signal) => {
    // It takes some slices to find the true motion, before any run starts.
    yields = -8;
    const steps = [1, 2, 4, 8].map((parts) => values.step / parts);
    const plan = { integrators: ['euler', 'semi', 'rk4', 'gauss'], steps, until: 0.1 };
    return convergence(twin, values, plan, { signal });
  };
  await sweep(corners(twin, MACHINE, plans), plot, ['ReferenceSolution.bobsAt', 'Twin.skip']);
});

test('the section’s orbits, the map’s levels and its picked start', IN_CI, async () => {
  const orbits = corners(section, MACHINE, [{ energy: 0.01 }, { energy: 5 }], [{ points: 5000 }]);
  const fill = (entry, pixels) => (signal) => backgroundOf(entry, values).fill({ signal }, pixels);
  await sweep(orbits, fill(section), ['CrossingSearch.advance']);

  const views = corners(map, [...MACHINE, 'until', 'span'], [{ a1: 100, pick: '100:100' }]);
  await sweep(views, fill(map, 896), ['FlipTile.advance', 'Pick.findFlip']);
});

test('cloud and flipMap on the calling thread', IN_CI, async () => {
  const rows = corners(twin, MACHINE, THROWS, [{ count: 1 }, { count: 200_000 }]);
  const cloud = (signal) => {
    const { count, dt: _, ...params } = values;
    return api.cloud(params, { count, until: 0.1, workers: 0, signal });
  };
  await sweep(rows, cloud, ['CloudPart.advance']);

  const flipMap = (signal) => {
    const { dt: _, ...params } = values;
    return api.flipMap(params, { width: 4096, height: 4096, until: 0.1, workers: 0, signal });
  };
  await sweep(corners(twin, MACHINE), flipMap, ['FlipTile.advance']);
});

test('periodicOrbit, modeFamily, partingMap and sweep on the calling thread', IN_CI, async () => {
  const pendulums = corners(twin, MACHINE, [{}, ...ARMS]);
  const line = { a1: [0, 180], a2: [180, 0], count: 10_000, until: 1, workers: 0 };
  for (const [call, options, metered] of [
    ['periodicOrbit', { period: 30 }, wasm.OrbitSearch],
    ['modeFamily', { mode: 'slow', energies: [2] }, wasm.FamilySearch],
    ['partingMap', { until: 0.1, workers: 0 }, wasm.PartingTile],
    ['sweep', line, wasm.SweepPart],
  ]) {
    meter(metered, 'advance', () => () => ({ turns: 1 }));
    const work = (signal) => api[call](values, { ...options, signal });
    await sweep(pendulums, work, [`${metered.name}.advance`]);
  }
});

test('the largest maps are cut into few enough tiles to sort, each of them small', IN_CI, () => {
  const extent = (pixels) => ({ centre: 1, span: 360, pixels });
  for (const [width, height] of [
    [4096, 4096],
    [8192, 2048],
    [8192, 1],
  ]) {
    for (const until of [0.1, 290]) {
      const { left } = new Level({ ...defaults(map.params), until }, extent(width), extent(height));
      const [{ width: side }] = left;
      assert.ok(left.size < 9000 && side <= 48, `${left.size} tiles of ${side}`);
    }
  }
});
