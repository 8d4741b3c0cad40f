// npm run build

import { build } from './build/all.js';
import { main } from './shell.js';

await main(build);
