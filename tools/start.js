// npm start

import { build } from './build/all.js';
import { serve } from './server.js';
import { inRepo, main } from './shell.js';

await main(async () => {
  await build();
  const { url } = await serve(inRepo('dist'));
  console.log(`\nThe lab is at ${url} (Ctrl+C stops it)`);
});
