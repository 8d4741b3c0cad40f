// The worker that archives.js starts.

import { UNPACK } from '../../fit/sources/archives.js';

/** @param {MessageEvent<{ kind: keyof typeof UNPACK, file: File }>} event */
const answer = ({ data: { kind, file } }) => UNPACK[kind](file).then(postMessage, reportError);

addEventListener('message', answer);
