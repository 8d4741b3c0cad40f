// From a fresh clone to dist/.

import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { ensurePackages } from '../setup/packages.js';
import { ensureRust, ensureWasmPack } from '../setup/rust.js';
import { announce, inRepo, run } from '../shell.js';
import { IS_DRAFT } from './cache.js';

/** @param {string} path */
function shrink(path) {
  const flags = [
    '-Os',
    '--strip-producers',
    // Inlining and reordering would cost more after gzip than they save.
    '--skip-pass=inlining-optimizing',
    '--skip-pass=reorder-functions',
    // The first kilobyte is the far end of Rust's 1 MB stack, which is never reached.
    // Knowing that, wasm-opt folds the sums that make addresses into the loads.
    '--low-memory-unused',
  ];
  run(process.execPath, inRepo('node_modules/binaryen/bin/wasm-opt'), ...flags, path, '-o', path);
}

/** Installs what is missing, and writes build/wasm and build/fit-wasm. */
export function compile() {
  ensurePackages();
  ensureRust();
  const wasmPack = ensureWasmPack();

  announce('Compiling the physics to WebAssembly (the first time, this installs wasm-bindgen too)');
  for (const [crate, name] of [
    ['wasm', 'pendulum'],
    ['fit-wasm', 'fit'],
  ]) {
    const into = ['--out-dir', `../../build/${crate}`, '--out-name', name, '--no-pack'];
    run(wasmPack, 'build', `crate/${crate}`, '--target', 'web', ...into, '--', '--locked');
  }
  if (!IS_DRAFT) shrink(inRepo('build/wasm/pendulum_bg.wasm'));
  // It types the file as a module, but the bundler imports it as bytes.
  rmSync(inRepo('build/wasm/pendulum_bg.wasm.d.ts'), { force: true });
  // As a script, the fit's module can be imported with a bundler or without one.
  const packed = gzipSync(readFileSync(inRepo('build/fit-wasm/fit_bg.wasm')), { level: 9 });
  writeFileSync(
    inRepo('build/fit-wasm/packed.js'),
    `export default '${packed.toString('base64')}';\n`,
  );
}

export async function build() {
  compile();
  announce('Writing dist/ and lib/');
  // It imports the packages and the WebAssembly, which may only now exist.
  const { writeSite } = await import('./site.js');
  await writeSite();
}
