// What a lecturer takes to a slide: clips, bare pictures, arrows, `loop` and `hide=hints`.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { IN_CI, SLOW } from '../support.js';
import { assertNear, frames, host, press, stateOf, type, wordsInPicture } from './harness.js';

const figure = (attributes) => host(`<pendulum-lab paused ${attributes}></pendulum-lab>`);

async function save(page, button = 'Save clip') {
  const download = page.waitForEvent('download', { timeout: 120_000 });
  await press(page, button);
  return readFile(await (await download).path());
}

/**
 * Plays a clip with the browser's own decoder. For each frame that is asked for, it gives the colour
 * at each of some places, in metres from the pivot of the default pendulum.
 */
const decode = (page, bytes, type, wanted) =>
  page.evaluate(
    async ([base64, type, wanted]) => {
      const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      let frameAt, about;
      if (type === 'image/gif') {
        const decoder = new ImageDecoder({ data, type });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
        frameAt = async (frameIndex) => (await decoder.decode({ frameIndex })).image;
        const seconds = (frameCount * (await frameAt(0)).duration) / 1e6;
        about = { seconds, loops: repetitionCount === Infinity };
      } else {
        const video = document.createElement('video');
        const next = (event) => new Promise((resolve) => (video[`on${event}`] = resolve));
        video.src = URL.createObjectURL(new Blob([data], { type }));
        await next('loadeddata');
        frameAt = async (index) => {
          video.currentTime = (index + 0.5) / 50;
          await next('seeked');
          return video;
        };
        about = { seconds: video.duration };
      }
      const context = new OffscreenCanvas(400, 400).getContext('2d');
      const colours = [];
      for (const [index, places] of wanted) {
        context.drawImage(await frameAt(index), 0, 0, 400, 400);
        const pixels = places.map((place) => place.map((metres) => 200 + (178 * metres) / 1.8));
        colours.push(pixels.map(([x, y]) => [...context.getImageData(x, y, 1, 1).data]));
      }
      return { ...about, colours };
    },
    [bytes.toString('base64'), type, wanted],
  );

/** The joint and the tip, from the angles that `simulate` gives. */
const bobsAt = (page, until, params = {}) =>
  page.evaluate(
    async ([until, params]) => {
      const run = await PendulumLab.simulate(params, { until, every: until });
      const [upper, lower] = [run.theta1[1], run.theta2[1]];
      const joint = [Math.sin(upper), Math.cos(upper)];
      return [joint, [joint[0] + 0.8 * Math.sin(lower), joint[1] + 0.8 * Math.cos(lower)]];
    },
    [until, params],
  );

const [INK, ACCENT, WHITE] = [
  [0x1d, 0x23, 0x29],
  [0x0a, 0x62, 0xa8],
  [0xff, 0xff, 0xff],
];
const isColour = (found, wanted) => wanted.every((level, i) => Math.abs(found[i] - level) < 24);

for (const [format, mime, tier] of [
  ['gif', 'image/gif', {}],
  ['video', 'video/mp4', IN_CI],
]) {
  test(`a ${format}’s frames are the run’s own, at the playback speed`, tier, async () => {
    const page = await figure('open="clip" speed="4" runto="1"');
    await page.selectOption('[name=clip-format]', format);
    await type(page, 'from', '12');
    await type(page, 'to', '13,6 s');
    const bytes = await save(page);
    assert.equal((await stateOf(page)).t, 1, 'the figure is left where it was');

    const wanted = [];
    for (const index of [0, 7, 19]) {
      const time = 12 + (4 * index) / 50;
      const [, twinTip] = await bobsAt(page, time, { a1: `${(2 * Math.PI) / 3 + 1e-6} rad` });
      wanted.push([index, [...(await bobsAt(page, time)), twinTip]]);
    }
    const { seconds, loops, colours } = await decode(page, bytes, mime, wanted);
    assertNear(seconds, 0.4, 1e-6);
    if (format === 'gif') assert.ok(loops);
    for (const [joint, tip] of colours)
      assert.ok(isColour(joint, INK) && isColour(tip, ACCENT), `${joint} ${tip}`);
    assert.ok(isColour(colours[2][2], WHITE), 'the twin’s bob is hollow');
  });

  test(
    `ten seconds of the twins parting take two presses and under 5 MB: ${format}`,
    SLOW,
    async () => {
      const page = await figure('');
      await press(page, 'Clip');
      await page.selectOption('[name=clip-format]', format);
      const bytes = await save(page);
      assert.ok(bytes.length < 5e6, `${bytes.length} bytes`);
      const { seconds, colours } = await decode(page, bytes, mime, [
        [499, await bobsAt(page, 16.98)],
      ]);
      assertNear(seconds, 10, 1e-6);
      assert.ok(isColour(colours[0][1], ACCENT));
    },
  );
}

test('a periodic orbit’s clip is one period, and goes round without a seam', IN_CI, async () => {
  const page = await figure(
    'experiment="orbit" params="mode=fast&energy=0.3" open="clip" speed="2"',
  );
  await page.getByText('one whole period').waitFor();
  const bytes = await save(page);
  const period = await page.evaluate('lab.figure.run.simulation.period');
  const count = Math.round((50 * period) / 2);
  // The motion is reversible, so a step back from the start is the same pose as a step forwards.
  const row = Array.from({ length: 150 }, (_, i) => [i / 50 - 1.5, 0.5]);
  const wanted = [1, count - 1, 3].map((index) => [index, row]);
  const { seconds, colours } = await decode(page, bytes, 'image/gif', wanted);
  const [after, before, later] = colours.map((row) => row.findIndex((each) => isColour(each, INK)));
  assertNear(seconds, count / 50, 1e-6);
  assert.ok(after >= 0 && before === after && later !== after, `${before} ${after} ${later}`);
});

test('a clip that is too long or backwards is refused at once, and one under way can be cancelled', async () => {
  const page = await figure('open="clip"');
  page.on('download', () => assert.fail('nothing should be saved'));
  for (const [to, message] of [
    ['67.1', /at most 60\ss/],
    ['7', /must end after it starts/],
  ]) {
    await type(page, 'to', to);
    await press(page, 'Save clip');
    assert.match(await page.getByRole('alert').innerText(), message);
    assert.equal(await page.locator('progress').count(), 0);
  }
  await type(page, 'to', '67');
  await press(page, 'Save clip');
  await page.waitForFunction(() => lab.shadowRoot.querySelector('progress')?.value > 0);
  await press(page, 'Cancel');
  await frames(page);
  assert.equal(await page.locator('progress, .saved').count(), 0);
});

test('a clip shows nothing that its link hides', IN_CI, async () => {
  const page = await figure('open="clip" params="offset=1&g=3.71" hide="twin,g"');
  await type(page, 'from', '0');
  await type(page, 'to', '0.02');
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.fillText = () => console.error('a clip has no text');
  });
  const bytes = await save(page);
  const twinRod = [[Math.sin, Math.cos].map((f) => 0.5 * f((2 * Math.PI) / 3 + 1))];
  const { colours } = await decode(page, bytes, 'image/gif', [[0, twinRod]]);
  assert.ok(isColour(colours[0][0], WHITE));
  assert.ok(!bytes.includes('3.71'));
});

test('a picture can be saved again without its parameters, and the choice stays', async () => {
  const page = await figure('runto="3"');
  assert.match((await wordsInPicture(page)).join(), /a1\s=\s120/);
  await page.evaluate('printed.length = 0');
  const download = page.waitForEvent('download');
  await page.getByLabel('Without title or parameters').check();
  const png = await readFile(await (await download).path());
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1440, 1440]);
  await save(page, 'Save picture');
  assert.deepEqual(await page.evaluate('printed'), []);
});

test('arrows are on the stage, in a picture and in a shared link while their instrument is open', async () => {
  const page = await figure('runto="2.3"');
  const letters = async () => (await wordsInPicture(page)).filter((text) => /^[va]$/.test(text));
  await press(page, 'Arrows');
  assert.deepEqual(new Set(await letters()), new Set(['a', 'v']));
  await press(page, 'Share');
  assert.match(await page.inputValue('#share-link'), /open=arrows/);
  await press(page, 'Close');
  await press(page, 'Arrows');
  assert.deepEqual(await letters(), []);
});

test('loop goes back to runto and plays on, and hide=hints leaves only the stage', async () => {
  const page = await host(
    '<pendulum-lab runto="2" loop="2.5" speed="4" hide="hints"></pendulum-lab>',
  );
  const laps = await page.evaluate(async () => {
    const laps = [];
    for (let before = 0; laps.length < 2; before = lab.state.t) {
      await new Promise(requestAnimationFrame);
      if (lab.state.t < before) laps.push(before);
    }
    while (lab.state.t <= 2) await new Promise(requestAnimationFrame);
    return laps;
  });
  assert.deepEqual(laps, [2.5, 2.5]);
  assert.ok(await page.locator('.hint').isHidden());
  await press(page, 'Share');
  await type(page.locator('.choices').first(), 'share-loop', '4');
  assert.match(await page.inputValue('#share-link'), /hide=hints&runto=2&loop=4/);
  await press(page, 'Close');

  await page.evaluate(() => lab.setAttribute('loop', '1'));
  assert.match(await page.getByRole('alert').innerText(), /loop must be later than runto/);
  await page.waitForFunction(() => lab.state.t > 2.6);
});
