import assert from 'node:assert/strict';
import { posix } from 'node:path';
import { test } from 'node:test';
import { readSources } from '../../tools/build/regions.js';

const scripts = [...(await readSources())].filter(([path]) => path.endsWith('.js'));

const MAY_IMPORT = {
  'main.js': ['lab.js', 'ui', 'engine', 'build'],
  'lab.js': ['view', 'engine'],
  ui: ['ui', 'view', 'engine', 'core'],
  view: ['view', 'core'],
  engine: ['engine', 'core', 'build'],
  page: ['page', 'core'],
  core: ['core'],
};
const layerOf = (path) => path.replace(/^www\//, '').split('/')[0];

test('imports run one way', () => {
  for (const [path, text] of scripts) {
    for (const [, target] of text.matchAll(/^(?:import|export|\}) [^;]*?from '(\.[^']+)'/gm)) {
      const imported = posix.join(posix.dirname(path), target);
      assert.ok(MAY_IMPORT[layerOf(path)].includes(layerOf(imported)), `${path} → ${imported}`);
    }
  }
});

test('no script has trigonometry of its own', () => {
  assert.ok(scripts.length > 20);
  for (const [path, text] of scripts) assert.doesNotMatch(text, /Math\.a?(sin|cos|tan)/, path);
});
