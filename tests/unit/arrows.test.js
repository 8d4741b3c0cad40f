import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playerOf, single, twin } from './lab.js';

test('the arrows are the derivatives of the bobs’ positions, friction included', () => {
  const step = 1e-3;
  for (const [entry, values] of [
    [twin, { damping: 0.3, b2: 0.05, c2: 0.5, i2: 0.1 }],
    [single, { damping: 0.3, l1: 0.5 }],
  ]) {
    const { run } = playerOf(entry, values);
    const [before, now, after] = [-step, 0, step].map((by) => {
      run.advance(2 + by);
      return { bobs: [...run.simulation.handle.render().bobs], motion: run.simulation.motion() };
    });
    for (const [i, place] of now.bobs.entries()) {
      const at = 4 * Math.floor(i / 2) + (i % 2);
      const velocity = (after.bobs[i] - before.bobs[i]) / (2 * step);
      const acceleration = (after.bobs[i] - 2 * place + before.bobs[i]) / step ** 2;
      assert.ok(Math.abs(now.motion[at] - velocity) < 1e-3, `${entry.id} v ${i}`);
      assert.ok(Math.abs(now.motion[at + 2] - acceleration) < 1e-2, `${entry.id} a ${i}`);
    }
  }
});
