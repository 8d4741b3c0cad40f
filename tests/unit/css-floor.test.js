// Holds CSS to the oldest browsers that the lab supports. esbuild rewrites what it can for them.
// It cannot rewrite these, and Biome's Baseline rule knows no browser versions.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inRepo } from '../../tools/shell.js';

/** Those browsers drop the whole declaration or rule. */
const TOO_NEW = [
  [
    /(?<![\s;{]content:[^;{}/]*;[^{}]*)(?<![\w-])content:(?:"[^"]*"|'[^']*'|\([^)]*\)|[^;{}"'(/])*\//g,
    'content with alt text needs a plain content before it',
  ],
  [/\blight-dark\(/g, 'light-dark() is too new'],
  [/\b(rgb|hsl|hwb|(ok)?l(ab|ch)|color)\(\s*from\b/g, 'relative colours are too new'],
  [/@scope\b|:state\(/g, '@scope and :state() are too new'],
];

/** The text is a style sheet, or a script with Lit's css templates. */
function cssProblems(path, text) {
  const sheets = text.matchAll(path.endsWith('.css') ? /.+/gs : /\bcss`[^`]*`/g);
  return [...sheets].flatMap((sheet) => {
    const css = sheet[0].replace(/\/\*.*?\*\//gs, (comment) => comment.replace(/./g, ' '));
    const line = (at) => text.slice(0, sheet.index + at).split('\n').length;
    return TOO_NEW.flatMap(([form, why]) =>
      [...css.matchAll(form)].map(({ index }) => `${path}:${line(index)}: ${why}`),
    );
  });
}

test('no style uses what Chrome 111, Firefox 121 or Safari 16.4 lacks', () => {
  const problems = readdirSync(inRepo('www'), { recursive: true })
    .filter((name) => /\.(css|js)$/.test(name))
    .flatMap((name) => cssProblems(`www/${name}`, readFileSync(inRepo('www', name), 'utf8')));
  assert.deepEqual(problems, []);
});

const lines = (path, text) => cssProblems(path, text).map((problem) => problem.split(':')[1]);

test('CSS that the oldest browsers drop is found, in sheets and in templates', () => {
  for (const rule of [
    'a { content: attr(x) / ""; }',
    'a { align-content: end; content: "#"/"alt" }',
    'a { content: "#"; } b { content: "#" / ""; }',
    'a { content: "#" / ""; content: "#"; }',
    'a { color: light-dark(red, blue); }',
    'a { color: oklch(from red l c h); }',
  ]) {
    assert.deepEqual(lines('a.css', `/*\n*/\n${rule}`), ['3'], rule);
    assert.deepEqual(lines('a.js', `const a = 1;\ncss\`\n${rule}\``), ['3'], rule);
  }
});

test('a fallback, a slash in a string and a script’s own content pass', () => {
  const sheet = `a { content: "#"; /* why */ content: "#" / ""; }
    b { content: "a / b" url(a/b.svg); aspect-ratio: 1 / 2; }`;
  assert.deepEqual(lines('a.css', sheet), []);
  assert.deepEqual(lines('a.js', 'save({ content: width / 2 });'), []);
});
