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

const importsOf = (path, text) =>
  [...text.matchAll(/^(?:import|export|\}) [^;]*?from '(\.[^']+)'/gm)].map(([, target]) =>
    posix.join(posix.dirname(path), target),
  );

test('imports run one way', () => {
  for (const [path, text] of scripts) {
    for (const imported of importsOf(path, text)) {
      assert.ok(MAY_IMPORT[layerOf(path)].includes(layerOf(imported)), `${path} → ${imported}`);
    }
  }
});

test('no script imports itself, however far round', () => {
  const imports = new Map(scripts.map(([path, text]) => [path, importsOf(path, text)]));
  const cleared = new Set();
  const visit = (path, trail) => {
    assert.ok(!trail.includes(path), [...trail, path].join(' → '));
    if (!cleared.has(path))
      for (const next of imports.get(path) ?? []) visit(next, [...trail, path]);
    cleared.add(path);
  };
  for (const path of imports.keys()) visit(path, []);
});

test('no script has trigonometry of its own', () => {
  assert.ok(scripts.length > 20);
  for (const [path, text] of scripts) assert.doesNotMatch(text, /Math\.a?(sin|cos|tan)/, path);
});
