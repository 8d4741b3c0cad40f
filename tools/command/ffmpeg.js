// Opens a film for the command. Its frames are decoded by the ffmpeg on the PATH.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { FilePathSource, MatroskaInputFormat } from 'mediabunny';
import { openContainer } from '../../www/film/container.js';
import { checkMissing, packedFrame } from '../../www/film/frames.js';
import { unusable } from '../../www/film/words.js';
import { rowNear } from '../../www/fit/rows.js';
import { ToolError } from '../shell.js';

/** @import { Container } from '../../www/film/container.js' */
/** @import { Frame, FrameRequest } from '../../www/film/types.js' */

/** @typedef {Container & { path: string, format: string, stream: number }} Job */

const NO_FFMPEG =
  'To read a film, this command needs ffmpeg on the PATH. Install it with "sudo apt install ffmpeg", "brew install ffmpeg" or "winget install ffmpeg". Or open the film in fit.html, which needs nothing more: "pendulum-lab serve" starts it.';
const TURNS = {
  0: [],
  90: ['transpose=clock'],
  180: ['hflip', 'vflip'],
  270: ['transpose=cclock'],
};

/**
 * @param {string} path Of an ordinary file.
 * @returns {Promise<import('../../www/film/decoders.js').OpenFilm | undefined>} If it is a film.
 */
export async function openFilm(path) {
  const file = await open(path);
  const { buffer: start } = await file.read(new Uint8Array(12)).finally(() => file.close());
  const container = await openContainer(
    new FilePathSource(path),
    { name: basename(path), start },
    {},
  );
  if (!container) return undefined;
  const { header, video } = container;
  const format =
    (await video.input.getFormat()) instanceof MatroskaInputFormat ? 'matroska' : 'mov';
  const job = { ...container, path, format, stream: video.number - 1 };
  video.input.dispose();
  // ffmpeg decodes every frame, so the key frames are no short cut.
  return { ...header, keyRows: undefined, frames: (request) => framesOf(job, request) };
}

/**
 * An expression that is true at these times. It is a binary search, as ffmpeg limits its depth.
 * @type {(spans: [from: number, to: number][]) => string}
 */
function during(spans) {
  if (spans.length === 1) return `between(t,${spans[0].map((time) => time.toFixed(6))})`;
  const half = spans.length >> 1;
  const [early, late] = [spans.slice(0, half), spans.slice(half)];
  return `if(lt(t,${late[0][0].toFixed(6)}),${during(early)},${during(late)})`;
}

/** @type {(job: Job, rows: Uint32Array) => [number, number][]} Each run of rows, on ffmpeg's clock. */
function spansOf({ header: { times }, origin }, rows) {
  const edge = (/** @type {number} */ row, /** @type {1 | -1} */ side) =>
    (times[row] + (times[row + side] ?? times[row] + side * 1e-3)) / 2 - origin;
  /** @type {[number, number][]} */
  const spans = [];
  for (const [i, row] of rows.entries()) {
    if (rows[i - 1] === row - 1) spans[spans.length - 1][1] = edge(row, 1);
    else spans.push([edge(row, -1), edge(row, 1)]);
  }
  return spans;
}

/** @type {(job: Job, rows: Uint32Array, width: number, height: number) => string[]} */
function argumentsOf(job, rows, width, height) {
  const isSideways = job.rotation % 180 !== 0;
  const filters = [
    // Each frame's time, in microseconds from the first, is logged as the frame is written.
    'settb=AVTB,setpts=PTS-STARTPTS',
    `select='${during(spansOf(job, rows))}'`,
    `scale=${isSideways ? `${height}:${width}` : `${width}:${height}`}:flags=area,format=yuv420p`,
    ...TURNS[job.rotation],
    ...(job.flip ? ['hflip'] : []),
    'showinfo=checksum=0',
    // At a steady rate, no version of ffmpeg repeats or drops a frame.
    'settb=1/25,setpts=N',
  ];
  // The format and the protocol are named, so that neither the file's name nor its contents can
  // make ffmpeg open anything else.
  // biome-ignore format: by option
  return [
    '-nostdin', '-nostats', '-hide_banner', '-xerror', '-noautorotate', '-reinit_filter', '0',
    ...(job.format === 'mov' ? ['-ignore_editlist', '1'] : []),
    '-f', job.format, '-protocol_whitelist', 'file', '-i', `file:${resolve(job.path)}`,
    '-map', `0:V:${job.stream}`, '-vf', filters.join(), '-r', '25', '-f', 'rawvideo', 'pipe:1',
  ];
}

/** @type {(job: Job, request: FrameRequest) => AsyncGenerator<Frame>} */
async function* framesOf(job, { rows, scale, signal }) {
  const { header, origin } = job;
  if (rows.length === 0) return;
  const [width, height] = [header.width, header.height].map(
    (side) => 2 * Math.ceil((side * Math.min(1, scale)) / 2),
  );
  const area = width * height;
  const layout = [
    { offset: 0, stride: width },
    { offset: area, stride: width / 2 },
    { offset: 1.25 * area, stride: width / 2 },
  ];

  const ffmpeg = spawn('ffmpeg', argumentsOf(job, rows, width, height), {
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...process.env, AV_LOG_FORCE_NOCOLOR: '1' },
  });
  await once(ffmpeg, 'spawn').catch((error) => {
    throw error.code === 'ENOENT' ? new ToolError(NO_FFMPEG) : error;
  });
  const ended = once(ffmpeg, 'close');
  const log = new Log(ffmpeg.stderr);
  const left = new Set(rows);
  try {
    for await (const bytes of inPieces(ffmpeg.stdout, 1.5 * area)) {
      signal?.throwIfAborted();
      const row = rowNear(header.times, origin + (await log.nextTime()));
      if (left.delete(row)) yield { row, ...packedFrame('I420', width, height, bytes, layout) };
    }
    const [status] = await ended;
    if (status !== 0) throw log.failure(header.name);
    checkMissing(left.size, rows.length, header);
  } finally {
    ffmpeg.kill('SIGKILL');
  }
}

/** @type {(stream: AsyncIterable<Buffer>, size: number) => AsyncGenerator<Buffer>} One buffer, refilled. */
async function* inPieces(stream, size) {
  const piece = Buffer.alloc(size);
  let filled = 0;
  for await (const chunk of stream) {
    for (let used = 0; used < chunk.length; ) {
      const copied = chunk.copy(piece, filled, used);
      [used, filled] = [used + copied, (filled + copied) % size];
      if (filled === 0) yield piece;
    }
  }
}

/** What ffmpeg says as it works. It is never shown, because it lists the film's tags. */
class Log {
  /** @type {number[]} */
  #times = [];
  #lines;
  #isOpen = true;
  #lacksDecoder = false;
  #isDamaged = false;

  /** @param {import('node:stream').Readable} stream */
  constructor(stream) {
    this.#lines = createInterface(stream);
    this.#lines.on('line', (line) => {
      const [, microseconds] = /^\[Parsed_showinfo.*?\] n: *\d+ +pts: *(-?\d+)/.exec(line) ?? [];
      if (microseconds) this.#times.push(Number(microseconds) / 1e6);
      this.#lacksDecoder ||= /decoder.* not found|no decoder found/i.test(line);
      this.#isDamaged ||= /corrupt|invalid data|error while decoding/i.test(line);
    });
    this.#lines.on('close', () => {
      this.#isOpen = false;
      this.#lines.emit('line', '');
    });
  }

  async nextTime() {
    while (this.#isOpen && this.#times.length === 0) await once(this.#lines, 'line');
    return this.#times.shift() ?? NaN;
  }

  /** @param {string} name */
  failure(name) {
    if (this.#isDamaged && !this.#lacksDecoder) return unusable('damaged', name);
    return new ToolError(
      this.#lacksDecoder
        ? 'This ffmpeg has no decoder for the film. Install a fuller build of ffmpeg, or save the film as H.264.'
        : 'ffmpeg stopped before it had decoded the film. Check that the film plays, and that ffmpeg is version 4.4 or later.',
    );
  }
}
