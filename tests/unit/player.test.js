import assert from 'node:assert/strict';
import { test } from 'node:test';
import instantiate from '../../build/wasm/pendulum.js';
import { IN_CI } from '../support.js';
import { classic, playerOf, twin } from './lab.js';

test('a change restarts the twin, but only retunes the classic', async () => {
  const [bench, sketch] = [playerOf(twin), playerOf(classic)];
  for (const player of [bench, sketch]) {
    player.run.advance(2);
    player.change({ g: 1.5 });
  }
  assert.deepEqual([bench.run.state.t, sketch.run.state.t], [0, 2]);

  // Its link replays from the start with the present values, and so does runTo.
  const replay = playerOf(classic, { g: 1.5 });
  await Promise.all([sketch.runTo(5), replay.runTo(5)]);
  assert.deepEqual(sketch.run.state, replay.run.state);
});

test('runTo goes forwards and back to the same bits, and a change interrupts it', async () => {
  const player = playerOf(twin);
  await player.runTo(3.00005);
  const first = player.run.state;
  await player.runTo(10);
  await player.runTo(3.00005);
  assert.deepEqual(player.run.state, first);

  const long = player.runTo(50_000);
  player.change({ a1: 10 });
  await assert.rejects(long, { name: 'AbortError' });
  assert.equal(player.run.state.t, 0);
});

test('even a short runTo is overtaken by the next', async () => {
  const player = playerOf(twin);
  const [first, second] = [player.runTo(0.01), player.runTo(0.005)];
  await assert.rejects(first, { name: 'AbortError' });
  await second;
  assert.equal(player.run.time, 0.005);
});

test('stepping and pausing land on whole steps', () => {
  const player = playerOf(twin, { dt: 0.03 });
  player.run.advance(0.04);
  player.snapToStep();
  player.snapToStep();
  assert.equal(player.run.state.t, 0.06);
  player.step();
  assert.equal(player.run.state.t, 0.09);
});

test('a cancelled drag puts back the very run, and a release starts a new one', () => {
  const player = playerOf(twin, { a2: -20.123456 });
  player.startDrag(0);
  player.drag({ x: 2, y: 0 }, 0);
  player.release(1);
  assert.deepEqual([player.run.values.a1, player.run.values.a2], [90, -20.123456]);

  player.run.advance(3);
  const [state, values] = [player.run.state, player.run.values];
  player.startDrag(1);
  player.drag({ x: -1, y: 1 }, 0);
  assert.deepEqual([player.run.state.t, player.run.state.omega1, player.canAdvance], [0, 0, false]);
  player.cancelDrag();
  assert.deepEqual([player.run.state, player.run.values], [state, values]);
});

test('a throw keeps to what may be typed, and to the locks', () => {
  const throwHard = (player) => {
    player.startDrag(0);
    player.drag({ x: -1, y: 1 }, 0);
    player.drag({ x: 1, y: 1 }, 0.001);
    player.release(0.002);
    return player.run.values;
  };
  assert.equal(throwHard(playerOf(twin)).w1, 100);
  assert.equal(throwHard(playerOf(twin, {}, ['w1'])).w1, 0);
  assert.equal(throwHard(playerOf(twin, {}, ['a2'])).a1, 120);
});

test('wasm memory is flat over an hour of frames, with grabs and restarts', IN_CI, async () => {
  const { memory } = await instantiate();
  const players = [playerOf(classic, { damp: 0.99999 }), playerOf(twin, { dt: 0.005 })];
  const play = (minutes) => {
    for (const player of players) {
      for (let frame = 0; frame < minutes * 600; frame++) {
        player.run.advance(player.run.state.t + 0.1);
        assert.ok(player.run.simulation.handle.render().trail.length > 0);
      }
      for (let grab = 0; grab < minutes * 20; grab++) {
        player.startDrag(1);
        player.drag({ x: Math.sin(grab), y: 1 }, 0);
        assert.equal(
          player.run.simulation.handle.render().trail.length,
          0,
          'a dragged pendulum has no trail',
        );
        if (grab % 2) player.release(1);
        else player.cancelDrag();
      }
    }
    return memory.buffer.byteLength;
  };
  assert.equal(play(2), play(60));
});
