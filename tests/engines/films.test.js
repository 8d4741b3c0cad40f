// Every browser gives the tracker each frame of a film, upright and under its own time.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bundleScript } from '../../tools/build/bundle.js';
import { inRepo } from '../../tools/shell.js';
import { numberedFilms, SLOW_WITH_FFMPEG, unusableFiles, WITH_FFMPEG, written } from '../films.js';
import { HEIGHT, WIDTH } from '../numbered-frames.js';
import { scratchFolder } from '../support.js';
import { ENGINES } from './drivers.js';

const SCRIPT = `export { openFilm } from './www/film/browser.js';
  export * from './tests/numbered-frames.js';`;
/** Backwards, forwards, and across key frames. */
const JUMPS = [40, 3, 4, 30, 29, 0];

async function pageWithDecoders() {
  const stdin = { contents: SCRIPT, resolveDir: inRepo() };
  const script = await bundleScript('', { entryPoints: undefined, stdin, globalName: 'film' });
  const path = join(scratchFolder(), 'decoders.html');
  writeFileSync(path, `<!doctype html><script>${script}</script>`);
  return pathToFileURL(path).href;
}

async function decodeInPage({ base64, jumps }) {
  const bytes = Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
  try {
    const opened = await film.openFilm(new File([bytes], 'film'), {});
    return {
      size: [opened.width, opened.height],
      times: [...opened.times],
      numbers: await film.numbersIn(opened),
      drawn: await film.numbersDrawn(opened, jumps),
    };
  } catch (error) {
    return { refused: error.key ?? String(error) };
  }
}

let made;

for (const { name, start, found } of ENGINES) {
  const { skip } = name === 'Chromium' ? WITH_FFMPEG : SLOW_WITH_FFMPEG;
  test(`${name} decodes films`, { skip: skip || !found }, async (t) => {
    made ??= [await pageWithDecoders(), numberedFilms(), unusableFiles()];
    const [url, films, unusable] = made;
    const browser = await start();
    t.after(() => browser.close());
    await browser.goto(url);
    const decode = (path) =>
      browser.evaluate(decodeInPage, { base64: readFileSync(path, 'base64'), jumps: JUMPS });

    for (const way of ['by VideoDecoder', 'by seeking']) {
      if (way === 'by seeking') await browser.evaluate(() => delete window.VideoDecoder);
      for (const { path, numbers, times, seeksRoughly } of films) {
        if (seeksRoughly && way === 'by seeking') continue;
        await t.test(`${basename(path)} ${way}`, async () => {
          const { times: found, ...pictures } = await decode(path);
          const drawn = JUMPS.map((row) => numbers[row]);
          assert.deepEqual(pictures, { size: [WIDTH, HEIGHT], numbers, drawn });
          assert.ok(times.every((time, row) => Math.abs(found[row] - found[0] - time) < 1e-3));
        });
      }
      await t.test(`each bad file is refused ${way}`, async () => {
        const renamed = readFileSync(films[0].path, 'latin1').replaceAll(/avc(?=[1C])/g, 'zzz');
        const unknown = ['codec', written('unknown.mp4', Buffer.from(renamed, 'latin1'))];
        for (const [refused, path] of [...unusable, unknown])
          assert.deepEqual(await decode(path), { refused }, path);
      });
    }
  });
}
