// The lab inside other people's sites, each of which forbids something.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, extname, join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inRepo } from '../../tools/shell.js';
import { IN_CI, scratchFolder } from '../support.js';
import { simulate } from '../unit/lab.js';
import { frames, host, newPage, settled, stateOf, url } from './harness.js';

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const REVEAL = { 'reveal.js': 'dist/reveal.js', 'reveal.css': 'dist/reveal.css' };

/** Another origin. It has the lab in any sub-folder, and knows only three MIME types. */
const course = createServer((request, response) => {
  const { pathname, searchParams } = new URL(request.url, url);
  const name = basename(pathname);
  const policy = pathname.startsWith('/strict/') && { 'content-security-policy': POLICY };
  const send = (body) =>
    response
      .writeHead(200, {
        'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
        ...policy,
      })
      .end(body);
  if (name === 'page.html')
    return send(`<!doctype html><meta charset="utf-8">${searchParams.get('body')}`);
  if (name === 'favicon.ico') return send('');
  if (REVEAL[name]) return send(readFileSync(inRepo('node_modules/reveal.js', REVEAL[name])));
  if (pathname.split('/').length < 3) return response.writeHead(404).end();
  return send(readFileSync(inRepo('dist', name)));
}).listen(0, '127.0.0.1');
await once(course, 'listening');
after(() => course.close());

const courseUrl = `http://localhost:${course.address().port}/`;
const coursePage = (body) => `${courseUrl}page.html?${new URLSearchParams({ body })}`;

async function framed(query, attributes, { width = 800, height = 640 } = {}) {
  const page = await newPage();
  const listen = '<script>window.heard = []; onmessage = ({ data }) => heard.push(data)</script>';
  const iframe = `<iframe src="${url}embed.html?${query}" width=${width} height=${height} ${attributes}></iframe>`;
  await page.goto(coursePage(listen + iframe));
  const [, frame] = page.frames();
  await settled(frame);
  return { page, frame };
}

const PARAMS = { a1: 123.456789012345, a2: -77.7, w2: 0.1, m2: 1.3, offset: 1e-9 };
const QUERY = `${new URLSearchParams(PARAMS)}&paused=1`;
const { partedAt, ...columns } = await simulate(PARAMS, { until: 30, every: 30 });
const TRUTH = {
  ...Object.fromEntries(Object.entries(columns).map(([key, c]) => [key, c[1]])),
  partedAt,
};

const at30 = (frame) =>
  frame.evaluate(async () => {
    const lab = document.getElementById('twin') ?? document.querySelector('pendulum-lab');
    await lab.runTo(30);
    return lab.state;
  });

const copy = scratchFolder();
const alone = join(scratchFolder(), 'saved.html');
cpSync(inRepo('dist'), copy, { recursive: true });
cpSync(inRepo('dist/offline.html'), alone);
const element = `<pendulum-lab params="${QUERY}" paused></pendulum-lab>`;

for (const [where, address, folders] of [
  ['served plainly', `${url}embed.html?${QUERY}`, [url]],
  ['in the article', `${url}?${QUERY}`, [url]],
  ['from file:', `${pathToFileURL(copy)}/embed.html?${QUERY}`, ['file:']],
  ['in the article from file:', `${pathToFileURL(copy)}/index.html?${QUERY}`, ['file:']],
  ['in the offline file', `${pathToFileURL(alone)}?${QUERY}`, [`${pathToFileURL(alone)}`]],
  ['under a strict policy', `${courseUrl}strict/embed.html?${QUERY}`, [`${courseUrl}strict/`]],
  [
    'in the article under that policy',
    `${courseUrl}strict/index.html?${QUERY}`,
    [`${courseUrl}strict/`],
  ],
  [
    'in a sub-folder, with no wasm MIME type',
    `${courseUrl}a/b/index.html?${QUERY}`,
    [`${courseUrl}a/b/`],
  ],
  [
    'by a script from another origin',
    coursePage(`<script src="${url}pendulum-lab.js"></script>${element}`),
    [courseUrl, `${url}pendulum-lab.js`],
  ],
]) {
  test(
    `the same bits at 30 s, and no stray request, cookie or violation: ${where}`,
    IN_CI,
    async () => {
      const page = await newPage({
        before: () => {
          window.violations = [];
          addEventListener('securitypolicyviolation', (event) => violations.push(event.sample));
        },
      });
      const requests = [];
      page.on('request', (request) => requests.push(request.url()));
      await page.goto(address);
      assert.deepEqual(await at30(page), TRUTH);

      await page.getByRole('button', { name: 'Share' }).last().click();
      await page.locator('dialog canvas').waitFor();
      await frames(page);
      const strays = requests.filter(
        (each) => !['data:', ...folders].some((ok) => each.startsWith(ok)),
      );
      const traces = await page.evaluate(() => [
        violations,
        localStorage.length + sessionStorage.length,
      ]);
      assert.deepEqual([strays, await page.context().cookies(), ...traces], [[], [], [], 0]);
    },
  );
}

test('the same bits in a sandboxed frame, where Share falls back to selected text', async () => {
  const { page, frame } = await framed(QUERY, 'sandbox="allow-scripts"');
  assert.deepEqual(await at30(frame), TRUTH);
  assert.equal(await frame.locator('#full-screen').isVisible(), false);

  page.removeAllListeners('console');
  await frame.getByRole('button', { name: 'Share' }).click();
  await frame.getByRole('button', { name: 'Copy' }).first().click();
  await frame.getByText('The text is selected').waitFor();
  const selected = await frame
    .getByLabel('Link', { exact: true })
    .evaluate((f) => f.value.slice(f.selectionStart, f.selectionEnd));
  assert.ok(selected.startsWith(`${url}embed.html?v=1&experiment=twin&a1=123.456789012345&`));
  await frame.getByRole('button', { name: 'Close' }).click();
  await frame.locator('dialog').waitFor({ state: 'detached' });
});

test(
  'it fills any frame, with every control in reach though the frame cannot scroll',
  IN_CI,
  async () => {
    for (const [width, height] of [
      [320, 400],
      [568, 320],
      [700, 400],
      [400, 780],
      [1920, 1080],
    ]) {
      const { page, frame } = await framed('lang=es&paused=1', 'scrolling="no" style="border:0"', {
        width,
        height,
      });
      await page.setViewportSize({ width: width + 40, height: height + 40 });
      const box = await frame.locator('[part=figure]').evaluate((el) => el.getBoundingClientRect());
      assert.deepEqual([Math.round(box.width), Math.round(box.height)], [width, height]);

      await frame.getByText('Más ajustes').click();
      const outOfReach = await frame.evaluate(() =>
        [...lab.shadowRoot.querySelectorAll('input, select, button, summary, canvas')]
          .filter((control) => {
            // Only the panel is scrolled, as a finger or a wheel would.
            const side = control.closest('.side');
            const panel = side?.getBoundingClientRect();
            const below = control.getBoundingClientRect().top - panel?.top;
            side?.scrollBy(0, (below * side.clientHeight) / panel.height);
            const { top, right, bottom, left } = control.getBoundingClientRect();
            return (
              Math.min(top, left) < -1 ||
              right > innerWidth + 1 ||
              bottom > innerHeight + 1 ||
              right - left < 24
            );
          })
          .map((control) => control.outerHTML),
      );
      assert.deepEqual(outOfReach, []);
      await page.close();
    }
  },
);

test('it tells Canvas a height at which nothing scrolls, and then rests', IN_CI, async () => {
  for (const width of [360, 900]) {
    const { page, frame } = await framed('paused=1', 'style="border:0"', { width, height: 300 });
    await page.waitForFunction(() => heard.length > 0);
    const obey = async () => {
      for (let i = 0; i < 3; i++) {
        await frames(frame);
        await page.evaluate(() =>
          document.querySelector('iframe').setAttribute('height', heard.at(-1).height),
        );
      }
      await frames(frame);
      assert.ok(await frame.locator('.side').evaluate((el) => el.scrollHeight <= el.clientHeight));
    };
    await obey();
    await frame.getByText('More settings').click();
    await obey();
    const heard = await page.evaluate(() => heard);
    assert.ok(heard.length <= 4 && heard.every(({ subject }) => subject === 'lti.frameResize'));
    assert.ok(heard.at(-1).height > heard[0].height);
  }
});

test('it goes full screen where the frame allows', async () => {
  const { frame } = await framed('', 'allow="fullscreen"');
  await frame.getByRole('button', { name: 'Full screen' }).click();
  await frame.waitForFunction(() => document.fullscreenElement);
});

test('in reveal.js it starts, pauses and resumes with its slide', async () => {
  const page = await newPage();
  await page.goto(
    coursePage(`<link rel="stylesheet" href="reveal.css"><script src="reveal.js"></script>
    <div class="reveal"><div class="slides">
      <section>First</section><section><iframe src="${url}embed.html" width="900" height="600"></iframe></section><section>Next</section>
    </div></div><script>Reveal.initialize({ transition: 'none' })</script>`),
  );
  const [, frame] = page.frames();
  await settled(frame);
  await frame.evaluate(() => lab.runTo(50).then(() => lab.play()));
  await page.evaluate(() => Reveal.next());
  await frame.waitForFunction(() => lab.state.t > 0.1 && lab.state.t < 50);
  await page.evaluate(() => Reveal.next());
  await frame.waitForFunction(() => lab.hasAttribute('paused'), null, { polling: 20 });
  const { t } = await stateOf(frame);
  await page.evaluate(() => Reveal.prev());
  await frame.waitForFunction((t) => lab.state.t > t + 0.1, t);
});

test('many elements keep their own language and state, through moves and a second script', async () => {
  const page = await host(`<script src="pendulum-lab.js?again"></script>
    <pendulum-lab paused params="a1=10"></pendulum-lab>
    <div lang="es-MX"><pendulum-lab paused experiment="classic"></pendulum-lab></div>
    <pendulum-lab paused lang="es" params="a1=30"></pendulum-lab>`);
  const toggles = () => page.locator('.toggle').allInnerTexts();
  assert.deepEqual(await toggles(), ['Play', 'Iniciar', 'Iniciar']);

  await page.evaluate(() => lab.runTo(3));
  const state = await stateOf(page);
  await page.evaluate(() => lab.remove());
  await frames(page);
  await page.evaluate(() => document.querySelector('div').append(lab));
  const times = await page
    .locator('pendulum-lab')
    .evaluateAll((all) => all.map((el) => el.state.t));
  assert.deepEqual(
    [await stateOf(page), times, await toggles()],
    [state, [0, 3, 0], ['Iniciar', 'Iniciar', 'Iniciar']],
  );

  await page.locator('[part=bob1]').nth(1).press('ArrowUp');
  assert.equal((await stateOf(page)).t, 0, 'it can still be grabbed');
});

test(
  'no styles leak in or out, and keys are taken only while it has the focus',
  IN_CI,
  async () => {
    const body =
      '<pendulum-lab paused style="width:700px"></pendulum-lab><p style="height:3000px">';
    const loud = `<style>body { font: italic 900 40px/3 fantasy; color: red; letter-spacing: 5px; direction: rtl;
    text-transform: uppercase; white-space: pre; word-break: break-all; --accent: red }
    button, input, canvas, figure { display: none !important }</style>`;
    const [plain, page] = [await host(body), await host(`<div dir="ltr">${body}</div>${loud}`)];
    // A corner that was repainted in part can be one shade off, so each is painted afresh.
    const picture = async (each) => {
      for (const hidden of [true, false]) {
        await each.evaluate((hidden) => (lab.hidden = hidden), hidden);
        await frames(each);
      }
      return each.locator('[part=figure]').screenshot();
    };
    assert.ok((await picture(page)).equals(await picture(plain)));
    assert.equal(
      await plain.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length),
      0,
    );

    await plain.evaluate(() => {
      window.keys = [];
      addEventListener('keydown', (event) => keys.push(event.key + event.defaultPrevented));
    });
    const state = await stateOf(plain);
    for (const key of ['ArrowDown', 'Escape']) await plain.keyboard.press(key);
    assert.deepEqual(await stateOf(plain), state);
    await plain.locator('[part=bob1]').press('ArrowLeft');
    await plain.locator('[name=g]').press('f');
    await plain.getByRole('slider', { name: 'Gravity' }).press('ArrowLeft');
    assert.deepEqual(await plain.evaluate(() => keys), ['ArrowDownfalse', 'Escapefalse']);
  },
);
