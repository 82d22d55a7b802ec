// Preloaded into a node. Each line on its standard input sets how far its calendar is from the truth, and is echoed.
import { createInterface } from 'node:readline';
import { isMainThread } from 'node:worker_threads';

let step = Number(process.env.CLOCK_STEP ?? 0);
const trueNow = Date.now;
Date.now = () => trueNow() + step;
globalThis.Date = new Proxy(Date, {
  construct: (RealDate, given) => new RealDate(...(given.length > 0 ? given : [RealDate.now()])),
});

if (isMainThread) {
  createInterface(process.stdin).on('line', (line) => {
    step = Number(line);
    console.log(line);
  });
}
