// npm run lint

import { compile } from './build/all.js';
import { findProgram, fromCondaForge } from './setup/programs.js';
import { ensureTarget } from './setup/rust.js';
import { announce, inRepo, main, output, run } from './shell.js';

const BARE_TARGET = 'wasm32v1-none';
const LIBRARIES = ['--package', 'pendulum-physics', '--package', 'pendulum-fit'];

await main(() => {
  // The type check reads the declarations that wasm-pack writes.
  compile();
  if (!output('cargo', 'fmt', '--version')) run('rustup', 'component', 'add', 'rustfmt');
  if (!output('cargo', 'clippy', '--version')) run('rustup', 'component', 'add', 'clippy');

  announce('rustfmt, clippy and rustdoc');
  run('cargo', 'fmt', '--all', '--check');
  run('cargo', 'clippy', '--workspace', '--all-targets', '--locked', '--', '--deny', 'warnings');
  process.env.RUSTDOCFLAGS = '--deny warnings';
  run('cargo', 'doc', ...LIBRARIES, '--package', 'pendulum-track', '--no-deps', '--locked');

  // This target has no standard library at all, so a use of one cannot slip in.
  announce('The physics and the fit without std');
  ensureTarget(BARE_TARGET);
  run('cargo', 'check', ...LIBRARIES, '--target', BARE_TARGET, '--locked');

  const actionlint = findProgram(['actionlint']) ?? fromCondaForge('actionlint');
  announce(actionlint ? 'actionlint' : 'Skipping actionlint: install it, or micromamba');
  if (actionlint) run(actionlint, '.github/workflows/pages.yml');

  announce('Biome and tsc');
  const biome = inRepo('node_modules/@biomejs/biome/bin/biome');
  run(process.execPath, biome, 'ci', '--error-on-warnings');
  run(process.execPath, inRepo('node_modules/typescript/bin/tsc'));
});
