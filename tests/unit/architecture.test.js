import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';
import { experiments } from '../../lab.js';
import { readSources } from '../../tools/build/regions.js';
import { inRepo } from '../../tools/shell.js';

const scripts = [...(await readSources())].filter(([path]) => path.endsWith('.js'));

const MAY_IMPORT = {
  'main.js': ['lab.js', 'element', 'runtime', 'build'],
  'lab.js': ['experiments', 'runtime', 'core'],
  page: ['page', 'experiments', 'element', 'widgets', 'film', 'fit', 'canvas', 'runtime', 'core'],
  experiments: ['experiments', 'element', 'widgets', 'canvas', 'runtime', 'core'],
  element: ['element', 'widgets', 'canvas', 'runtime', 'core'],
  widgets: ['widgets', 'canvas', 'runtime', 'core'],
  fit: ['fit', 'runtime', 'core', 'build'],
  film: ['film', 'fit', 'runtime', 'core', 'build'],
  canvas: ['canvas', 'core'],
  runtime: ['runtime', 'core', 'build'],
  core: ['core'],
};
const layerOf = (path) => path.replace(/^www\//, '').split('/')[0];

const importsOf = (path, text) =>
  [...text.matchAll(/^(?:import|export|\}) (?:[^;]*?from )?'(\.[^']+)'/gm)].map(([, target]) =>
    posix.join(posix.dirname(path), target),
  );

test('imports run one way', () => {
  for (const [path, text] of scripts) {
    for (const imported of importsOf(path, text)) {
      assert.ok(MAY_IMPORT[layerOf(path)].includes(layerOf(imported)), `${path} → ${imported}`);
    }
  }
});

test('each experiment has its own folder, and leans on no other’s', () => {
  assert.deepEqual(readdirSync(inRepo('www/experiments')), experiments.map(({ id }) => id).sort());
  const ownerOf = (path) => path.match(/^www\/experiments\/(\w+)/)?.[1];
  for (const [path, text] of scripts.filter(([path]) => ownerOf(path))) {
    for (const imported of importsOf(path, text).filter(ownerOf)) {
      assert.equal(ownerOf(imported), ownerOf(path), `${path} → ${imported}`);
    }
  }
});

/** In code, a string or a comment, alone or inside a longer name. JavaScript's own maps aside. */
function experimentsNamedIn(text) {
  const words = text
    .replace(/\.(flatMap|map)\b|\b(Weak|Readonly)?Map(?=[(<])/g, '')
    .match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g)
    .map((word) => word.toLowerCase().replace(/s$/, ''));
  // An orbit is also the field's word for any motion, which the runtime does compute.
  return experiments.map(({ id }) => id).filter((id) => id !== 'orbit' && words.includes(id));
}

test('the element, the widgets and the runtime name no experiment', () => {
  assert.deepEqual(experimentsNamedIn(`if (id === 'map') drawTwins(new Map(), CLOUD_SIZE)`), [
    'twin',
    'cloud',
    'map',
  ]);
  for (const folder of ['www/element', 'www/runtime', 'www/widgets']) {
    const files = readdirSync(inRepo(folder), { recursive: true }).filter((name) =>
      name.includes('.'),
    );
    assert.ok(files.length > 5);
    for (const file of files) {
      const text = file + readFileSync(inRepo(folder, file), 'utf8');
      assert.deepEqual(experimentsNamedIn(text), [], `${folder}/${file}`);
    }
  }
});

test('the panels that only the article has are not in the embed’s script', () => {
  const [embed, article] = ['pendulum-lab', 'figures'].map((name) =>
    readFileSync(inRepo(`dist/${name}.js`), 'utf8'),
  );
  for (const words of ['Your measurements', 'The variables now', 'Fewer controls']) {
    assert.ok(article.includes(words) && !embed.includes(words), words);
  }
});

test('only the fit page’s script holds the decoders and the tracker', () => {
  const tracker = readFileSync(inRepo('build/track-wasm/packed.js'), 'utf8').slice(500, 560);
  const marks = ['com.android.capture.fps', 'VideoDecoder', tracker];
  for (const name of readdirSync(inRepo('dist')).filter((name) => name.endsWith('.js'))) {
    const script = readFileSync(inRepo('dist', name), 'utf8');
    for (const mark of marks) assert.equal(script.includes(mark), name === 'fit.js', name);
  }
  for (const name of ['index.html', 'embed.html', 'lab.html', 'offline.html'])
    assert.doesNotMatch(readFileSync(inRepo('dist', name), 'utf8'), /src="fit\.js"|VideoDecoder\(/);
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
  // These only turn angles into a picture, or a picture's axes. No run depends on their last bits.
  const MEASURED =
    /^www\/(page\/(fit\/(widgets\/replay|film\/geometry)|article\/forecast)|fit\/sources\/tracker|film\/(track-table|example-scene))\.js$/;
  for (const [path, text] of scripts.filter(([path]) => !MEASURED.test(path)))
    assert.doesNotMatch(text, /Math\.a?(sin|cos|tan)/, path);
});
