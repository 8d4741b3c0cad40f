// Films for the tests: the rendered ones, and small numbered ones that ffmpeg writes as cameras do.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findFfmpeg } from '../tools/setup/ffmpeg.js';
import { inRepo } from '../tools/shell.js';
import { brightness, FRAMES, HEIGHT, WIDTH } from './numbered-frames.js';
import { IN_CI, SLOW, scratchFolder } from './support.js';

const isMissing = !findFfmpeg() && 'it needs ffmpeg';
export const WITH_FFMPEG = { skip: IN_CI.skip || isMissing };
export const SLOW_WITH_FFMPEG = { skip: SLOW.skip || isMissing };

export const filmPath = (name) => inRepo('tests/fixtures/films', name);
export const truthOf = (name) => JSON.parse(readFileSync(filmPath(name.replace(/\w+$/, 'json'))));

const folder = scratchFolder();
const H264 = '-c:v libx264 -pix_fmt yuv420p -g 12';

export function written(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

/** Runs ffmpeg with these words, and gives the path of the file that it wrote. */
export function ffmpeg(name, words, { from, input } = {}) {
  const args = words.split(' ').map((word) => (word === 'FROM' ? from : word));
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...args, join(folder, name)], { input });
  return join(folder, name);
}

/** `matrix` is the track's a, b, c and d: a stored (x, y) is shown at (ax + cy, bx + dy). */
export function numberedFilm(name, options = H264, { matrix, squeeze = 1 } = {}) {
  const [a, b, c, d] = matrix ?? [1, 0, 0, 1];
  const [width, height] = a ? [WIDTH / squeeze, HEIGHT] : [HEIGHT, WIDTH];
  const input = new Uint8Array(FRAMES * width * height).map((_, i) => {
    const [x, y] = [((i % width) + 0.5) / width - 0.5, ((i / width) % height) / height - 0.5];
    return brightness(Math.floor(i / width / height), a * x + c * y + 0.5, b * x + d * y + 0.5);
  });
  const raw = `-f rawvideo -pix_fmt gray -s ${width}x${height} -r 30 -i -`;
  const path = ffmpeg(name, `${raw} ${options}`, { input });
  if (!matrix) return path;
  const bytes = readFileSync(path);
  const at = bytes.indexOf('tkhd') + 44;
  for (const [offset, value] of [
    [0, a],
    [4, b],
    [12, c],
    [16, d],
  ])
    bytes.writeInt32BE(value << 16, at + offset);
  return written(name, bytes);
}

const every = (count = FRAMES, first = 0) => Array.from({ length: count }, (_, i) => first + i);

/**
 * Each has its path, and the number and the time that every row must have. In those that
 * `seeksRoughly`, some browser's <video> is itself a few frames out.
 */
export function numberedFilms() {
  const plain = numberedFilm('plain.mp4');
  const uneven = (n) => (n < 24 ? n / 30 : 0.8 + (n - 24) / 10);
  const slowing = `-vf setpts='if(lt(N,24),N,3*N-48)/30/TB' -vsync vfr`;
  return [
    { path: plain },
    { path: numberedFilm('turned.mov', H264, { matrix: [0, 1, -1, 0] }) },
    { path: numberedFilm('upside-down.mp4', H264, { matrix: [-1, 0, 0, -1] }) },
    { path: numberedFilm('mirrored.mp4', H264, { matrix: [-1, 0, 0, 1] }) },
    { path: numberedFilm('turned-and-mirrored.mp4', H264, { matrix: [0, 1, 1, 0] }) },
    { path: numberedFilm('wide-pixels.mp4', `${H264} -vf setsar=2`, { squeeze: 2 }) },
    { path: numberedFilm('uneven.mp4', `${H264} -bf 0 ${slowing}`), timeOf: uneven },
    {
      path: numberedFilm('fragments.mp4', `${H264} -movflags frag_keyframe+empty_moov`),
      seeksRoughly: true,
    },
    {
      path: numberedFilm('live.webm', '-c:v libvpx -pix_fmt yuv420p -g 12 -live 1'),
      seeksRoughly: true,
    },
    {
      path: ffmpeg('trimmed.mp4', '-ss 0.2 -i FROM -c copy', { from: plain }),
      numbers: every(FRAMES - 6, 6),
      seeksRoughly: true,
    },
  ].map(({ numbers = every(), timeOf = (n) => n / 30, ...film }) => ({
    ...film,
    numbers,
    times: numbers.map((n) => timeOf(n) - timeOf(numbers[0])),
  }));
}

/** Files that give no frames, by the key of their refusal. */
export function unusableFiles() {
  const whole = readFileSync(numberedFilm('whole.mp4'));
  const indexFirst = readFileSync(numberedFilm('index-first.mp4', `${H264} -movflags faststart`));
  const webm = readFileSync(numberedFilm('whole.webm', '-c:v libvpx -pix_fmt yuv420p -g 12'));
  const half = (bytes, from = 0) => bytes.subarray(0, (from + bytes.length) >> 1);
  const [data, index] = [whole.indexOf('mdat'), whole.indexOf('moov')];
  const still = (size, rate, seconds) =>
    `-f lavfi -i color=s=${size}:r=${rate}:d=${seconds} -c:v libx264 -preset ultrafast`;
  return [
    ['cutOff', written('no-index.mp4', half(whole))],
    ['cutOff', written('half.mp4', half(indexFirst, indexFirst.indexOf('mdat')))],
    ['cutOff', written('half.webm', half(webm))],
    [
      'damaged',
      written('scribbled.mp4', Buffer.from(whole).fill(0xa5, (data + index) >> 1, index - 8)),
    ],
    ['sound', ffmpeg('sound.mp4', '-f lavfi -i sine=d=0.2')],
    ['photo', written('photo.mov', '\0\0\0\x10ftypheic\0\0\0\0')],
    ['tooLong', ffmpeg('long.mp4', still('16x16', 0.1, 700))],
    ['tooLarge', ffmpeg('large.mp4', still('7680x16', 1, 1))],
  ];
}

/** Seven seconds of bench.mp4, played four times slower, with nothing in the file to say so. */
export const slowedFilm = () =>
  ffmpeg('slowed.mp4', '-itsscale 4 -i FROM -t 28 -c copy', { from: filmPath('bench.mp4') });
