// Times what a person waits for, through the pages and commands that they use. See docs/performance.md.
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { startNode } from '../../tests/online/nodes.ts';
import { temporaryFolder } from '../../tests/server/folders.ts';
import { countsIn } from '../counts.js';
import { Figures } from './figures.js';
import * as groups from './groups/index.js';
import { launchBrowser, Phone } from './phone.js';

const GROUPS = new Map(Object.entries(groups));
const NAMES = [...GROUPS.keys()];

const { values } = parseArgs({
  options: {
    main: { type: 'string', default: 'dist/cli/main.js' },
    throttle: { type: 'string', default: '4' },
    only: { type: 'string', default: NAMES.join() },
    runs: { type: 'string', default: '5' },
    json: { type: 'boolean' },
  },
});

function refuse(why) {
  console.error(why);
  process.exit(2);
}

/** A group is asked for at each of its sizes, as `decks`, or at one of them, as `decks:500`. */
function askedFor(text) {
  const [name, size] = text.split(':');
  const group = GROUPS.get(name) ?? refuse(`--only takes any of: ${NAMES.join(', ')}.`);
  const { sizes = [undefined] } = group;
  const chosen = sizes.filter((each) => size === undefined || String(each) === size);
  if (chosen.length === 0) refuse(`${name} has no size ${size}.`);
  return chosen.map((each) => ({ name, group, size: each }));
}

const [throttle, runs] = countsIn(values, 'throttle', 'runs');
const asked = values.only.split(',').flatMap(askedFor);
const main = resolve(values.main);
const figures = new Figures();
let browser;

/** Each size has a folder and a server of its own, and each run has new phones. */
async function measure({ name, group, size }) {
  const folder = temporaryFolder();
  const phones = [];
  let node;
  const bench = {
    main,
    folder,
    size,
    record: (row, kind, ms) =>
      figures.add({ group: name, size: size === undefined ? '' : `${size} ${group.unit}`, row, kind }, ms),
    async server(env) {
      node ??= startNode(main, folder, env);
      return (await node).origin;
    },
    async phone(options) {
      browser ??= await launchBrowser();
      const settings = { baseURL: await bench.server(), ...options };
      const phone = await Phone.start(browser, settings, throttle, bench.record);
      phones.push(phone);
      return phone;
    },
  };
  try {
    const prepared = await group.prepare?.(bench);
    for (let run = 0; run < runs; run++) {
      await group.run(bench, prepared);
      for (const phone of phones.splice(0)) await phone.close();
    }
  } finally {
    await (await node)?.end('SIGTERM');
    rmSync(folder, { recursive: true });
  }
}

try {
  for (const each of asked) await measure(each);
} finally {
  await browser?.close();
  console.log(values.json ? JSON.stringify(figures.rows()) : figures.table());
}
