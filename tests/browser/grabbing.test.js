import assert from 'node:assert/strict';
import { test } from 'node:test';
import { IN_CI } from '../support.js';
import {
  assertNear,
  centreOf,
  fingersOn,
  frames,
  host,
  linkOf,
  open,
  PHONE,
  settled,
  stateOf,
} from './harness.js';

const PAUSED_TWIN = '<pendulum-lab paused></pendulum-lab>';
const CLASSIC =
  '<pendulum-lab experiment="classic"></pendulum-lab><div style="height:3000px"></div>';

const scrollOf = (page) => page.evaluate(() => scrollY);
const runs = (page) => page.waitForFunction(() => lab.state.t > 0.1);

async function pressAndMove(page, bob, dx, dy) {
  const [from, pivot] = [await centreOf(page, bob), await centreOf(page, 'stage')];
  const to = { x: pivot.x + dx, y: pivot.y + dy };
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 5 });
  await frames(page, 2);
  return to;
}

async function releaseStill(page) {
  await page.waitForTimeout(150);
  await page.mouse.up();
}

test('a mouse turns the upper rod and leads the lower bob, and letting go writes the start', async () => {
  const page = await host('<pendulum-lab paused params="w1=3"></pendulum-lab>');
  await page.evaluate(() => {
    window.changes = [];
    lab.addEventListener('change', ({ detail }) => changes.push(detail.keys));
  });
  await pressAndMove(page, 'bob1', -150, 0);
  await releaseStill(page);
  const { a1, a2, w1 } = await linkOf(page);
  assertNear(Number(a1), -90, 0.5);
  assert.deepEqual([a2, w1, await page.inputValue('[name=a1]')], ['-20', '0', a1]);
  assert.deepEqual(await page.evaluate(() => changes), [['a1', 'w1']]);

  const hand = await pressAndMove(page, 'bob2', 90, 120);
  await releaseStill(page);
  const tip = await centreOf(page, 'bob2');
  assertNear(Math.hypot(tip.x - hand.x, tip.y - hand.y), 0, 1);
  assert.equal((await stateOf(page)).theta2, ((await linkOf(page)).a2 * Math.PI) / 180);
});

test('a flick throws with the hand’s velocity, by mouse, pen or finger', IN_CI, async () => {
  for (const pointerType of ['mouse', 'pen', 'touch']) {
    const page = await host('<pendulum-lab paused params="a1=0&a2=0"></pendulum-lab>', PHONE);
    const { session } = await fingersOn(page);
    const [pivot, bob] = [await centreOf(page, 'stage'), await centreOf(page, 'bob1')];
    const began = Date.now() / 1000;
    const send = (phase, time) => {
      const [angle, rod, timestamp] = [5 * time, bob.y - pivot.y, began + time];
      const at = { x: pivot.x + rod * Math.sin(angle), y: pivot.y + rod * Math.cos(angle) };
      if (pointerType === 'touch') {
        const type = ['touchStart', 'touchMove', 'touchEnd'][phase];
        const touchPoints = phase < 2 ? [at] : [];
        return session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
      }
      const type = ['mousePressed', 'mouseMoved', 'mouseReleased'][phase];
      const buttons = { button: 'left', buttons: phase < 2 ? 1 : 0, clickCount: 1 };
      return session.send('Input.dispatchMouseEvent', {
        type,
        ...at,
        ...buttons,
        pointerType,
        timestamp,
      });
    };
    await send(0, 0);
    for (let i = 1; i <= 10; i++) await send(1, i / 50);
    await send(2, 0.2);
    assertNear(Number((await linkOf(page)).w1), 5, 0.2);
  }
});

test('Escape or a reset ends a drag and puts back what was there', async () => {
  const page = await host(PAUSED_TWIN);
  await page.evaluate(() => lab.runTo(2));
  const [state, link] = [await stateOf(page), await linkOf(page)];

  await pressAndMove(page, 'bob2', -100, -100);
  assert.notDeepEqual(await linkOf(page), link);
  await page.keyboard.press('Escape');
  await page.mouse.move(300, 300);
  await page.mouse.up();
  assert.deepEqual([await stateOf(page), await linkOf(page)], [state, link]);

  await pressAndMove(page, 'bob1', 100, 0);
  await page.evaluate(() => lab.reset());
  await page.mouse.move(200, 200);
  await page.mouse.up();
  assert.deepEqual([(await stateOf(page)).t, await linkOf(page)], [0, link]);
});

test('a release outside the figure still lets go', async () => {
  const page = await host('<pendulum-lab style="width:400px" params="a1=0&a2=0"></pendulum-lab>');
  await pressAndMove(page, 'bob2', 800, 0);
  assert.equal((await stateOf(page)).t, 0);
  await releaseStill(page);
  await runs(page);
});

test(
  'at any pixel ratio, and under a scaled parent, it is sharp and a press hits',
  IN_CI,
  async () => {
    for (const [deviceScaleFactor, scale] of [
      [1, 1],
      [1.5, 1],
      [3, 1],
      [2, 0.6],
      [1, 1.4],
    ]) {
      const style = `width:700px;transform-origin:0 0;transform:scale(${scale})`;
      const page = await host(`<div style="${style}">${PAUSED_TWIN}</div>`, { deviceScaleFactor });
      const canvas = page.locator('canvas');
      const shown = (await canvas.boundingBox()).width * deviceScaleFactor;
      assertNear(await canvas.evaluate(({ width }) => width), shown, 1);

      const hand = await pressAndMove(page, 'bob2', -40, 50);
      const tip = await centreOf(page, 'bob2');
      assertNear(Math.hypot(tip.x - hand.x, tip.y - hand.y), 0, 1.5);
      const paint = await canvas.evaluate((canvas, { x, y }) => {
        const box = canvas.getBoundingClientRect();
        const k = canvas.width / box.width;
        return [
          ...canvas.getContext('2d').getImageData((x - box.x) * k, (y - box.y) * k, 1, 1).data,
        ];
      }, tip);
      assert.deepEqual(paint, [10, 98, 168, 255], 'the bob is drawn under its handle');
    }
  },
);

test(
  'on a phone a finger drags a bob without moving the page, and scrolls elsewhere',
  IN_CI,
  async () => {
    for (const id of ['classic', 'twin']) {
      // A link sets the twins free of the article's text, under which a finger would scroll.
      const page = await open(id === 'twin' ? '?experiment=twin' : '', PHONE);
      await page.evaluate(async (id) => {
        window.lab = document.getElementById(id);
        await lab.runTo(0);
        lab.scrollIntoView({ behavior: 'instant', block: 'start' });
        scrollBy({ top: -100, behavior: 'instant' });
      }, id);
      const fingers = await fingersOn(page);
      const figure = page.locator(`#${id}`);
      const [scrolled, link] = [await scrollOf(page), await linkOf(page)];

      const bob = await centreOf(figure, 'bob2');
      await fingers.slide(bob, { x: bob.x, y: bob.y + 110 });
      await fingers.liftStill();
      const dragged = await linkOf(page);
      assert.equal(await scrollOf(page), scrolled);
      assert.notEqual(dragged.a1, link.a1);

      const pivot = await centreOf(figure, 'stage');
      const empty = { x: pivot.x - 120, y: pivot.y + 100 };
      await fingers.slide(empty, { x: empty.x + 5, y: empty.y - 180 });
      await fingers.liftStill();
      assert.ok((await scrollOf(page)) > scrolled + 100);
      assert.deepEqual(await linkOf(page), dragged);
      await page.close();
    }
  },
);

test('a second finger is ignored, and a cancelled touch puts back what was there', async () => {
  const page = await host(PAUSED_TWIN, PHONE);
  const fingers = await fingersOn(page);
  const [link, bob] = [await linkOf(page), await centreOf(page, 'bob2')];
  const held = { x: bob.x - 150, y: bob.y + 60 };
  await fingers.slide(bob, held);
  const posed = await linkOf(page);
  assert.notDeepEqual(posed, link);

  const other = await centreOf(page, 'bob1');
  await fingers.send('touchStart', held, other);
  await fingers.send('touchMove', held, { x: other.x + 40, y: other.y + 40 });
  await frames(page, 2);
  assert.deepEqual(await linkOf(page), posed);
  await fingers.send('touchCancel');
  assert.deepEqual(await linkOf(page), link);
});

test('the classic points at a cursor, integrates nothing, and falls when it leaves', async () => {
  const page = await host(CLASSIC);
  const pivot = await centreOf(page, 'stage');
  await page.mouse.move(pivot.x + 100, pivot.y - 100, { steps: 4 });
  await frames(page);
  const { t, theta1, theta2, omega1, omega2 } = await stateOf(page);
  assert.deepEqual([t, theta2, omega1, omega2], [0, theta1, 0, 0]);
  assertNear(theta1, 0.75 * Math.PI, 0.01);

  await page.mouse.move(pivot.x + 100, 790);
  await runs(page);
  const { a1, a2 } = await linkOf(page);
  assert.deepEqual([(a1 * Math.PI) / 180, a2], [theta1, a1]);
});

test('a cursor that rests there as the page loads or scrolls does not grab', async () => {
  const page = await host(CLASSIC);
  const [link, pivot] = [await linkOf(page), await centreOf(page, 'stage')];
  await page.mouse.move(pivot.x, pivot.y, { steps: 2 });
  await page.reload();
  await settled(page);
  for (const distance of [900, -900]) {
    await page.mouse.wheel(0, distance);
    await frames(page, 20);
  }
  await page.mouse.move(pivot.x, pivot.y);
  await runs(page);
  assert.deepEqual(await linkOf(page), link);
});

test('a finger that starts sideways takes the classic, and may then go anywhere', async () => {
  const page = await host(CLASSIC, PHONE);
  assert.match(await page.locator('.hint').innerText(), /^Drag sideways[^\n]*$/);
  const [fingers, pivot] = [await fingersOn(page), await centreOf(page, 'stage')];
  await fingers.slide({ x: pivot.x, y: pivot.y + 140 }, { x: pivot.x - 120, y: pivot.y + 140 });
  await fingers.send('touchMove', { x: pivot.x - 120, y: pivot.y });
  await frames(page);
  assert.deepEqual([(await stateOf(page)).t, await scrollOf(page)], [0, 0]);
  await fingers.liftStill();
  await runs(page);
  assertNear(Number((await linkOf(page)).a1), -90, 1);
});

test('the keyboard alone sets both angles, releases, cancels and resets', async () => {
  const page = await host('<pendulum-lab params="a1=0&a2=0"></pendulum-lab>');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Tab', 'ArrowRight', 'Shift+ArrowUp', 'Tab', 'ArrowLeft', 'PageDown');
  await frames(page);
  const bob = page.locator('[part=bob2]');
  assert.equal(await bob.getAttribute('aria-valuetext'), '-16°');
  assert.equal(await bob.evaluate((el) => getComputedStyle(el).outlineStyle), 'solid');
  assert.equal((await stateOf(page)).t, 0);
  await press('Enter');
  await runs(page);
  await press('ArrowRight', 'Escape');
  const { a1, a2 } = await linkOf(page);
  assert.deepEqual([a1, a2], ['11', '-16']);

  // Past the stage's two buttons to Pause, and on to Reset.
  await press('Tab', 'Tab', 'Tab', 'Space', 'Tab', 'Tab', 'Enter');
  assert.equal((await stateOf(page)).t, 0);
});

test('a bob pressed off centre does not jump, and follows on rods that were just retyped', async () => {
  const page = await host(PAUSED_TWIN);
  const bob = await centreOf(page, 'bob1');
  await page.mouse.move(bob.x + 10, bob.y + 16);
  await page.mouse.down();
  await page.mouse.move(bob.x + 11, bob.y + 16);
  assertNear(Number((await linkOf(page)).a1), 120, 1);
  await releaseStill(page);

  await page.fill('[name=l1]', '0.5');
  const hand = await pressAndMove(page, 'bob2', -90, 120);
  const tip = await centreOf(page, 'bob2');
  assertNear(Math.hypot(tip.x - hand.x, tip.y - hand.y), 0, 1);
});
