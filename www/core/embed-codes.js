// The link and the HTML that put a run in somebody else's page.

import { writeAttributes, writeLink } from './link.js';

/** @import { Settings } from './settings.js' */

const FRAME_HEIGHT = 680;
const MAX_ADDRESS_LENGTH = 500;
// index.php and notes.pdf are files. lab.v2, lab-1.0 and whatever ends in a slash are folders.
const FILE_NAME = /[^/]*\.([a-z]{2,4}\d?|[a-z]html)$/i;

/**
 * The folder that holds the lab's files, from an address as somebody typed or pasted it.
 * @param {string} text
 * @returns {string | undefined} It ends in a slash.
 */
export function readFolder(text) {
  const typed = text.trim();
  // Text with no scheme is taken for an https address only if it starts with a host name.
  const address = /^[\p{L}\d-]+(\.[\p{L}\d-]+)+(:\d+)?(\/|$)/u.test(typed)
    ? `https://${typed}`
    : typed;
  try {
    const url = new URL(address);
    // A bare file name, such as index.html, would otherwise be taken for a host name.
    if (!/^(https?|file):$/.test(url.protocol) || /\.(html?|js|php)$/.test(url.host)) return;
    const path = url.pathname.replace(FILE_NAME, '').replace(/\/?$/, '/');
    const folder = `${url.protocol}//${url.host}${path}`;
    return folder.length <= MAX_ADDRESS_LENGTH ? folder : undefined;
  } catch {
    return;
  }
}

/**
 * Whether other people's devices cannot reach this address.
 * @param {string} folder
 */
export const isLocal = (folder) =>
  /^(file:|https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/])/.test(folder);

/**
 * @param {string} folder
 * @param {Settings} settings
 * @param {import('./link.js').Setup} run
 * @param {string} title The frame's name for screen readers.
 */
export function embedCodes(folder, settings, run, title) {
  const link = `${folder}embed.html?${writeLink(settings, run)}`;
  const loader = tag('script', [
    ['src', `${folder}pendulum-lab.js`],
    ['defer', ''],
  ]);
  const script = `${loader}\n${tag('pendulum-lab', writeAttributes(settings, run))}`;
  return { link, iframe: iframeCode(link, title), script, offline: `${folder}offline.html` };
}

/**
 * The Canvas learning platform strips all but these attributes from a pasted iframe.
 * @param {string} link
 * @param {string} title The frame's name for screen readers.
 * @param {string} [width]
 */
export const iframeCode = (link, title, width = '100%') =>
  tag('iframe', [
    ['src', link],
    ['title', title],
    ['width', width],
    ['height', String(FRAME_HEIGHT)],
    ['allow', 'fullscreen; clipboard-write'],
    ['style', 'border: 0'],
  ]);

/**
 * @param {string} name
 * @param {[string, string][]} attributes
 */
function tag(name, attributes) {
  const written = attributes.map(([key, text]) => (text ? `${key}="${escaped(text)}"` : key));
  return `<${name} ${written.join(' ')}></${name}>`;
}

/** @param {string} text */
const escaped = (text) =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');
