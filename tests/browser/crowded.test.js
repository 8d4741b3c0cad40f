// The most crowded plots cost little to draw, and are still drawn.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { IN_CI } from '../support.js';
import { frames, host, idle } from './harness.js';

test('a quarter of a million dots take few calls, and land where a few would', async () => {
  const page = await host('<pendulum-lab experiment="section" params="points=1" paused>');
  await idle(page);
  const drawn = (copies) =>
    page.evaluate(async (copies) => {
      const section = lab.figure.run.simulation.background();
      const all = (value) => Array(copies).fill(value);
      section.orbits = [0.1, -0.3].map((theta2) => ({
        t: [],
        theta2: all(theta2),
        omega2: all(1),
      }));
      section.revision++;
      const { prototype } = CanvasRenderingContext2D;
      const { fillRect } = prototype;
      let calls = 0;
      prototype.fillRect = function (...args) {
        calls++;
        fillRect.apply(this, args);
      };
      lab.figure.notify();
      await lab.updateComplete;
      prototype.fillRect = fillRect;

      const canvas = lab.shadowRoot.querySelector('[part=stage]');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const inked = [...new Uint32Array(data.buffer).entries()].filter(([, ink]) => ink);
      return { calls, inked: inked.map(([at]) => at) };
    }, copies);
  const [none, few, many] = [await drawn(0), await drawn(1), await drawn(125_000)];
  const [smooth, specks] = [few, many].map(({ inked }) => {
    const blank = new Set(none.inked);
    return inked.filter((at) => !blank.has(at));
  });
  assert.ok(many.calls < 10, `${many.calls} calls`);
  assert.ok(specks.length >= 4 && specks.every((at) => smooth.includes(at)));
});

test('a plot that is a scribble is drawn one pixel wide', IN_CI, async () => {
  for (const [params, width] of [
    ['dt=1e-3', 1.5],
    ['integrator=taylor&w1=100&w2=-100', 1],
  ]) {
    const page = await host(`<pendulum-lab params="${params}" plot="phase" paused>`);
    await page.evaluate(async () => {
      await lab.runTo(60);
      window.widths = [];
      const { stroke } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.stroke = function (...args) {
        if (this.canvas.closest('pendulum-lab-plot')) widths.push(this.lineWidth);
        stroke.apply(this, args);
      };
    });
    await page.getByRole('button', { name: 'Plots' }).click();
    await frames(page);
    assert.equal(await page.evaluate('Math.max(...widths.slice(-50))'), width);
  }
});
