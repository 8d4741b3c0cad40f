// A film in fit.html, used as a student would.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ffmpeg, filmPath, SLOW_WITH_FFMPEG, slowedFilm, truthOf, WITH_FFMPEG } from '../films.js';
import { alerted, file, fitted, give, inDatabase, STILL, saved } from './fit-page.js';
import { assertAccessible, assertNear, newPage, open, PHONE, press, url } from './harness.js';

const BENCH = filmPath('bench.mp4');
const { l1, release } = truthOf('bench.mp4');

/** The first seven seconds of that film, with the place where it was made. */
const shortFilm = () =>
  ffmpeg('short.mp4', '-i FROM -t 7 -c copy -metadata location=+51.5334-000.1255/', {
    from: BENCH,
  });

const choose = (page, path) => page.setInputFiles('#film', path);
const scrub = (page, row) => page.getByRole('slider').first().fill(String(row));

async function tracked(page) {
  await page.locator('.attempt').waitFor();
  await page.locator('.attempt').waitFor({ state: 'detached', timeout: 300_000 });
  return fitted(page);
}

/** Waits until the viewer shows a picture of the room, and not only what is drawn over it. */
const showsPicture = (page) =>
  page.waitForFunction(() => {
    const canvas = document.querySelector('pendulum-lab-film canvas');
    canvas.scrollIntoView();
    return canvas.getContext('2d').getImageData(20, 20, 1, 1).data[3] === 255;
  });

test(
  'a film is fitted, forecast and trimmed, and only its track is kept',
  WITH_FFMPEG,
  async () => {
    const [page, film] = [
      await open('fit.html', { ...PHONE, ...STILL, deviceScaleFactor: 1 }),
      shortFilm(),
    ];
    await choose(page, film);
    const found = await tracked(page);
    assertNear(found, l1, 0.02 * l1);
    const [, start] = (await page.locator('.reading dl').innerText()).match(/From ([\d.]+)/);
    assertNear(Number(start), release, 0.1);
    await showsPicture(page);
    await assertAccessible(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);

    await scrub(page, 180);
    await page.locator('.time', { hasText: '3.00' }).waitFor();
    await press(page, 'Forecast from here');
    await page.getByText(/From 3.00.s on, the equations run/).waitFor();
    await page.getByText(/The forecast from 3.00.s/).waitFor();

    await page.getByText('Trim, or leave out a frame').click();
    await scrub(page, 120);
    await page.locator('.time', { hasText: '2.00' }).waitFor();
    await press(page, 'Start here');
    await page.getByText(/From 2.0\d.s to/).waitFor();
    await scrub(page, 240);
    await page.locator('.time', { hasText: '4.00' }).waitFor();
    await press(page, 'Leave out this frame');
    const trimmed = await fitted(page);
    const table = String(await saved(page, 'Save CSV'));
    assert.match(table, /^3\.98\d+,-?\d.*\n4,,,/m);
    assert.doesNotMatch(table, /^1\.9/m);

    const stored = await inDatabase(page, (store) => store.getAll());
    const kept = JSON.stringify([stored, await page.evaluate(() => history.state)]);
    assert.match(kept, /short\.mp4/);
    assert.doesNotMatch(kept + table, /51\.5334-|location|Lavf/);

    await scrub(page, 130);
    await page.locator('.time', { hasText: '2.17' }).waitFor();
    await press(page, 'End here');
    await alerted(page, 'The part that is left after trimming is too short');
    await press(page, 'Undo');
    assert.equal(await fitted(page), trimmed);

    await page.reload();
    assert.equal(await fitted(page), trimmed);
    await page.getByText('The track was kept, but the film was not').waitFor();
    await choose(page, BENCH);
    await page.getByText('This is not the film whose track was kept').waitFor();
    await choose(page, film);
    await showsPicture(page);
    assert.equal(await page.locator('.attempt').count(), 0);
    await press(page, 'Undo');
    await press(page, 'Undo');
    await page.getByText(`From ${start}`).waitFor();
    assert.equal(await fitted(page), found);
  },
);

test('a fit stays through a photo, a cancelled film and one of nothing', WITH_FFMPEG, async () => {
  const page = await open('fit.html', STILL);
  await give(page, 'angles.csv');
  const found = await fitted(page);
  await give(page, file('IMG_1.JPG', '\xff\xd8\0'));
  await alerted(page, 'is a picture, not a film');
  await page.setInputFiles('#files', [BENCH, BENCH]);
  await alerted(page, 'one film at a time');

  await choose(page, BENCH);
  await page.locator('.progress', { hasText: 'Tracking' }).waitFor();
  await press(page, 'Cancel');
  await alerted(page, 'The tracking was cancelled');
  await choose(page, ffmpeg('wall.mp4', '-f lavfi -i smptebars=s=160x120:d=2 -pix_fmt yuv420p'));
  await alerted(page, 'Nothing moves in this film');
  await press(page, 'Mark the joints, or trim');
  await assertAccessible(page);
  assert.ok(await page.getByRole('button', { name: 'Track from these marks' }).isDisabled());
  // Some prompts take more lines than others, which must not move the picture under a finger.
  await page.setViewportSize({ width: 280, height: 800 });
  const [picture, tops] = [page.locator('.attempt canvas'), new Set()];
  for (const x of [20, 60, 100]) {
    tops.add(await picture.evaluate((canvas) => canvas.parentElement.offsetTop));
    await picture.click({ position: { x, y: 20 } });
  }
  assert.equal(tops.size, 1);
  await press(page, 'Close');
  assert.equal(await fitted(page), found);
});

test('the joints can be marked by touch and by keyboard', SLOW_WITH_FFMPEG, async () => {
  const page = await open('fit.html', { ...PHONE, ...STILL });
  await choose(page, shortFilm());
  await tracked(page);
  const joints = await page
    .locator('pendulum-lab-film')
    .evaluate(({ track }) =>
      [0, 1, 2].map((k) => [track[`x${k}`][240] / track.width, track[`y${k}`][240] / track.width]),
    );
  await page.getByText('Trim, or leave out a frame').click();
  await press(page, 'Mark the joints');
  await scrub(page, 240);
  await page.locator('.attempt .time', { hasText: '4.00' }).waitFor();
  const picture = page.locator('.attempt canvas');
  const { width } = await picture.boundingBox();
  const [pivot, elbow, tip] = joints.map(([x, y]) => ({ x: x * width, y: y * width }));
  await picture.tap({ position: pivot });
  await picture.tap({ position: elbow });
  assert.ok(await page.getByRole('button', { name: 'Track from these marks' }).isDisabled());
  for (const [axis, keys] of [
    ['x', ['Left', 'Right']],
    ['y', ['Up', 'Down']],
  ]) {
    const way = tip[axis] - elbow[axis];
    for (let i = 0; i < Math.abs(way); i++) await picture.press(`Shift+Arrow${keys[+(way > 0)]}`);
  }
  await picture.press('Enter');
  await page.getByText('All three are marked').waitFor();
  await press(page, 'Track from these marks');
  assertNear(await tracked(page), l1, 0.02 * l1);
});

test('a film is fitted with no VideoDecoder, and with no worker', SLOW_WITH_FFMPEG, async () => {
  const page = await newPage({
    ...STILL,
    before: () => {
      delete window.VideoDecoder;
      delete window.Worker;
    },
  });
  await page.goto(`${url}fit.html`);
  await choose(page, shortFilm());
  await page.getByText('This may take several minutes').waitFor();
  assertNear(await tracked(page), l1, 0.02 * l1);
  await showsPicture(page);
});

test(
  'slow motion that shows its factor can be forecast and trimmed',
  SLOW_WITH_FFMPEG,
  async () => {
    const [page, truth] = [await open('fit.html', STILL), truthOf('slow-motion.mp4')];
    await choose(page, filmPath('slow-motion.mp4'));
    assertNear(await tracked(page), truth.l1, 0.02 * truth.l1);
    await page.getByText('Filmed at 240 frames a second').waitFor();
    await scrub(page, 240);
    await page.locator('.time', { hasText: '1.00' }).waitFor();
    await press(page, 'Forecast from here');
    await page.getByText(/From (0.99|1.00).s on/).waitFor();
    await page.getByText('Trim, or leave out a frame').click();
    await press(page, 'Start here');
    await scrub(page, 870);
    await page.locator('.time', { hasText: '3.6' }).waitFor();
    await press(page, 'End here');
    assertNear(await fitted(page), truth.l1, 0.02 * truth.l1);
  },
);

test(
  'a ruler chooses the factor of slow motion, and still measures g',
  SLOW_WITH_FFMPEG,
  async () => {
    const page = await open('fit.html', STILL);
    await choose(page, slowedFilm());
    await page.locator('#asked-ruler').fill('25 cm', { timeout: 120_000 });
    await page.keyboard.press('Enter');
    await page
      .locator('.verdict')
      .getByRole('button', { name: /Slowed 4/ })
      .click();
    assertNear(await fitted(page), l1, 0.02 * l1);
    await page.getByText(/g.=.9\.[78]\d+.±/).waitFor();
  },
);
