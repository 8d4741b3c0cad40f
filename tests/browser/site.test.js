// The site as a whole: its header, lab.html, teach.html, and every link between its pages.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parseHTML } from 'linkedom';
import { experiments } from '../../lab.js';
import { readRun } from '../../tools/command/link.js';
import { inRepo } from '../../tools/shell.js';
import { IN_CI, SLOW } from '../support.js';
import { fixture } from '../unit/lab.js';
import {
  assertAccessible,
  linkOf,
  open,
  PHONE,
  press,
  reload,
  SMALL_PHONE,
  settled,
  type,
  url,
} from './harness.js';

const FILES = readdirSync(inRepo('dist'));
const PAGES = new Map(
  FILES.filter((name) => name.endsWith('.html')).map((name) => [
    name,
    parseHTML(readFileSync(inRepo('dist', name), 'utf8')).document,
  ]),
);
const STILL = { reducedMotion: 'reduce' };

test('every link on every page leads somewhere, and offline.html needs no other file', () => {
  let count = 0;
  for (const [name, document] of PAGES) {
    for (const element of document.querySelectorAll('[href], [src]')) {
      const address = element.getAttribute('href') ?? element.getAttribute('src');
      if (/^(https|data):/.test(address)) continue;
      const { pathname, search, hash } = new URL(address, `file:///${name}`);
      const file = pathname.slice(1);
      const where = `${name} → ${address}`;
      assert.ok(name === 'offline.html' ? file === name : FILES.includes(file), where);
      if (hash) assert.ok(PAGES.get(file).getElementById(hash.slice(1)), where);
      // It throws on a bad value or an unknown experiment.
      if (search && /^(embed|lab)\./.test(file)) readRun(search);
      count++;
    }
  }
  assert.ok(count > 200, `${count}`);
});

test('every released anchor is still in the article, once', async () => {
  for (const name of ['index.html', 'offline.html']) {
    const ids = [...PAGES.get(name).querySelectorAll('[id]')].map(({ id }) => id);
    for (const anchor of await fixture('anchors'))
      assert.equal(ids.filter((id) => id === anchor).length, 1, `${name}#${anchor}`);
  }
});

test('every page but embed.html has the one header, which marks where you are', () => {
  for (const [name, document] of PAGES) {
    const links = [...document.querySelectorAll('.site > a')];
    const stands = ['embed.html', 'offline.html'].includes(name);
    const wanted = stands ? [] : ['index.html', 'lab.html', 'fit.html', 'teach.html'];
    const hrefs = (all) => all.map((link) => link.getAttribute('href'));
    assert.deepEqual(hrefs(links), wanted, name);
    assert.deepEqual(
      hrefs(links.filter((link) => link.hasAttribute('aria-current'))),
      wanted.filter((each) => each === name),
    );
  }
});

test(
  'from a phone’s first screen, one tap reaches each page in the same language and theme',
  IN_CI,
  async () => {
    const page = await open('?lang=es&theme=dark', { ...SMALL_PHONE, ...STILL });
    for (const [name, file] of [
      ['Laboratorio', 'lab'],
      ['Enseñar', 'teach'],
      ['Tu péndulo', 'fit'],
    ]) {
      const link = page.locator('.site').getByRole('link', { name, exact: true });
      assert.ok((await link.boundingBox()).y < 10, 'the header is one line');
      await link.tap();
      await page.waitForURL(`${url}${file}.html?lang=es&theme=dark`);
    }
  },
);

test(
  'lab.html has a picture of every experiment, takes a link, and keeps work',
  IN_CI,
  async () => {
    const page = await open(
      'lab.html?experiment=single&a1=45&lock=g&lang=es&paused=1',
      SMALL_PHONE,
    );
    const chooser = page.getByRole('navigation', { name: 'Experimentos' });
    assert.equal(await chooser.locator('a:has(svg path)').count(), experiments.length);
    assert.equal(await chooser.locator('[aria-current]').innerText(), 'Péndulo simple');
    assert.ok(await page.locator('[name=g]').isDisabled());

    await type(page, 'a1', '10');
    await page.getByRole('link', { name: 'English' }).tap();
    await page.getByRole('button', { name: 'Play' }).waitFor();
    await reload(page);
    assert.equal((await linkOf(page)).a1, '10');
    await press(page, 'Original settings');
    assert.equal((await linkOf(page)).a1, '45');

    // Work is offered again on a return to its experiment, whatever the language has become.
    const choose = async (name) => {
      await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name }).tap()]);
      await settled(page);
    };
    await choose('Twin pendulums');
    await type(page, 'a2', '33');
    await page.getByRole('link', { name: 'Español' }).tap();
    await choose('Péndulo doble');
    assert.equal((await linkOf(page)).experiment, 'classic');
    await choose('Péndulos gemelos');
    await Promise.all([page.waitForEvent('load'), press(page, 'Seguir donde lo dejaste')]);
    await settled(page);
    assert.equal((await linkOf(page)).a2, '33');
  },
);

test('a lesson’s embed code has its links, at the published address', async () => {
  const page = await open('teach.html?lang=es');
  const lesson = page.locator('#one-or-two');
  await page.getByLabel('Dirección del laboratorio').fill('example.edu/lab');
  await lesson.getByText('Código para insertar').click();
  const { document } = parseHTML(await lesson.locator('code').innerText());
  const links = await lesson.locator('a').evaluateAll((all) => all.map(({ href }) => href));
  assert.deepEqual(
    [...document.querySelectorAll('iframe')].map((frame) => frame.getAttribute('src')),
    links.map((link) => link.replace(url, 'https://example.edu/lab/')),
  );
  assert.match(links.join(' '), /experiment=single.*lang=es .*experiment=twin.*lang=es$/);
});

/** Each language and theme. CI tries each once, and the slow tests try the other two pairs. */
for (const [lang, colorScheme, tier] of [
  ['en', 'light', IN_CI],
  ['es', 'dark', IN_CI],
  ['en', 'dark', SLOW],
  ['es', 'light', SLOW],
]) {
  test(`at 320 px every page fits and passes axe: ${lang}, ${colorScheme}`, tier, async () => {
    const viewport = { width: 320, height: 568 };
    const options = { ...PHONE, ...STILL, viewport, deviceScaleFactor: 1, colorScheme };
    // offline.html is the article again.
    for (const name of [...PAGES.keys()].filter((each) => each !== 'offline.html')) {
      const instruments = name === 'lab.html' ? '&open=arrows,clip' : '';
      const page = await open(`${name}?lang=${lang}${instruments}`, options);
      await page.evaluate(() => {
        for (const fold of document.querySelectorAll('details:not(.file)')) fold.open = true;
      });
      if (name === 'index.html') await page.locator('#twin .widen').click();
      await page.evaluate('scrollTo(0, 0)');
      await assertAccessible(page);
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 320, name);
      await page.context().close();
    }
  });
}
