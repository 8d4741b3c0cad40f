// Serves the files of one flat folder, and nothing else.

import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.woff2': 'font/woff2',
};

const USUAL_PORT = 8003;
// Far above the limit on links, so that it is the page that explains that limit.
const LONGEST_HEADER = 2 ** 21;

/**
 * @param {string} folder
 * @param {{ host?: string, port?: number }} [where] With no port, the usual or else any free one.
 */
export async function serve(folder, { host = '127.0.0.1', port } = {}) {
  const server = createServer({ maxHeaderSize: LONGEST_HEADER }, (request, response) =>
    respond(folder, request, response).catch(() => response.writeHead(500).end()),
  );
  try {
    await once(server.listen(port ?? USUAL_PORT, host), 'listening');
  } catch (error) {
    if (port !== undefined) throw error;
    await once(server.listen(0, host), 'listening');
  }
  const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
  const name = bound.family === 'IPv6' ? `[${bound.address}]` : bound.address;
  return { server, port: bound.port, url: `http://${name}:${bound.port}/` };
}

/**
 * @param {string} folder
 * @param {import('node:http').IncomingMessage} request
 * @param {import('node:http').ServerResponse} response
 */
async function respond(folder, { method, url = '/', headers }, response) {
  if (method !== 'GET' && method !== 'HEAD')
    return response.writeHead(405, { allow: 'GET, HEAD' }).end();

  // The request picks a name from the listing, so it can never spell a path.
  const wanted = url.split('?')[0].slice(1) || 'index.html';
  const entries = await readdir(folder, { withFileTypes: true });
  const file = entries.find((entry) => entry.isFile() && entry.name === wanted);
  if (!file) return response.writeHead(404, { 'content-type': TYPES['.txt'] }).end('Not found\n');

  const content = await readFile(join(folder, file.name));
  const compress = /\bgzip\b/.test(String(headers['accept-encoding']));
  response.writeHead(200, {
    'content-type': TYPES[extname(file.name)] ?? 'application/octet-stream',
    'cache-control': 'no-cache',
    ...(compress && { 'content-encoding': 'gzip' }),
  });
  return response.end(compress ? gzipSync(content) : content);
}
