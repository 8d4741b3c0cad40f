// In a file of its own, because a module that has panicked is not fit for further use.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { test } from 'node:test';
import { inRepo } from '../../tools/shell.js';
import { defaults } from '../../www/core/params.js';
import { flipEdges } from '../../www/runtime/wasm.js';
import { map } from './lab.js';

test('a panic in the lab’s module names its file and line in the console', (t) => {
  const logged = t.mock.method(console, 'error', () => {});
  const thirdRod = 2;
  assert.throws(
    () => flipEdges(defaults(map.params), thirdRod, Float64Array.of(0)),
    WebAssembly.RuntimeError,
  );
  const [, file, line] = /panicked at (\S+):(\d+):\d+/.exec(logged.mock.calls[0].arguments[0]);
  assert.match(readFileSync(inRepo(file), 'utf8').split('\n')[line - 1], /\[rod\]/);
});

test('no module holds the path of the home folder that built it', () => {
  for (const module of ['wasm/pendulum', 'fit-wasm/fit', 'track-wasm/track']) {
    assert.ok(!readFileSync(inRepo(`build/${module}_bg.wasm`)).includes(`${homedir()}/`), module);
  }
});
