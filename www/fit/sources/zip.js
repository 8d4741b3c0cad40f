// Unpacks a zip archive, as a workbook and Tracker's .trz are.

import { unzipSync } from 'fflate';

/** The most that a file may hold, packed or unpacked. */
export const MAX_BYTES = 50e6;

/**
 * @param {Uint8Array} archive
 * @param {RegExp} paths The files that are wanted.
 * @returns {Record<string, Uint8Array> | 'damaged' | 'tooLargeUnpacked'}
 */
export function unzip(archive, paths) {
  let size = 0;
  /** @param {import('fflate').UnzipFileInfo} entry */
  function filter({ name, originalSize }) {
    if (!paths.test(name)) return false;
    size += originalSize;
    return size <= MAX_BYTES;
  }
  try {
    const files = unzipSync(archive, { filter });
    return size <= MAX_BYTES ? files : 'tooLargeUnpacked';
  } catch {
    return 'damaged';
  }
}
