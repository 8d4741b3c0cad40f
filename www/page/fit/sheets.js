// Reads a workbook's sheets in a worker, so that a large one does not block the page.

import script from 'bundled:www/page/fit/sheets-worker.js';
import { readSheets } from '../../fit/sources/sheets.js';

/** @type {NonNullable<import('../../fit/reader/types.js').Opening['readSheets']>} */
export async function readSheetsInWorker(bytes, signal) {
  const address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  /** @type {Worker | undefined} */
  let worker;
  try {
    return await new Promise((resolve, reject) => {
      worker = new Worker(address);
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
      signal?.addEventListener('abort', reject);
      worker.postMessage(bytes);
    });
  } catch {
    signal?.throwIfAborted();
    // The host's content security policy may forbid the worker.
    return readSheets(bytes);
  } finally {
    worker?.terminate();
    URL.revokeObjectURL(address);
  }
}
