// The worker that sheets.js starts.

import { readSheets } from '../../fit/sources/sheets.js';

addEventListener('message', async ({ data }) => postMessage(await readSheets(data)));
