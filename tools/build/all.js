// From a fresh clone to dist/.

import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ensurePackages } from '../setup/packages.js';
import { ensureRust, ensureWasmPack, WASM_TARGET } from '../setup/rust.js';
import { announce, inRepo, run } from '../shell.js';
import { IS_DRAFT } from './cache.js';

/** Each WebAssembly module's name, by its folder in crate/ and in build/. */
const MODULES = { wasm: 'pendulum', 'fit-wasm': 'fit', 'track-wasm': 'track' };

/** A panic names its source file, which must not publish the builder's home folder. */
const HIDE_HOME = `target.${WASM_TARGET}.rustflags=${JSON.stringify([`--remap-path-prefix=${homedir()}=~`])}`;

/** Installs what is missing, and writes each module's folder in build/. */
export function compile() {
  ensurePackages();
  ensureRust();
  const wasmPack = ensureWasmPack();
  // wasm-pack finds npm's wasm-opt here, and so does not download one.
  process.env.PATH = inRepo('node_modules/.bin') + delimiter + process.env.PATH;

  announce('Compiling the physics to WebAssembly (the first time, this installs wasm-bindgen too)');
  for (const [folder, name] of Object.entries(MODULES)) {
    const into = ['--out-dir', `../../build/${folder}`, '--out-name', name, '--no-pack'];
    const options = ['--target', 'web', ...into, ...(IS_DRAFT ? ['--no-opt'] : [])];
    run(wasmPack, 'build', `crate/${folder}`, ...options, '--', '--locked', '--config', HIDE_HOME);

    // www/runtime/unpack.js reverses this.
    const gzipped = gzipSync(readFileSync(inRepo('build', folder, `${name}_bg.wasm`)), {
      level: 9,
    });
    const script = `export default '${gzipped.toString('base64')}';\n`;
    writeFileSync(inRepo('build', folder, 'packed.js'), script);
  }
}

export async function build() {
  compile();
  announce('Writing dist/ and lib/');
  // This imports the packages and the WebAssembly, which may not have existed until now.
  const { writeSite } = await import('./site.js');
  await writeSite();
}
