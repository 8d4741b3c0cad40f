import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { parseHTML } from 'linkedom';
import { checkTexts, markLanguages } from '../../tools/build/languages.js';
import { fillListings } from '../../tools/build/listings.js';
import { inRepo } from '../../tools/shell.js';

const page = (body) => parseHTML(`<html><head></head><body>${body}</body></html>`).document;
const region = (name) => `// #region ${name}\nlet a = 1;\n// #endregion\n`;
const listed = (name) => `<x-listing source="a.js" region="${name}"></x-listing>`;
const list = (body, source) => fillListings(page(body), new Map([['a.js', source]]));

test('a missing, doubled, unused or unfinished region fails the build', async () => {
  await list(listed('one'), region('one'));
  await assert.rejects(list(listed('two'), region('one')), /"two" of a.js is missing/);
  await assert.rejects(list(listed('one'), region('one') + region('one')), /a.js:6.*doubled/);
  await assert.rejects(list(listed('one') + listed('one'), region('one')), /listed twice/);
  await assert.rejects(list(listed('one'), region('one') + region('two')), /"two".*unused/);
  await assert.rejects(list(listed('one'), '// #region one\n'), /never ends/);
});

test('text that lacks a language fails the build', () => {
  const check = (body) => () => markLanguages(page(body));
  check('<p lang="en">Hi</p><p lang="es">Hola</p><p translate="no">RK4</p>')();
  assert.throws(check('<p lang="en">Hi</p>'), /“Hi” lacks its "es"/);
  assert.throws(check('<p lang="es">Hola</p>'), /“Hola” lacks its "en"/);
  assert.throws(check('<p lang="en">Hi</p><p lang="es"> </p>'), /lacks its "es"/);
  assert.throws(check('<div><p>Hi</p></div>'), /“Hi” is in no language/);
  assert.throws(check('<img alt="Hi">'), /“Hi” is in no language/);
  assert.throws(() => checkTexts({ rows: [{ label: { en: 'Hi' } }] }), /rows.0.label lacks/);
  assert.throws(() => checkTexts({ a: { en: '{x}', es: '{y}' } }), /different placeholders/);
});

test('every listing in the article is its file’s own lines', async () => {
  const { document } = parseHTML(await readFile(inRepo('dist/index.html'), 'utf8'));
  const whole = [];
  for (const listing of document.querySelectorAll('[data-source]')) {
    const path = listing.getAttribute('data-source');
    const source = await readFile(inRepo(path), 'utf8');
    const code = `${listing.querySelector('code').textContent}\n`;
    assert.ok(code.split('\n').length > 3 && `\n${source}`.includes(`\n${code}`), path);
    assert.ok(listing.querySelector('button'), `${path} can be copied`);
    if (code !== source) continue;
    whole.push(path);
    const count = source.match(/\n/g).length;
    assert.match(listing.previousElementSibling.textContent, new RegExp(`${count} lines`));
  }
  assert.deepEqual(
    whole.map((path) => path.match(/lab|wasm|physics|draw/)[0]),
    ['wasm', 'physics', 'physics', 'draw', 'lab'],
  );
});
