// The fixture holds history entries that the released pages wrote. Never change it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { migrateArticle, migrateEntry } from '../../www/page/format-1.js';

const { article, embed, worksheet } = JSON.parse(
  readFileSync(new URL('../fixtures/kept-work-v1.json', import.meta.url), 'utf8'),
);

test('each figure of a format 1 article goes to its id, with nothing left out', () => {
  const { figures, page, search } = migrateEntry(article);
  assert.deepEqual([page, search], [article.page, article.search]);
  assert.equal(Object.keys(figures).length, 14);
  for (const [i, { attributes, work }] of Object.values(figures).entries()) {
    const { pausedForReducedMotion: calmed, keptState: memory, ...rest } = work;
    assert.deepEqual({ attributes, work: { ...rest, calmed, memory } }, article.figures[i]);
  }
  for (const id of ['classic', 'single', 'twin', 'cloud', 'map', 'section'])
    assert.equal(figures[id].work.experiment, id);
  assert.match(figures.modes.work.values, /^a1=3&/);
  assert.match(figures.notebook.attributes['data-focus'], /notebook/);
});

test('an embed’s renamed keys are migrated, and the entry itself is not altered', () => {
  const before = structuredClone(embed);
  const { keptState } = migrateEntry(embed).figures[''].work;
  assert.deepEqual(keptState, {
    ...embed.figures[0].work.memory,
    horizon: { showReference: true },
    share: { choices: { show: null, theme: 'dark' } },
  });
  assert.deepEqual(embed, before);
});

test('a page without figures keeps its address and its own state', () => {
  const page = { sources: [{ name: 'a.csv', text: '1,2' }] };
  const migrated = migrateEntry({ ...worksheet, page });
  assert.deepEqual(migrated, { format: 2, search: '?lang=es', figures: {}, page });
});

test('the article’s answers and place get keys, once', () => {
  const migrated = migrateArticle(article.page);
  assert.deepEqual(migrated, {
    place: { block: 'one-more-digit 8', top: 174.5 },
    chosen: ['one-more-digit 2', 'trusting 1'],
    tried: ['one-more-digit 0'],
    unfolded: ['maths 0'],
  });
  assert.equal(migrateArticle(migrated), migrated);
  assert.equal(migrateArticle(null), null);
});
