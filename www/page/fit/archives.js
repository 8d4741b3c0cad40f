// Unpacks archives in a worker, so that a large one does not block the page.

import script from 'bundled:www/page/fit/archives-worker.js';
import { UNPACK } from '../../fit/sources/archives.js';

/** @import { InputFile } from '../../fit/reader/types.js' */

/** @type {(signal?: AbortSignal) => typeof UNPACK} */
export const unpackInWorker = (signal) => ({
  sheets: (file) => inWorker('sheets', file, signal),
  trackerTabs: (file) => inWorker('trackerTabs', file, signal),
});

/** @type {(kind: keyof typeof UNPACK, file: InputFile, signal?: AbortSignal) => Promise<any>} */
async function inWorker(kind, file, signal) {
  const address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  /** @type {Worker | undefined} */
  let worker;
  try {
    return await new Promise((resolve, reject) => {
      worker = new Worker(address);
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
      signal?.addEventListener('abort', reject);
      worker.postMessage({ kind, file });
    });
  } catch {
    signal?.throwIfAborted();
    // The host's content security policy may forbid the worker.
    return UNPACK[kind](file);
  } finally {
    worker?.terminate();
    URL.revokeObjectURL(address);
  }
}
