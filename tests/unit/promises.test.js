// What has been released. If one of these fails, somebody's homework has changed: mend
// the code, not the fixture.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { experiments } from '../../lab.js';
import { PAGE, withTables } from '../../tools/params-table.js';
import { inRepo } from '../../tools/shell.js';
import { readLink } from '../../www/core/link.js';
import { readParams } from '../../www/core/params.js';
import { api, fixture, playerOf, twin } from './lab.js';
import { publicNames } from './public-names.js';

test('released links still reach the same state after a minute', async () => {
  for (const { link, state } of (await fixture('links-v1')).runs) {
    const { entries } = readLink(link);
    const entry = experiments.find(({ id }) => id === (entries.get('experiment') ?? 'twin'));
    const { run } = playerOf(entry, readParams(entry.params, entries).values);
    run.advance(60);
    assert.deepEqual(run.state, state, link);
  }
});

test('released clouds and maps are the same', async () => {
  const { cloud, flipMaps } = await fixture('links-v1');
  assert.deepEqual([...(await api.cloud({}, cloud.options)).theta2], cloud.theta2);
  for (const { options, times } of flipMaps) {
    assert.deepEqual([...(await api.flipMap({}, options)).times].map(String), times);
  }
});

test('every experiment and every integrator has a pinned link', async () => {
  const links = (await fixture('links-v1')).runs.map(({ link }) => new URLSearchParams(link));
  const pinned = (key, usual) => new Set(links.map((link) => link.get(key) ?? usual));
  const { choices } = twin.params.find(({ key }) => key === 'integrator');
  assert.deepEqual(pinned('experiment', 'twin'), new Set(experiments.map(({ id }) => id)));
  assert.deepEqual(pinned('integrator', 'rk4'), new Set(Object.keys(choices)));
});

test('no public name has gone, and none has come without being pinned', async () => {
  const pinned = await fixture('public-names');
  for (const [kind, names] of Object.entries(publicNames())) {
    assert.deepEqual(names, pinned[kind], `${kind}: add to the fixture, but never take from it`);
  }
});

test('the docs and the public types list the registry’s parameters', () => {
  const page = readFileSync(PAGE, 'utf8');
  assert.equal(page, withTables(page), 'run node tools/params-table.js');
  const [types] = readFileSync(inRepo('www/public.d.ts'), 'utf8').match(
    /interface TwinParams[^}]*/,
  );
  assert.deepEqual(
    types.match(/\w+(?=\?:)/g),
    twin.params.map(({ key }) => key),
  );
});
