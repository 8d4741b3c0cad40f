// Unpacking an archive is one long step, so the page has a worker do it.

import { readSheets } from './sheets.js';
import { unzip } from './zip.js';

/** @import { InputFile } from '../reader/types.js' */

/** @param {InputFile} file */
const bytesIn = async (file) => new Uint8Array(await file.arrayBuffer());

/** What is wanted from each kind of archive. */
export const UNPACK = {
  /** @param {InputFile} file */
  sheets: async (file) => readSheets(await bytesIn(file)),
  /** @param {InputFile} file */
  trackerTabs: async (file) => unzip(await bytesIn(file), /(^|\/)[^./][^/]*\.trk$/i),
};
