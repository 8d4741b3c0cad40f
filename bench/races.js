// Runs in the page, before the lab: times the real element and API beside the baseline.

import { plainClassic, plainEnergy, plainRk4 } from './baseline.js';
import { ensembleRaces } from './ensemble-races.js';
import { fitRaces } from './fit-races.js';
import { orderRaces } from './order-races.js';
import { frameRate, race, time } from './timing.js';

const FRAMES_A_ROUND = 60;
const FRAMES_TO_FILL_TRAIL = 900;
// From tests/fixtures/far.json.
const THETA1_AT_TWO_MINUTES = 1.0431762530726072;

/**
 * The benchmark calls the lab's animation loop itself, exactly a sixtieth of a second at a time.
 * @type {{ now: number, callback?: FrameRequestCallback }}
 */
const crank = { now: 0 };
window.requestAnimationFrame = (callback) => {
  crank.callback = callback;
  return 1;
};

const rest = () => new Promise((resolve) => setTimeout(resolve, 20));

/**
 * Milliseconds a frame. A canvas only records commands, so `paint` makes it carry
 * them out, by reading one pixel back.
 * @param {() => void} frame
 * @param {HTMLCanvasElement} canvas
 * @param {boolean} paint
 */
async function timeFrames(frame, canvas, paint, count = FRAMES_A_ROUND) {
  const context = canvas.getContext('2d');
  await rest();
  const began = performance.now();
  for (let i = 0; i < count; i++) {
    frame();
    // The element renders in a microtask, which is part of its cost.
    await undefined;
    if (paint) context?.getImageData(0, 0, 1, 1);
  }
  return (performance.now() - began) / count;
}

/**
 * @param {number} size Of the canvas, in CSS pixels.
 * @param {boolean} paint
 */
async function classicFrame(size, paint) {
  const lab = document.createElement('pendulum-lab');
  lab.setAttribute('experiment', 'classic');
  lab.style.cssText = `width: ${size + 2}px; --lab-stage-height: ${size}px`;
  const plainCanvas = document.createElement('canvas');
  plainCanvas.style.cssText = `width: ${size}px; height: ${size}px`;
  document.body.replaceChildren(lab, plainCanvas);
  await lab.ready;
  while (!crank.callback) await rest();

  const labCanvas = /** @type {HTMLCanvasElement} */ (lab.shadowRoot?.querySelector('canvas'));
  const plain = plainClassic(plainCanvas);
  const labFrame = () => {
    crank.now += 1000 / 60;
    crank.callback?.(crank.now);
  };
  labFrame();
  await timeFrames(labFrame, labCanvas, paint, FRAMES_TO_FILL_TRAIL);
  await timeFrames(plain.frame, plainCanvas, paint, FRAMES_TO_FILL_TRAIL);
  const alike = Math.abs((lab.state?.theta1 ?? NaN) - plain.angle()) < 1e-6;
  if (!alike || labCanvas.width !== plainCanvas.width) throw new Error('The two sketches differ');

  return race(
    () => timeFrames(labFrame, labCanvas, paint),
    () => timeFrames(plain.frame, plainCanvas, paint),
  );
}

/** Milliseconds for one pendulum's RK4 step. The lab also checks its energy at each. */
async function rk4Step() {
  const [steps, dt] = [100_000, 1e-4];
  const until = steps * dt;
  const ours = () => window.PendulumLab.simulate({ dt }, { until, every: until });
  if (Math.abs((await ours()).theta1[1] - plainRk4(steps, dt)[0]) > 1e-6) {
    throw new Error('The two pendulums differ');
  }

  return race(
    () => time(ours, 2 * steps),
    () => time(() => plainRk4(steps, dt), steps),
  );
}

/** Milliseconds for one pendulum to cover 200 s, and the drift at the end. */
async function taylorRun() {
  const [until, dt] = [200, 1e-4];
  const ours = () => window.PendulumLab.simulate({ integrator: 'taylor' }, { until, every: until });
  const plain = () => plainRk4(until / dt, dt);
  const labDrift = (await ours()).drift[1];
  const baselineDrift = (plainEnergy(plain()) - plainEnergy(plainRk4(0, dt))) / (19.6 + 7.84);
  const times = await race(
    () => time(ours, 2),
    () => time(plain, 1),
    7,
  );
  const drifts = [labDrift, baselineDrift].map((drift) => drift.toExponential(1));
  return { ...times, note: `drift ${drifts.join(' against ')}` };
}

/**
 * Milliseconds for one call of the script API, on the default start, and for the baseline's 200 s.
 * @param {'section' | 'lyapunov' | 'horizon'} call
 */
const instrument = (call) =>
  race(
    () => time(() => window.PendulumLab[call](), 1),
    () => time(() => plainRk4(200_000, 1e-4), 0.1),
    5,
  );

/**
 * Milliseconds for the default start's first two minutes, against the two minutes themselves.
 * @param {number} digits
 */
async function minuteTwo(digits) {
  const until = 120;
  async function predict() {
    const { theta1 } = await window.PendulumLab.predict({}, { until, every: until, digits });
    if (!(Math.abs(theta1[1] - THETA1_AT_TWO_MINUTES) < 1e-9)) throw new Error('A wrong forecast');
  }
  return race(
    () => time(predict, 1),
    async () => 1000 * until,
    3,
  );
}

/** Frames a second during the heaviest steps of a prediction, and with nothing to do. */
async function framesWhilePredicting() {
  const [idle, stop] = [await frameRate(), new AbortController()];
  const work = window.PendulumLab.predict({}, { until: 120, digits: 100, signal: stop.signal });
  const busy = await Promise.race([frameRate(), work]);
  stop.abort();
  if (typeof busy !== 'number') throw new Error('The prediction was done too soon');
  return { idle, busy };
}

export const races = {
  framesWhilePredicting,
  classicFrame,
  rk4Step,
  taylorRun,
  minuteTwo,
  instrument,
  ...ensembleRaces,
  ...orderRaces,
  ...fitRaces,
};
