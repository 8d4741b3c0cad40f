// pendulum-lab serve, and the last step of npm start and npm run dev.

import { networkInterfaces } from 'node:os';
import { serve } from '../server.js';
import { ToolError } from '../shell.js';
import { readArguments } from './arguments.js';

const EVERY_INTERFACE = '0.0.0.0';

/** @type {Record<string, string | undefined>} */
const REASONS = {
  EADDRINUSE: 'that port is in use; choose another with --port',
  EACCES: 'that port is not allowed; choose one above 1023 with --port',
  EADDRNOTAVAIL: '--host is not an address of this computer',
};

/**
 * The arguments of an npm script. With npm before 10.9, PowerShell drops the `--` of `npm start --
 * --port 9000`. npm then stores each option in an environment variable, and passes on only its
 * value.
 */
export function npmArguments() {
  const args = process.argv.slice(2);
  const options = Object.entries({ port: /^\d+$/, host: /^[^-]/ }).flatMap(([name, form]) => {
    const setting = process.env[`npm_config_${name}`];
    if (!setting) return [];
    if (setting !== 'true') return [`--${name}=${setting}`];
    const at = args.findIndex((arg) => form.test(arg));
    return [`--${name}`, ...(at < 0 ? [] : args.splice(at, 1))];
  });
  return [...options, ...args];
}

/**
 * @param {string} folder
 * @param {string[]} args
 */
export async function serveCommand(folder, args) {
  const isBareHost = (/** @type {number} */ i) =>
    args[i] === '--host' && /^(-|$)/.test(args[i + 1] ?? '');
  const spelt = args.map((arg, i) => (isBareHost(i) ? `--host=${EVERY_INTERFACE}` : arg));
  const { options } = readArguments(spelt, { host: { type: 'string' }, port: { type: 'string' } });

  const port = options.port === undefined ? undefined : Number(options.port);
  if (port !== undefined && !(/^\s*\d+\s*$/.test(options.port ?? '') && port <= 65535)) {
    throw new ToolError(`--port accepts a whole number from 0 to 65535, not "${options.port}".`);
  }
  // An empty host would mean every interface, which nobody asked for.
  const host = options.host?.trim() || undefined;
  const served = await serve(folder, { host, port }).catch((error) => {
    throw new ToolError(`Cannot serve: ${REASONS[error.code] ?? error.message}.`);
  });

  console.log(
    `\nThe lab is at ${served.url.replace(EVERY_INTERFACE, '127.0.0.1')} (Ctrl+C stops it)`,
  );
  if (host !== EVERY_INTERFACE) return;
  for (const card of Object.values(networkInterfaces()).flat()) {
    if (card?.family !== 'IPv4' || card.internal) continue;
    console.log(`On this network: http://${card.address}:${served.port}/`);
  }
}
