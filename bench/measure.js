// Drives Chromium through the benchmark, and prints what it finds.

import { cpus } from 'node:os';
import { bundleScript } from '../tools/build/bundle.js';
import { ensureChromium, launchChromium } from '../tools/setup/browser.js';
import { inRepo } from '../tools/shell.js';

const SCREENS = [
  { name: 'desktop, 520 px at 1×', size: 520, deviceScaleFactor: 1 },
  { name: 'laptop, 520 px at 2×', size: 520, deviceScaleFactor: 2 },
  { name: 'phone, 370 px at 3×', size: 370, deviceScaleFactor: 3 },
];

/**
 * @param {string} work
 * @param {{ labMs: number, baselineMs: number, ratio: number }} result
 */
function print(work, { labMs, baselineMs, ratio }) {
  const micros = (/** @type {number} */ ms) => `${(1000 * ms).toPrecision(4)} µs`.padStart(12);
  console.log(
    `${work.padEnd(48)}${micros(labMs)}${micros(baselineMs)}${ratio.toFixed(2).padStart(8)}`,
  );
}

export async function measure() {
  ensureChromium();
  const harness = await bundleScript('bench/frames.js', { globalName: 'bench' });
  const browser = await launchChromium();

  /**
   * @param {string} race
   * @param {number} [deviceScaleFactor]
   */
  async function inPage(race, deviceScaleFactor = 1) {
    const page = await browser.newPage({
      deviceScaleFactor,
      viewport: { width: 900, height: 1400 },
    });
    await page.addScriptTag({ content: harness });
    await page.addScriptTag({ path: inRepo('dist/pendulum-lab.js') });
    const result = await page.evaluate(`bench.races.${race}`);
    await page.close();
    return result;
  }

  try {
    console.log(`\nChromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
    console.log(`${'work'.padEnd(48)}${'lab'.padStart(12)}${'baseline'.padStart(12)}   ratio`);
    for (const { name, size, deviceScaleFactor } of SCREENS) {
      print(
        `classic frame, painted: ${name}`,
        await inPage(`classicFrame(${size}, true)`, deviceScaleFactor),
      );
    }
    print('classic frame, script alone', await inPage('classicFrame(520, false)'));
    print('RK4 step of one pendulum', await inPage('rk4Step()'));
  } finally {
    await browser.close();
  }
}
