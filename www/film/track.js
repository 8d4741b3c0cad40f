// Streams a film's frames through the tracker. Rust does the work, and
// docs/methods/tracking.md says how.

import packed from '../../build/track-wasm/packed.js';
import { refused } from '../fit/words.js';
import { unpack } from '../runtime/unpack.js';
import { LocalEngine } from './track-engine.js';
import { WorkerEngine } from './track-thread.js';

/** @import { Engine, Need, Reply, Start } from './track-types.js' */
/** @import { Film, Track, TrackOptions, TrackRefusalKey } from './types.js' */

/** The tracker makes no use of more pixels than this. */
const PIXELS = 640 * 360;
/** Frames wait for the engine in so many bytes, so that the decoder need not. */
const QUEUE_BYTES = 32e6;
const COLUMNS = /** @type {const} */ ([
  'theta1',
  'theta2',
  'upper',
  'lower',
  'x0',
  'y0',
  'x1',
  'y1',
  'x2',
  'y2',
  'roll',
]);

/** Why a film gives no track. */
export class TrackRefusal extends Error {
  /** @param {TrackRefusalKey} key */
  constructor(key) {
    super(`The tracker refused the film: ${key}`);
    this.key = key;
  }
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compile() {
  try {
    return await WebAssembly.compile(await unpack(packed));
  } catch (cause) {
    throw Object.assign(refused('noWebAssembly'), { cause });
  }
}

/** @type {(film: Film, options: TrackOptions) => Promise<Start>} */
async function startOf({ width, height, times, keyRows = [] }, options) {
  const { from = -Infinity, to = Infinity, points, at = 0 } = options;
  const end = times.findLastIndex((t) => t <= to) + 1;
  const start = Math.min(end, times.findLastIndex((t) => t < from) + 1);
  const away = (/** @type {number} */ row) => Math.abs(times[row] - at);
  const row = times.reduce((best, _, row) => (away(row) < away(best) ? row : best), 0);
  compiled ??= compile();
  return {
    module: await compiled,
    film: { width, height, rows: { start, end }, keyRows: Array.from(keyRows) },
    hint: points && { row, joints: points },
    wantsPreviews: options.onPreview !== undefined,
  };
}

/** @type {(start: Start, workerScript?: string) => Promise<{ engine: Engine, need: Need }>} */
async function startEngine(start, workerScript) {
  /** @type {Engine | undefined} */
  let engine;
  try {
    engine = workerScript ? new WorkerEngine(workerScript) : new LocalEngine();
    return { engine, need: (await engine.send({ start })).need };
  } catch (error) {
    engine?.close();
    // The page's content security policy may forbid the worker.
    if (workerScript) return startEngine(start);
    throw error;
  }
}

/**
 * Decodes these rows for the engine, and gives what it needs after them.
 * @type {(film: Film, rows: number[], engine: Engine, options: TrackOptions) => Promise<Need>}
 */
async function pass(film, rows, engine, { signal, report, onPreview }) {
  /** @type {Promise<Reply>[]} */
  const replies = [];
  const oldest = async () => {
    const reply = await replies.shift();
    if (reply?.preview) onPreview?.(reply.preview);
    return reply;
  };
  /** @param {import('./track-types.js').Message} message */
  const send = (message) => {
    const reply = engine.send(message);
    reply.catch(() => {}); // `oldest` throws the error, unless another comes first.
    replies.push(reply);
  };

  const scale = Math.min(1, Math.sqrt(PIXELS / (film.width * film.height)));
  let done = 0;
  for await (const frame of film.frames({ rows: Uint32Array.from(rows), scale, signal })) {
    signal?.throwIfAborted();
    const size = frame.allocationSize();
    const isFull = replies.length >= Math.max(2, Math.min(16, QUEUE_BYTES / size));
    const spare = isFull ? (await oldest())?.bytes : undefined;
    const bytes = spare?.length === size ? spare : new Uint8Array(size);
    const planes = (await frame.copyTo(bytes)).map(({ offset, stride }) => ({ offset, stride }));
    const { row, format, width, height, rotation, flip } = frame;
    signal?.throwIfAborted();
    send({ given: { frame: { row, format, width, height, rotation, flip, planes }, bytes } });
    await report?.(++done / rows.length);
  }
  signal?.throwIfAborted();
  send({});
  while (replies.length > 1) await oldest();
  return /** @type {Reply} */ (await oldest()).need;
}

/** @type {(film: Film, numbers: Float32Array) => Track} */
function trackOf({ width, height, times }, numbers) {
  const column = (/** @type {number} */ k) =>
    times.map((_, row) => numbers[row * COLUMNS.length + k] ?? NaN);
  const columns = Object.fromEntries(COLUMNS.map((name, k) => [name, column(k)]));
  return /** @type {Track} */ ({ width, height, t: times.slice(), ...columns });
}

/**
 * Finds the pendulum in a film, and both its angles in every frame.
 * @type {(film: Film, options?: TrackOptions) => Promise<Track>}
 */
export async function trackFilm(film, options = {}) {
  const { signal, report, workerScript } = options;
  const start = await startOf(film, options);
  let { engine, need } = await startEngine(start, workerScript);
  const close = () => engine.close();
  signal?.addEventListener('abort', close);
  try {
    // One or two short passes find the pendulum, and the last one follows it.
    const { start: first, end } = start.film.rows;
    for (let from = 0; need.wants === 'pass'; ) {
      const to = from > 0 && need.rows.length === end - first ? 1 : from + 0.15;
      const reportPart = (/** @type {number} */ part) => report?.(from + part * (to - from));
      need = await pass(film, need.rows, engine, { ...options, report: reportPart });
      from = to;
    }
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    signal?.removeEventListener('abort', close);
    close();
  }
  if (need.wants !== 'nothing') throw new Error('The tracker wants a frame outside a pass.');
  if (need.refusal) throw new TrackRefusal(need.refusal);
  return trackOf(film, need.numbers);
}
