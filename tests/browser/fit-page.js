// What the tests of fit.html share.

import { readFile } from 'node:fs/promises';
import { layoutPath } from '../unit/recordings.js';
import { frames, press } from './harness.js';

export const STILL = { reducedMotion: 'reduce' };

export const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
export const give = (page, ...files) =>
  page.setInputFiles(
    '#files',
    files.map((each) => (typeof each === 'string' ? layoutPath(each) : each)),
  );
export const alerted = (page, words) =>
  page.getByRole('alert').filter({ hasText: words }).waitFor();

/** The upper arm's length, once the running fit has finished. */
export async function fitted(page) {
  await frames(page, 2);
  const headline = await page.locator('[aria-busy=false] .headline').innerText({ timeout: 60_000 });
  return Number(headline.match(/= ([\d.,]+)/)[1].replace(',', '.'));
}

/** Runs `use` on the page's stored recordings, and gives the result of the request that it returns. */
export const inDatabase = (page, use, argument) =>
  page.evaluate(`new Promise((resolve) => {
    const opening = indexedDB.open('pendulum-lab-fit');
    opening.onupgradeneeded = () => opening.result.createObjectStore('recordings');
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('recordings', 'readwrite');
      const request = (${use})(transaction.objectStore('recordings'), ${JSON.stringify(argument)});
      transaction.oncomplete = () => resolve(request.result);
    };
  })`);

export async function saved(page, button) {
  const download = page.waitForEvent('download');
  await press(page, button);
  return readFile(await (await download).path());
}
