// How a race is timed.

const ROUNDS = 21;

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @type {(work: () => unknown, count: number) => Promise<number>} */
export async function time(work, count) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / count;
}

/**
 * Times the two in turn, so that a busy moment on the machine slows both.
 * @param {() => Promise<number>} timeLab
 * @param {() => Promise<number>} timeBaseline
 */
export async function race(timeLab, timeBaseline, count = ROUNDS) {
  const rounds = [];
  for (let i = 0; i < count; i++) rounds.push([await timeLab(), await timeBaseline()]);
  return {
    labMs: median(rounds.map(([lab]) => lab)),
    baselineMs: median(rounds.map(([, baseline]) => baseline)),
    ratio: median(rounds.map(([lab, baseline]) => lab / baseline)),
  };
}

/** The browser's own, saved before `races.js` replaces it. Node, which imports `median`, has none. */
const nextFrame = globalThis.requestAnimationFrame?.bind(globalThis);

/** Frames a second, over the next 120. */
export async function frameRate() {
  const frameMs = await time(async () => {
    for (let i = 0; i < 120; i++) await new Promise(nextFrame);
  }, 120);
  return 1000 / frameMs;
}
