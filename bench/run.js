// npm run bench [-- WORD…]

import { build } from '../tools/build/all.js';
import { main } from '../tools/shell.js';

await main(async () => {
  await build();
  const { measure } = await import('./measure.js');
  await measure(process.argv.slice(2));
});
