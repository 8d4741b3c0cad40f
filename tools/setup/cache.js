import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where installed tools are kept: per user, so that a second clone does not pay again. */
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'pendulum-lab');
