// The article's Minute two figure.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { IN_CI } from '../support.js';
import { fixture } from '../unit/lab.js';
import {
  assertAccessible,
  assertNear,
  idle,
  open,
  press,
  SMALL_PHONE,
  settled,
  type,
  wordsInPicture,
} from './harness.js';

async function figureOf(page) {
  const figure = page.locator('#minute');
  await figure.evaluate((element) => element.scrollIntoView({ behavior: 'instant' }));
  await figure.locator('.verdict').waitFor();
  return figure;
}

const says = (figure, words) =>
  figure.locator('.verdict').getByText(words).waitFor({ timeout: 120_000 });

const trustedSeconds = (figure) =>
  figure.locator('.timeline i:first-child').evaluate((bar) => 1.2 * parseFloat(bar.style.width));

/** The figure's height, and where its last button is in it. */
const layoutOf = (figure) =>
  figure.evaluate((element) => {
    const button = element.shadowRoot.querySelector('[part=minute] button:last-child');
    const { top, height } = element.getBoundingClientRect();
    return [height, Math.round(button.getBoundingClientRect().top - top)];
  });

test(
  'digits lengthen the trusted stretch; the work can be cancelled; a reload keeps both',
  IN_CI,
  async () => {
    const page = await open('', { reducedMotion: 'reduce' });
    let figure = await figureOf(page);
    await says(figure, /Trusted until 25\.1/);
    const layout = await layoutOf(figure);

    await type(figure, 'precision', '101');
    assert.match(await figure.getByRole('alert').innerText(), /Digits accepts .* 10 to 100/);
    await type(figure, 'precision', '100');
    await page.waitForFunction(() => minute.shadowRoot.querySelector('progress')?.value > 0);
    assert.deepEqual(await layoutOf(figure), layout);
    await figure.getByRole('button', { name: 'Cancel' }).dblclick();
    await says(figure, 'Cancelled');
    assert.deepEqual([await trustedSeconds(figure), await layoutOf(figure)], [0, layout]);

    await page.reload();
    await settled(page);
    figure = await figureOf(page);
    await says(figure, 'Cancelled');
    assert.equal(await figure.locator('[name=precision]').inputValue(), '100');
    await press(figure, 'Work it out');
    await says(figure, 'Working');
    await figure.getByRole('slider', { name: 'Digits' }).fill('30');
    await says(figure, /Trusted until 4\d\.\d/);

    const trusted = await trustedSeconds(figure);
    await figure.locator('[name=speed]').selectOption('10');
    await press(figure, 'Watch the last 10\u00a0s');
    await page.waitForFunction(
      (t) => minute.hasAttribute('paused') && minute.state.t > t - 1,
      trusted,
    );
    assertNear(await page.evaluate(() => minute.state.t), trusted, 0.01);
  },
);

test(
  'a saved picture says what the dashed pendulum is, and how far to trust it',
  IN_CI,
  async () => {
    const page = await open('', { reducedMotion: 'reduce' });
    const figure = await figureOf(page);
    await says(figure, /Trusted until 25\.1/);
    assert.match(
      (await wordsInPicture(page, figure)).join(' '),
      /Digits: 20\. Dashed: the true motion\. Trusted until 25\.1/,
    );
  },
);

test(
  'with 72 digits the true tip arrives on its mark, and the usual run does not',
  IN_CI,
  async () => {
    const viewport = { width: 320, height: 600 };
    const page = await open('?lang=es', { ...SMALL_PHONE, viewport, locale: 'es-ES' });
    const figure = await figureOf(page);
    await says(figure, 'Fiable hasta los 25,1');
    const layout = await layoutOf(figure);
    await type(figure, 'precision', '72');
    await says(figure, 'Fiable los dos minutos');
    assert.deepEqual([await trustedSeconds(figure), await layoutOf(figure)], [120, layout]);

    await figure.locator('[name=speed]').selectOption('10');
    await press(figure, 'Ver los últimos 10\u00a0s');
    await says(figure, 'está en su marca');
    const tipOf = ({ theta1, theta2 }) =>
      [Math.sin, Math.cos].map((part) => part(theta1) + 0.8 * part(theta2));
    const [x, y] = tipOf((await fixture('far')).cases[0].samples.at(-1));
    const [usualX, usualY] = tipOf(await page.evaluate(() => minute.state));
    const miss = Math.hypot(x - usualX, y - usualY);
    assert.ok(miss > 1);
    await says(figure, `${miss.toFixed(2).replace('.', ',')}\u00a0m`);
    assert.deepEqual(await layoutOf(figure), layout);

    const circles = await figure.evaluate((element) => {
      const centres = [];
      const context = element.shadowRoot.querySelector('canvas').getContext('2d');
      context.arc = (x, y, radius) => centres.push({ x, y, radius });
      [...element.figure.panels].find((panel) => panel.paint).paint();
      return centres;
    });
    // The first circle is the usual run's joint, which is one metre from the pivot.
    const scale = Math.hypot(circles[0].x, circles[0].y);
    const atTip = circles.filter((c) => Math.hypot(c.x - scale * x, c.y - scale * y) < 0.01);
    assert.equal(atTip.length, 2, 'the dashed bob and the mark');
    await assertAccessible(page);
  },
);

test('a pendulum that it cannot solve gets a reason', IN_CI, async () => {
  for (const [params, reason] of [
    ['f1=0.1', 'friction in the joints'],
    ['l1=0.01&w2=100', 'too many steps'],
  ]) {
    const page = await open(`?figure=minute&paused=1&${params}`);
    await says(await figureOf(page), reason);
    await idle(page);
  }
});
