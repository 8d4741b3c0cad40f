// Computes flip times with a WebGPU shader. After any failure it returns nothing, and the CPU takes
// over.

import { inSlices } from '../../runtime/slices.js';
import { kernelCoefficients, shaderStarts } from '../../runtime/wasm.js';
import { SHADER, WORKGROUP } from './shader.js';

/** @import { Values } from '../../core/params.js' */
/** @import { Tile } from './level.js' */
/** @typedef {{ device: GPUDevice, pipeline: GPUComputePipeline }} Gpu */

const BATCH_PIXELS = 2 ** 20;
// Dispatches are short: a phone's GPU also draws the screen, and is reset if it stays busy.
const PENDULUM_STEPS_PER_DISPATCH = 2 ** 22;
const MAX_STEPS_PER_DISPATCH = 2048;
// A round is the dispatches that are queued before one wait. They cannot be cancelled.
const [FIRST_ROUND, MAX_ROUND, MAX_GROWTH] = [2, 512, 8];
const ROUND_MS = 30;
// The shader counts steps in an f32.
const COUNTABLE_STEPS = 2 ** 22;
// GPUBufferUsage's flags, which exist only where WebGPU does.
const [MAP_READ, COPY_SRC, COPY_DST, UNIFORM, STORAGE] = [1, 4, 8, 64, 128];

/** @type {Promise<Gpu | undefined> | undefined} */
let opened;

async function open() {
  const adapter = await globalThis.navigator?.gpu?.requestAdapter();
  if (!adapter) return undefined;
  const device = await adapter.requestDevice();
  device.lost.then(() => (opened = undefined));
  const compute = { module: device.createShaderModule({ code: SHADER }), entryPoint: 'main' };
  return { device, pipeline: await device.createComputePipelineAsync({ layout: 'auto', compute }) };
}

/**
 * @param {Values} values
 * @param {Tile[]} tiles
 * @param {(tile: Tile) => Float64Array[]} anglesOf
 * @param {AbortSignal} [signal]
 * @returns {Promise<Float32Array[] | undefined>} The times of every tile, or of none.
 */
export async function timesByGpu(values, tiles, anglesOf, signal) {
  const { dt, until } = /** @type {Record<string, number>} */ (values);
  if (until / dt > COUNTABLE_STEPS) return undefined;
  opened ??= open().catch(() => undefined);
  const gpu = await opened;
  if (!gpu) return undefined;
  const area = (/** @type {Tile} */ { width, height }) => width * height;
  const pace = { dispatches: FIRST_ROUND };
  /** @type {Float32Array[]} */
  const results = [];

  while (results.length < tiles.length) {
    const starts = new Float32Array(4 * BATCH_PIXELS);
    let [next, pixels] = [results.length, 0];
    await inSlices(
      () => {
        const [a1, a2] = anglesOf(tiles[next]);
        starts.set(shaderStarts(values, a1, a2), 4 * pixels);
        pixels += area(tiles[next++]);
        return next === tiles.length || pixels + area(tiles[next]) > BATCH_PIXELS;
      },
      { signal },
    );

    const threads = WORKGROUP * Math.ceil(pixels / WORKGROUP);
    const running = run(gpu, values, starts.subarray(0, 4 * threads), pace, signal);
    const times = await running.catch(() => undefined);
    signal?.throwIfAborted();
    if (!times) return undefined;
    for (let at = 0; at < pixels; ) {
      const from = at;
      at += area(tiles[results.length]);
      results.push(times.subarray(from, at));
    }
  }
  return results;
}

/**
 * @param {Gpu} gpu
 * @param {Values} values
 * @param {Float32Array<ArrayBuffer>} starts
 * @param {{ dispatches: number }} pace How many to queue in a round. It carries over to the next batch.
 * @param {AbortSignal} [signal]
 */
async function run({ device, pipeline }, values, starts, pace, signal) {
  const { dt, until } = /** @type {Record<string, number>} */ (values);
  const [threads, total] = [starts.length / 4, Math.ceil(until / dt)];
  const { queue } = device;

  // A failed allocation does not throw, and would read back as a map with no flips.
  device.pushErrorScope('out-of-memory');
  device.pushErrorScope('validation');
  const buffers = [
    [32, UNIFORM | COPY_DST],
    [16 * threads, STORAGE | COPY_DST],
    [8 * threads, STORAGE],
    [4 * threads, STORAGE | COPY_SRC],
    [4 * threads, MAP_READ | COPY_DST],
  ].map(([size, usage]) => device.createBuffer({ size, usage }));
  const [constants, sines, , flips, readable] = buffers;
  const entries = buffers.slice(0, 4).map((buffer, binding) => ({ binding, resource: { buffer } }));
  const group = device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
  queue.writeBuffer(sines, 0, starts);
  const scopes = Promise.all([device.popErrorScope(), device.popErrorScope()]);

  try {
    const { m1, l2, kappa, g, damping } = kernelCoefficients(values);
    for (let first = 0, busy = threads; ; ) {
      const began = performance.now();
      const elapsed = () => performance.now() - began;
      // Firefox resolves GPU waits on a 100 ms timer. Waiting on an empty queue measures that
      // latency.
      const empty = queue.onSubmittedWorkDone().then(elapsed);
      const most = Math.min(MAX_STEPS_PER_DISPATCH, Math.floor(PENDULUM_STEPS_PER_DISPATCH / busy));
      let sent = 0;
      for (; sent < pace.dispatches && first < total; sent++) {
        const steps = Math.min(most, total - first);
        queue.writeBuffer(constants, 0, Float32Array.of(m1, l2, kappa, g, damping, first, steps));
        first += steps;
        const encoder = device.createCommandEncoder();
        const pass = encoder.beginComputePass();
        pass.setPipeline(pipeline);
        pass.setBindGroup(0, group);
        pass.dispatchWorkgroups(threads / WORKGROUP);
        pass.end();
        queue.submit([encoder.finish()]);
      }
      const encoder = device.createCommandEncoder();
      encoder.copyBufferToBuffer(flips, 0, readable, 0, flips.size);
      queue.submit([encoder.finish()]);
      const [latency, errors] = await Promise.all([empty, scopes, readable.mapAsync(MAP_READ)]);
      if (errors.some(Boolean)) return undefined;

      // Sizes the next round to work for at least twice as long as the latency.
      const dispatchMs = Math.max(1, elapsed() - latency) / sent;
      const fitting = (ROUND_MS + 2 * latency) / dispatchMs;
      pace.dispatches = Math.min(fitting, MAX_GROWTH * pace.dispatches, MAX_ROUND);

      // The shader writes the step count at the flip: 0 if there is none yet, and −1 for a blow-up.
      const counts = new Float32Array(readable.getMappedRange());
      busy = busyThreads(counts);
      if (first === total || busy === 0) {
        return counts.map((steps) => {
          if (steps < 0) return NaN;
          return steps > 0 && steps * dt <= until ? steps * dt : Infinity;
        });
      }
      readable.unmap();
      signal?.throwIfAborted();
    }
  } finally {
    for (const buffer of buffers) buffer.destroy();
  }
}

/** @param {Float32Array} counts A workgroup costs the same until its last pendulum has finished. */
function busyThreads(counts) {
  let busy = 0;
  for (let at = 0; at < counts.length; at += WORKGROUP)
    if (counts.subarray(at, at + WORKGROUP).includes(0)) busy += WORKGROUP;
  return busy;
}
