import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { inRepo, output } from '../tools/shell.js';

/**
 * A new folder, removed when the tests end. It is in the checkout by default, because
 * Ubuntu's snap browsers cannot read the system's temporary folder.
 */
export function scratchFolder(parent = inRepo('build')) {
  const folder = mkdtempSync(join(parent, 'scratch-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts the package's command on a free port, for one test, and returns its address. */
export async function serving(t, command, ...args) {
  const stdio = ['ignore', 'pipe', 'inherit'];
  const server = spawn(process.execPath, [command, '--port', '0', ...args], { stdio });
  t.after(() => server.kill());
  for await (const line of createInterface(server.stdout)) {
    const [url] = line.match(/http:\S+/) ?? [];
    if (url) return url;
  }
  throw new Error('The server printed no address');
}

/** The words of each line that one of the crate's examples prints. */
const example = (name, argument) =>
  output('cargo', 'run', '--quiet', '--locked', '--example', name, `${argument}`)
    .split('\n')
    .map((line) => line.trim().split(' '));

/** θ₁, θ₂, ω₁ and ω₂ from native Rust, for the classic and for each integrator. */
export const nativeStates = (seconds) =>
  new Map(example('state_at', seconds).map(([name, ...state]) => [name, state.map(Number)]));

/** What `predict` should give for the default start every 10 s, from native Rust. */
export function nativePrediction(digits) {
  const lines = example('predict', digits);
  const trustedUntil = Number(lines.pop());
  const [t, theta1, theta2, omega1, omega2] = lines[0].map((_, column) =>
    Float64Array.from(lines, (line) => Number(line[column])),
  );
  return { t, theta1, theta2, omega1, omega2, trustedUntil };
}

/** Options for a test that takes several seconds: CI runs it, but a plain `npm test` does not. */
export const IN_CI = { skip: !!process.env.SKIP_CI && 'it runs with npm test -- --ci' };

/** Options for a long sweep, a random walk or a cold install, which even CI leaves out. */
export const SLOW = { skip: !!process.env.SKIP_SLOW && 'it runs with npm test -- --slow' };
