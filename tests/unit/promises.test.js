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
import { fixture, playerOf, twin } from './lab.js';

test('released links still reach the same state after a minute', async () => {
  for (const { link, state } of (await fixture('links-v1')).runs) {
    const { entries } = readLink(link);
    const entry = experiments.find(({ id }) => id === (entries.get('experiment') ?? 'twin'));
    const { run } = playerOf(entry, readParams(entry.params, entries).values);
    run.advance(60);
    assert.deepEqual(run.state, state, link);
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
