// The worker that track-thread.js starts.

import { LocalEngine } from './track-engine.js';

const engine = new LocalEngine();

addEventListener('message', ({ data }) =>
  engine.send(data).then(
    (reply) => postMessage(reply, { transfer: reply.bytes ? [reply.bytes.buffer] : [] }),
    (error) => postMessage(new Error(String(error))),
  ),
);
