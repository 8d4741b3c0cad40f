// licenses.txt: ours, and those of everything that ships inside dist/.

import { readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { inRepo, output, ToolError } from '../shell.js';

const PACKAGES = ['lit', 'lean-qr', '@fontsource/stix-two-math'];
const CRATES = [
  'libm',
  'wasm-bindgen',
  'js-sys',
  'web-sys',
  'wide',
  'bytemuck',
  'talc',
  'console_error_panic_hook',
];

export async function licenses() {
  const metadata = output(
    'cargo',
    'metadata',
    '--format-version=1',
    '--locked',
    '--filter-platform=wasm32-unknown-unknown',
  );
  if (!metadata) throw new ToolError('cargo metadata failed');
  /** @type {{ name: string, manifest_path: string }[]} */
  const crates = JSON.parse(metadata).packages;

  const folders = [
    ['Double Pendulum Lab', inRepo()],
    ...PACKAGES.map((name) => [name, inRepo('node_modules', name)]),
    ...crates
      .filter(({ name }) => CRATES.includes(name))
      .map((c) => [c.name, dirname(c.manifest_path)]),
  ];
  const notices = folders.map(async ([name, folder]) => {
    const file = (await readdir(folder)).find((file) =>
      /^LICENSE(-MIT|-ZLIB\.md|\.txt|\.md)?$/.test(file),
    );
    if (!file) throw new ToolError(`${name} has no licence file`);
    return `${name}\n${'='.repeat(name.length)}\n\n${await readFile(join(folder, file), 'utf8')}`;
  });
  return (await Promise.all(notices)).join('\n\n');
}
