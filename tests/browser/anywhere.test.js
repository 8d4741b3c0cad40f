// Any layout, frame, window, font size, colour scheme or paper.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inRepo } from '../../tools/shell.js';
import { squareIn } from '../../www/experiments/map/viewport.js';
import { IN_CI } from '../support.js';
import { assertNear, frames, host, newPage, open, settled, url } from './harness.js';

const LAB = '<pendulum-lab paused></pendulum-lab>';
const LONG = '<div style="height:2000px"></div>';
const size = (width, height) => ({ viewport: { width, height } });

const boxOf = (page, selector) => page.locator(selector).first().boundingBox();
const themeOf = (page) => page.locator('[part=figure]').evaluate(({ classList }) => classList[0]);

async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await frames(page, 3);
}

/** Notes the colour and the height in CSS pixels of the last label on any canvas. */
function watchLabels() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (...given) {
    const pixels = Number.parseFloat(this.font) * this.getTransform().a;
    window.label = { colour: this.fillStyle, pixels };
    fillText.apply(this, given);
  };
}

async function withPlot(body, options) {
  const page = await host(body, { before: watchLabels, ...options });
  await page.getByRole('button', { name: 'Plots' }).click();
  await page.waitForFunction(() => window.label);
  return page;
}

/** Tabs backwards through the controls, and lists those that are covered or off screen. */
async function hiddenOnFocus(page) {
  const hidden = [];
  await page.locator('.chips button').first().focus();
  for (;;) {
    await page.keyboard.press('Shift+Tab');
    const [control, seen] = await page.evaluate(() => {
      const focused = lab.shadowRoot.activeElement;
      const { x, y, width, height } = focused.getBoundingClientRect();
      const found = lab.shadowRoot.elementFromPoint(x + width / 2, y + height / 2);
      return [focused.name || focused.className, focused.contains(found)];
    });
    if (!seen) hidden.push(control);
    if (control === 'toggle') return hidden;
  }
}

test('it has a width of its own in any parent, and overflows none', async () => {
  const parents = [
    'display:flex',
    'display:flex;flex-direction:column;align-items:center',
    'display:grid;place-items:center',
    'display:inline-block',
    'float:right',
    'display:table',
    'width:fit-content',
    'position:absolute',
    'display:flex;direction:rtl',
  ];
  const page = await host(
    `${parents.map((style) => `<div style="${style}">${LAB}</div><br clear="all">`).join('')}
    <table><tr><td>${LAB}</table>`,
  );
  for (const [width, least] of [
    [1100, 900],
    [320, 290],
  ]) {
    await resize(page, width, 800);
    for (const figure of await page.locator('[part=figure]').all()) {
      const box = await figure.boundingBox();
      assert.ok(box.width >= least && box.x >= 0 && box.x + box.width <= width);
    }
  }
});

test(
  'in any frame a chart keeps its size with Export open, and the wheel reaches the end',
  IN_CI,
  async () => {
    for (const experiment of ['map&until=1', 'section&points=20']) {
      const page = await open(`embed.html?lang=es&paused=1&experiment=${experiment}`);
      await page.getByRole('button', { name: 'Exportar' }).click();
      for (const [width, height] of [
        [320, 400],
        [360, 680],
        [619, 400],
        [620, 400],
        [620, 480],
        [1000, 400],
      ]) {
        await resize(page, width, height);
        const stage = await boxOf(page, '[part=stage]');
        const side = experiment.startsWith('map') ? squareIn(stage).side : stage.height;
        assert.ok(side >= 240, `${experiment} has ${side} px in ${width} × ${height}`);

        await page.mouse.move(width - 4, height * 0.7);
        await page.mouse.wheel(0, 3000);
        await page.waitForFunction(() => {
          const { top, bottom } = lab.shadowRoot
            .querySelector('[part=export] button')
            .getBoundingClientRect();
          return top >= 0 && bottom <= innerHeight;
        });
      }
    }
  },
);

test('on a phone on its side, every stage is whole and large', IN_CI, async () => {
  for (const [path, ids] of [
    ['embed.html?paused=1', ['pendulum-lab']],
    ['', ['#classic', '#modes', '#notebook', '#section', '#map']],
  ]) {
    const page = await open(path, { reducedMotion: 'reduce' });
    for (const [width, height] of [
      [844, 340],
      [568, 280],
    ]) {
      await resize(page, width, height);
      for (const id of ids) {
        await page.locator(id).evaluate((lab) => lab.scrollIntoView({ behavior: 'instant' }));
        const stage = await boxOf(page, `${id} [part=stage]`);
        assert.ok(stage.y >= 0 && stage.y + stage.height <= height, id);
        assert.ok(Math.min(stage.width, stage.height) >= 220, id);
      }
    }
    await page.close();
  }
});

test(
  'nothing covers the focus: at 400% zoom, under a header, or in a box that scrolls',
  IN_CI,
  async () => {
    const header = '<div style="position:fixed;inset:0 0 auto;height:70px;z-index:9"></div>';
    const padding = '<style>html { scroll-padding-top: 70px }</style>';
    for (const [body, width, height, top] of [
      [LAB, 320, 180],
      [`<div style="height:300px;overflow:auto">${LAB}</div>`, 390, 800],
      [header + LAB, 390, 600, 70],
      [header + padding + LAB, 390, 600, 70],
    ]) {
      const page = await host(`<div style="height:80px"></div>${body}${LONG}`, size(width, height));
      await page.getByRole('button', { name: 'Modes' }).click();
      await frames(page);
      if (top) assert.equal((await boxOf(page, '[part=stage]')).y, top);
      assert.deepEqual(await hiddenOnFocus(page), [], body);
    }
    assert.deepEqual(await hiddenOnFocus(await open('embed.html?paused=1', size(320, 180))), []);
  },
);

test('text and labels follow the reader’s font size, and not the page’s', async () => {
  const page = await withPlot(`<style>html { font-size: 62.5% }</style>${LAB}`);
  const sizes = () =>
    page
      .locator('dt')
      .first()
      .evaluate((term) => [Number.parseFloat(getComputedStyle(term).fontSize), label.pixels]);
  assert.deepEqual(await sizes(), [12, 12]);

  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await page.waitForFunction(() => label.pixels > 12);
  for (const pixels of await sizes()) assertNear(pixels, 18, 0.1);
  await page.getByRole('button', { name: 'Modes' }).click();
  await resize(page, 320, 800);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test('labels take forced colours, and are dark on paper', async () => {
  const page = await withPlot(LAB, { colorScheme: 'dark' });
  await page.emulateMedia({ forcedColors: 'active' });
  await page.waitForFunction(() => label.colour === '#ffffff');
  await page.emulateMedia({ forcedColors: 'none' });

  const printed = await page.evaluate(() => {
    lab.style.setProperty('--lab-text', '#eee');
    dispatchEvent(new Event('beforeprint'));
    return [label.colour, getComputedStyle(lab.shadowRoot.querySelector('canvas')).objectFit];
  });
  assert.deepEqual(printed, ['#1d2329', 'contain']);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await page.waitForFunction(() => label.colour === '#eeeeee');
});

test('a page that names one colour scheme sets the theme, and otherwise the system does', async () => {
  const page = await host(LAB);
  for (const [scheme, system, theme] of [
    ['dark', 'light', 'dark'],
    ['normal', 'light', 'light'],
    ['normal', 'dark', 'dark'],
    ['only light', 'dark', 'light'],
    ['light dark', 'dark', 'dark'],
  ]) {
    await page.emulateMedia({ colorScheme: system });
    await page.evaluate((scheme) => (document.body.style.colorScheme = scheme), scheme);
    await frames(page, 2);
    assert.equal(await themeOf(page), theme, `${scheme} on a ${system} system`);
  }
  assert.equal(
    await themeOf(await host(`<meta name="color-scheme" content="dark">${LAB}`)),
    'dark',
  );
});

test('a page translator gets the labels, and freezes nothing', async () => {
  const page = await host(LAB);
  await page.evaluate(() => {
    for (const element of lab.shadowRoot.querySelectorAll('figure *')) {
      if (!element.translate) continue;
      const font = document.createElement('font');
      font.textContent = `«${element.textContent}»`;
      element.replaceChildren(font);
    }
    return lab.runTo(2);
  });
  const first = page.locator('.readouts div').first();
  assert.match(await first.textContent(), /^«Time»2\.00/);
  await page.evaluate(() => lab.setAttribute('lang', 'es'));
  assert.match(await first.textContent(), /^Tiempo/);
});

async function framing(body) {
  const page = await newPage();
  const html = `<!doctype html><link rel="icon" href="data:,">${body}`;
  await page.route('**/host.html', (r) => r.fulfill({ contentType: 'text/html', body: html }));
  await page.route('**/reveal.*', (r) =>
    r.fulfill({ path: inRepo('node_modules/reveal.js/dist', r.request().url().slice(url.length)) }),
  );
  await page.goto(`${url}host.html`);
  const [, frame] = page.frames();
  await settled(frame);
  return { page, frame };
}

test('the article in a frame scrolls to its figure, and leaves the host where it is', async () => {
  const { page, frame } = await framing(
    `<iframe src="index.html?experiment=cloud" style="margin-top:500px" width="700" height="600"></iframe>${LONG}`,
  );
  await frame.waitForFunction(() => Math.abs(cloud.getBoundingClientRect().top - 8) < 2);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test('after a click in the frame, PageDown still turns the slide', async () => {
  const { page, frame } = await framing(`<link rel="stylesheet" href="reveal.css">
    <script src="reveal.js"></script><div class="reveal"><div class="slides">
      <section><iframe src="embed.html?paused=1" width="900" height="600"></iframe></section>
      <section>Second</section><section>Third</section>
    </div></div><script>Reveal.initialize({ transition: 'none', preventIframeAutoFocus: false })</script>`);
  for (const target of ['[part=bob1]', '[type=range]', '[part=caption]']) {
    await frame.locator(target).first().click();
    const link = await frame.evaluate(() => lab.link);
    for (const slide of [1, 2]) {
      await page.keyboard.press('PageDown');
      await page.waitForFunction((slide) => Reveal.getIndices().h === slide, slide);
    }
    assert.equal(await frame.evaluate(() => lab.link), link);
    await page.evaluate(() => Reveal.slide(0));
  }
});
