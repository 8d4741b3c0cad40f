// Finds or installs what turns the crates into WebAssembly.

import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { announce, attempt, output, run, ToolError } from '../shell.js';
import { CACHE, fromCondaForge } from './programs.js';

export const WASM_TARGET = 'wasm32-unknown-unknown';
const WASM_PACK = '0.15.1';

export function ensureRust() {
  // A shell opened before rustup was installed does not have it on its PATH.
  const cargoHome = process.env.CARGO_HOME || join(homedir(), '.cargo');
  process.env.PATH += delimiter + join(cargoHome, 'bin');

  if (!output('cargo', '--version')) {
    if (!output('rustup', '--version')) {
      throw new ToolError('Rust is missing. Install rustup from https://rustup.rs and try again.');
    }
    announce('Installing the stable Rust toolchain');
    run('rustup', 'default', 'stable');
  }
  if (process.platform !== 'win32' && !output('cc', '--version')) {
    throw new ToolError(
      'Rust needs a C linker, and `cc` is missing. Install build-essential (Debian, Ubuntu), ' +
        'gcc (Fedora) or the Xcode command line tools (macOS), and try again.',
    );
  }
  ensureTarget(WASM_TARGET);
}

/** @param {string} target */
export function ensureTarget(target) {
  const library = output('rustc', '--print', 'target-libdir', '--target', target);
  if (library && existsSync(library)) return;
  announce(`Adding Rust's ${target} target`);
  run('rustup', 'target', 'add', target);
}

/** Returns the command: from the PATH, the cache, conda-forge, a download or the source. */
export function ensureWasmPack() {
  const home = join(CACHE, `wasm-pack-${WASM_PACK}`);
  const downloaded = join(home, 'node_modules', 'wasm-pack', 'binary', 'wasm-pack');
  const compiled = join(home, 'bin', 'wasm-pack');
  const find = () => ['wasm-pack', downloaded, compiled].find((path) => output(path, '--version'));
  const found = find() ?? fromCondaForge('wasm-pack');
  if (found) return found;

  announce(`Downloading wasm-pack ${WASM_PACK} into ${home}`);
  mkdirSync(home, { recursive: true });
  const quietly = ['--no-save', '--ignore-scripts', '--loglevel=error'];
  if (attempt('npm', 'install', '--prefix', home, ...quietly, `wasm-pack@${WASM_PACK}`)) {
    output(process.execPath, join(home, 'node_modules', 'wasm-pack', 'install.js'));
  }
  if (find()) return downloaded;

  announce('The download failed, so wasm-pack is being compiled (a few minutes, once)');
  run('cargo', 'install', 'wasm-pack', '--locked', '--version', WASM_PACK, '--root', home);
  return compiled;
}
