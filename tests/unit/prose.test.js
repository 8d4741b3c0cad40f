// The article's numbers and claims that the build does not measure itself.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { parseHTML } from 'linkedom';
import { experiments } from '../../lab.js';
import { SvgContext } from '../../tools/build/svg-context.js';
import { inRepo } from '../../tools/shell.js';
import { strokeTrail } from '../../www/canvas/trail.js';
import { defaults } from '../../www/core/params.js';
import { firstChaos } from '../../www/experiments/onset/choice.js';
import { IN_CI } from '../support.js';
import {
  api,
  backgroundOf,
  classic,
  cloud,
  fixture,
  playerOf,
  section,
  simulate,
  single,
  twin,
} from './lab.js';

const { document } = parseHTML(await readFile(inRepo('dist/index.html'), 'utf8'));
const PROSE = document.body.textContent.replace(/\s+/g, ' ');

/** Holds a claim to being true, and to being what the article still says. */
function claim(words, holds) {
  assert.ok(PROSE.includes(words), `the article no longer says “${words}”`);
  assert.ok(holds, words);
}

function phrase(words) {
  const link = [...document.querySelectorAll('a[data-params]')].find(
    (a) => a.textContent.replace(/\s+/g, ' ') === words,
  );
  const entries = [...new URLSearchParams(link.getAttribute('data-params'))];
  return Object.fromEntries(entries.map(([key, text]) => [key, Number(text)]));
}

const last = (params, until) => simulate(params, { until, every: until });
const spread = (angles) => Math.max(...angles) - Math.min(...angles);
const usual = defaults(twin.params);

test('the modes, the twins and the digits', async () => {
  for (const [i, { shape }] of (await api.modes()).entries()) {
    const words = ['in phase', 'in antiphase'][i];
    const { a1, a2 } = phrase(words);
    claim(words, Math.abs(a2 / a1 - shape) < 0.002);
  }
  claim('starts about a micrometre away', usual.offset * usual.l1 === 1e-6);
  claim('17 times as far', Math.round((0.001 * Math.PI) / 180 / usual.offset) === 17);
  claim(
    'the gap stays tiny',
    Math.max(...(await simulate(phrase('from 10°'), { until: 100 })).gap) < 1e-4,
  );
  const [six, twelve] = [await last({}, 30), await last({ offset: 1e-12 }, 30)];
  // An answer is unfolded only after its figure has shown it.
  const unfoldsAt = (id) =>
    Number(document.querySelector(`[data-of=${id}]`).getAttribute('data-at'));
  assert.ok(unfoldsAt('twin') > six.partedAt && unfoldsAt('digits') > twelve.partedAt);
  assert.ok(unfoldsAt('trust') > (await api.horizon({})).time);
  claim('Under a minute', six.partedAt < 60);
  claim('Some seconds', twelve.partedAt - six.partedAt < 20);
  claim('errors triple every second', Math.round(Math.exp((await api.lyapunov()).exponent)) === 3);
});

test('the islands, their orbits, and where chaos begins', IN_CI, async () => {
  const [orbit, onset] = ['orbit', 'onset'].map((id) => experiments.find((each) => each.id === id));
  const furthest = (values) => {
    const { run } = playerOf(orbit, values);
    run.advance(30);
    return run.simulation.handle.furthest;
  };
  const unstable = { ...phrase('enough energy'), mode: 'fast' };
  claim('Nudge it, and it stays close', furthest({ nudge: unstable.nudge }) < 0.5);
  claim('the same nudge grows until the pendulum leaves its path', furthest(unstable) > 10);

  const [upper, , , equal] = backgroundOf(onset, {}).releases.map(({ sweep }) => sweep);
  for (const sweep of [upper, equal]) await sweep.fill({}, 0);
  claim('chaos first shows at an energy near 0.25', Math.abs(firstChaos(upper) - 0.25) < 0.02);
  claim('order lasts almost to 0.9', Math.abs(firstChaos(equal) - 0.87) < 0.03);
});

test('one rod beside two', () => {
  const written = JSON.parse(document.getElementById('single').getAttribute('data-written'));
  const [one, two] = [playerOf(single, written).run, playerOf(twin).run];
  const [lone, pair] = [one, two].map(({ simulation }) => simulation.handle.render());
  claim('lifted to the same height', Math.abs(lone.bobs[1] - pair.bobs[1]) < 1e-3);
  assert.equal(lone.reach, pair.reach);

  const widestBy = (time) => {
    const gaps = Array.from(
      { length: 400 },
      (_, i) => one.advance(time + i / 100) && one.state.gap,
    );
    return Math.max(...gaps);
  };
  const [early, late] = [widestBy(200), widestBy(400)];
  claim('the gap grows only in proportion to time', Math.abs(late / early - 2) < 0.03);
  claim('will keep its twin for hours', ((400 / late) * Math.PI) / 180 > 2 * 3600);
});

test('the cloud, the section and the map', IN_CI, async () => {
  claim('ten thousand pendulums', defaults(cloud.params).count === 10_000);
  const { theta1, theta2 } = await api.cloud({}, { count: 500, until: 30 });
  claim('almost anywhere that they can reach', spread(theta1) > 3 && spread(theta2) > 6);
  const low = await api.cloud(phrase('From low down'), { count: 500, until: 100 });
  const steps = low.theta2.subarray(1).map((angle, i) => Math.abs(angle - low.theta2[i]));
  claim('stays a ribbon', Math.max(...steps) < 0.01);

  const chaoticOrbits = async (words) => {
    const { energy } = phrase(words);
    const crossings = backgroundOf(section, { energy, points: 1 });
    await crossings.fill({});
    claim('ten motions of one energy', crossings.orbits.length === 10);
    let count = 0;
    for (const { theta2, omega2 } of crossings.orbits) {
      const orbits = `${(theta2[0] * 180) / Math.PI}:${omega2[0]}`;
      const { omega1: w1 } = playerOf(section, { energy, orbits }).run.state;
      const start = { a1: 0, a2: `${theta2[0]} rad`, w1, w2: omega2[0] };
      if ((await api.lyapunov(start, { until: 1000 })).exponent > 0.05) count++;
    }
    return count;
  };
  claim('they are all curves', (await chaoticOrbits('At low energy')) === 0);
  const some = await chaoticOrbits('Higher');
  claim('islands of order', some > 1 && some < 9);
  claim('covers nearly everything', (await chaoticOrbits('Higher still')) >= 9);

  for (const [words, zoom] of [
    ['ten thousand times', 1e4],
    ['a million', 1e6],
  ]) {
    const { a1, a2, span } = phrase(words);
    const row = { a1: [a1 - span / 2, a1 + span / 2], a2: [a2, a2], width: 200, height: 1 };
    const { times } = await api.flipMap({}, row);
    const edges = times.filter((time, i) => Math.abs(time - times[i - 1]) > 0.5).length;
    claim(words, Math.abs((zoom * span) / 360 - 1) < 1e-9 && edges > 10);
  }
});

test('the computer, and how it is built', async () => {
  claim('keeps its energy to twelve digits', Math.abs((await last({}, 60)).drift[1]) < 1e-12);
  const [fine, exact] = [
    await api.horizon({ dt: 1e-5 }),
    await api.horizon({ integrator: 'taylor' }),
  ];
  claim('rounding is now the larger error', exact.time - fine.time < 2);
  claim('ten thousand fourth-order', 1 / usual.dt === 10_000);

  const [toy, pair] = [classic, twin].map((entry) => playerOf(entry).run);
  const [sketch, twins] = [toy, pair].map(({ simulation }) => simulation.handle);
  for (const run of [toy, pair]) run.advance(1);
  claim('takes three for each sixtieth of a second', sketch.steps === 180);
  claim('A tick is a sixtieth of a second', toy.stepSize === 1 / 60);
  claim('take 20 000 such steps a second', twins.steps * pair.pendulums === 20_000);

  for (const run of [toy, pair]) run.advance(20);
  const points = [sketch, twins].map((handle) => handle.render().trail.length / 2);
  claim('remembers 900 points of trail and each twin 1040', String(points) === '900,1040');
  const frame = sketch.render();
  claim('six times a second', frame.flashes.length / 4 === 6 * 15);
  claim('a few dozen curves', frame.freshness.length > 24 && frame.freshness.length < 72);
  const context = new SvgContext();
  strokeTrail({ context, scale: 1 }, frame, 1);
  const opacities = context.paths.map((path) => path.match(/opacity="(.*?)"/)[1]);
  claim('in twelve bands', opacities.length === 12 && new Set(opacities).size === 12);

  const level = playerOf(twin, phrase('both rods level')).run.simulation.handle.terms();
  claim('starts in free fall', Math.abs(level['alpha[0]'] * usual.l1 + usual.g) < 1e-12);
});

test('the diagram of the render buffer has the frame’s parts, in their order', () => {
  const { reach: _, ...parts } = playerOf(twin).run.simulation.handle.render();
  const drawn = [...document.querySelectorAll('.buffer dt')].flatMap((dt) =>
    dt.textContent.split(', '),
  );
  assert.deepEqual(drawn, Object.keys(parts));
  let end = 0;
  for (const { buffer, byteOffset, byteLength } of Object.values(parts)) {
    assert.ok(buffer === parts.bobs.buffer && byteOffset === end);
    end += byteLength;
  }
});

test('minute two', IN_CI, async () => {
  const early = { until: 30, every: 0.1, digits: 30 };
  const exact = await api.predict({}, early);
  const binary = await api.predict({ l2: usual.l2.toFixed(60) }, early);
  claim(
    'moves the pendulum by a degree within 30',
    exact.theta2.some((angle, row) => Math.abs(angle - binary.theta2[row]) > Math.PI / 180),
  );
  const { digits_lost } = (await fixture('far')).cases[0].samples.find(({ t }) => t === 120);
  claim('two minutes spoil 66', Math.round(digits_lost) === 66);
  claim('one digit about every two seconds', Math.round(120 / digits_lost) === 2);
  const { trustedUntil } = await api.predict({}, { until: 120, every: 120, digits: 72 });
  claim('so 72 will do', trustedUntil === 120);
});
