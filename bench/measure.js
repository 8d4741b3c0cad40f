// The benchmark's rows. Each runs in a fresh page of Chromium, and prints what it measured.

import { cpus } from 'node:os';
import { bundleScript } from '../tools/build/bundle.js';
import { ensureChromium, launchChromium } from '../tools/setup/chromium.js';
import { inRepo, ToolError } from '../tools/shell.js';
import { filmBurden, filmToNumbers } from './film.js';
import { firstMotion } from './first-motion.js';

/**
 * @typedef {object} Bench
 * @property {import('playwright-core').Browser} browser
 * @property {(call: string, pixelRatio?: number) => Promise<any>} inPage Calls one of races.js.
 *
 * @typedef {(bench: Bench) => Promise<string>} Row
 */

/** @param {number} ms */
function duration(ms) {
  if (ms < 1e-3) return `${(1e6 * ms).toPrecision(3)} ns`.padStart(12);
  return (ms < 5 ? `${(1000 * ms).toPrecision(4)} µs` : `${ms.toFixed(0)} ms`).padStart(12);
}

/** @type {(call: string, pixelRatio?: number) => Row} The lab against its baseline. */
const race =
  (call, pixelRatio) =>
  async ({ inPage }) => {
    const { labMs, baselineMs, ratio, note = '' } = await inPage(call, pixelRatio);
    const asFast = `${(1 / ratio).toFixed(ratio < 0.01 ? 0 : 1)}×`.padStart(9);
    return `${duration(labMs)}${duration(baselineMs)}${asFast}  ${note}`;
  };

/** @type {(call: string) => Row} Large work against small work of the same kind. */
const scaling =
  (call) =>
  async ({ inPage }) => {
    const { labMs, baselineMs, ratio } = await inPage(call);
    return `${duration(labMs)}${duration(baselineMs)}  ${ratio.toFixed(1)} times as long`;
  };

/** @type {(call: string) => Row} */
const frameRate =
  (call) =>
  async ({ inPage }) => {
    const { idle, busy } = await inPage(call);
    return `  ${busy.toFixed(0)}, against ${idle.toFixed(0)} at rest`;
  };

/** @type {(seconds: number, rate: number) => Row} */
const fitBurden =
  (seconds, rate) =>
  async ({ inPage }) => {
    const { bytes, longestMs } = await inPage(`fitBurden(${seconds}, ${rate})`);
    return `  ${(bytes / 1e6).toFixed(1)} MB, and the page waits ${longestMs.toFixed(0)} ms at most`;
  };

/** @type {(repeats: number) => Row} */
const filmMemory =
  (repeats) =>
  async ({ browser }) => {
    const { pageBytes, grownBytes, longestMs } = await filmBurden(browser, repeats);
    const [page, grown] = [pageBytes, grownBytes].map((bytes) => (bytes / 1e6).toFixed(0));
    const waits = longestMs ? longestMs.toFixed(0) : 'under 50';
    return `  the page holds ${page} MB, the browser grows by ${grown} MB, and the longest task is ${waits} ms`;
  };

/** @type {Record<string, Row>} */
const ROWS = {
  'first motion, against its script’s arrival': async ({ browser }) => {
    const { movedAt, arrivedAt } = await firstMotion(browser);
    return `${duration(movedAt)}${duration(arrivedAt)}  ${(movedAt / arrivedAt).toFixed(2)} times as long`;
  },

  'classic frame, painted: 520 px at 1×': race('classicFrame(520, true)'),
  'classic frame, painted: 520 px at 2×': race('classicFrame(520, true)', 2),
  'classic frame, painted: 370 px at 3×': race('classicFrame(370, true)', 3),
  'classic frame, script alone': race('classicFrame(520, false)'),

  'RK4 step of one pendulum': race('rk4Step()'),
  '200 s by taylor, against RK4': race('taylorRun()'),
  'minute two, 72 digits, against real time': race('minuteTwo(72)'),
  'minute two, 80 digits, against real time': race('minuteTwo(80)'),
  '500 section points, against 200 s of RK4': race("instrument('section')"),
  'λ over 4000 s, against 200 s of RK4': race("instrument('lyapunov')"),
  'the horizon, against 200 s of RK4': race("instrument('horizon')"),

  'f64 kernel: a step in a cloud': race('cloudStep()'),
  'f64 kernel: an RK4 step in a map': race("flipStep('f64')"),
  'f32 kernel: an RK4 step in a map': race("flipStep('f32')"),
  'a pixel of a 1e-8° view, against RK4 at 68 µs': race('closePixel()'),
  'the true whole map, one thread': race('wholeMap(0)'),
  'the true whole map, workers': race('wholeMap()'),
  'a map figure’s first picture': race('firstFlipPicture()'),
  'a cloud of ten times the size': scaling("tenTimes('cloud')"),
  'a map of ten times the size': scaling("tenTimes('map')"),
  'frames a second during a map': frameRate('framesWhileMapping()'),
  'frames a second during a prediction': frameRate('framesWhilePredicting()'),

  'orbit: a tap on an island, against 5e5 steps': race("tap('island')"),
  'orbit: a tap anywhere, against 5e5 steps': race("tap('anywhere')"),
  'a parting map figure’s first picture': race('firstPartingPicture()'),
  'the whole parting map, one thread': race('wholePartingMap(0)'),
  'the whole parting map, two workers': race('wholePartingMap(2)'),
  'a parting map of ten times the size': scaling("tenTimesTheStarts('partingMap')"),
  'frames a second during a parting map': frameRate('framesWhileParting()'),
  'sweep, one thread, against 100 × lyapunov': race('sweep(0)'),
  'sweep, two workers, against 100 × lyapunov': race('sweep(2)'),
  'a sweep of ten times the size': scaling("tenTimesTheStarts('sweep')"),
  'frames a second during a sweep': frameRate('framesWhileSweeping()'),

  'fit of a minute at 30 Hz, against 6e6 steps': race("fitMinute('fit', 30)"),
  'fit of a minute at 60 Hz': race("fitMinute('fit', 60)"),
  'fit of a minute at 1000 Hz': race("fitMinute('fit', 1000)"),
  'fit of a minute of points at 60 Hz, with its camera': race('fitMinuteOfPoints()'),
  'fit at 60 Hz, with all that its page adds': race("fitMinute('analyse', 60)"),
  'fit of ten minutes, against one': scaling('fitTenMinutes()'),
  'fit’s memory, a minute at 60 Hz': fitBurden(60, 60),
  'fit’s memory, ten minutes at 60 Hz': fitBurden(600, 60),
  'fit’s memory, ten minutes at 1000 Hz': fitBurden(600, 1000),

  'film of 20 s to numbers, against decoding it': async ({ browser }) => {
    const { labMs, baselineMs, ratio } = await filmToNumbers(browser);
    return `${duration(labMs)}${duration(baselineMs)}  ${ratio.toFixed(1)} times as long`;
  },
  'film’s memory, 20 s at 1080p and 60 Hz': filmMemory(1),
  'film’s memory, ten times as long': filmMemory(10),
};

/** @param {string[]} words Only rows that contain one of them are run. With none, all are. */
export async function measure(words) {
  const rows = Object.entries(ROWS).filter(
    ([name]) => words.length === 0 || words.some((word) => name.includes(word)),
  );
  if (rows.length === 0) throw new ToolError(`No row contains ${words.join(' or ')}.`);

  ensureChromium();
  const races = await bundleScript('bench/races.js', { globalName: 'bench' });
  const browser = await launchChromium();

  /** @type {Bench['inPage']} */
  async function inPage(call, deviceScaleFactor = 1) {
    const viewport = { width: 900, height: 1400 };
    const page = await browser.newPage({ deviceScaleFactor, viewport });
    await page.addScriptTag({ content: races });
    await page.addScriptTag({ path: inRepo('dist/pendulum-lab.js') });
    const result = await page.evaluate(`bench.races.${call}`);
    await page.close();
    return result;
  }

  try {
    console.log(`\nChromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
    console.log(`${'work'.padEnd(48)}${'lab'.padStart(12)}${'baseline'.padStart(12)}  as fast`);
    for (const [name, row] of rows) console.log(name.padEnd(48) + (await row({ browser, inPage })));
  } finally {
    await browser.close();
  }
}
