// npm run soak: whether anything builds up over a long visit. It takes about a quarter of an hour.

import { build } from '../tools/build/all.js';
import { inRepo, main } from '../tools/shell.js';

await main(async () => {
  await build();
  const { serve } = await import('../tools/server.js');
  const { ensureChromium, launchChromium } = await import('../tools/setup/chromium.js');
  const { TRIALS, undergo } = await import('./trials.js');
  ensureChromium();
  const [{ server, url }, browser] = [
    await serve(inRepo('dist'), { port: 0 }),
    await launchChromium(),
  ];
  try {
    for (const trial of Object.values(TRIALS)) {
      console.log(`\n${trial.name}`);
      console.table(await undergo(await browser.newPage(), url, trial));
    }
  } finally {
    await browser.close();
    server.close();
  }
});
