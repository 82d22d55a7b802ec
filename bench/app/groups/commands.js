import { execFile } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { READY_MADE } from '../../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../../src/games/mythos/decks/write.ts';
import { startNode } from '../../../tests/online/nodes.ts';
import { history } from './history.js';
import { packOf } from './packs.js';

const execute = promisify(execFile);
const ENVIRONMENT = { ...process.env, DATABASE_URL: '' };

async function time(bench, row, work) {
  const started = performance.now();
  const made = await work();
  bench.record(row, row.includes('--games') ? 'simulation' : 'command', performance.now() - started);
  return made;
}

/** A command that fails stops the benchmark. `paths` follow the words, and stay out of the row's name. */
function shinobi(bench, words, ...paths) {
  const args = [bench.main, ...words.split(' '), ...paths];
  return time(bench, words, () => execute(process.execPath, args, { env: ENVIRONMENT, maxBuffer: Infinity }));
}

function saved({ folder }, name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** Commands whose input has one size, from starting the process until it ends. */
export const commands = {
  async run(bench) {
    await time(bench, 'Node alone', () => execute(process.execPath, ['--eval', '0']));
    for (const words of ['--help', 'cards mythos', 'cards shippuden', 'pack export']) await shinobi(bench, words);
    await shinobi(bench, 'deck check', saved(bench, 'deck.txt', writeDecklist(READY_MADE[0])));
    await shinobi(bench, 'judge', 'examples/positions/mythos-x1-whole-game.yaml');
    await shinobi(bench, 'replay', 'tests/fixtures/format-1/shippuden.json');
    await shinobi(bench, 'replay --verify', 'tests/fixtures/format-1/shippuden.json');
  },
};

export const sizedCommands = {
  sizes: [1, 10],
  unit: 'times',
  async run(bench) {
    const { size } = bench;
    await shinobi(bench, `booster --count ${24 * size}`);
    await shinobi(bench, `event rehearse --players ${Math.round(204.8 * size)}`);
    await shinobi(bench, 'pack check', saved(bench, 'pack.yaml', packOf(20 * size).buffer));
    await shinobi(bench, `simulate mythos --games ${1000 * size}`);
    await shinobi(bench, `simulate shippuden --bots genin,genin --games ${100 * size}`);
    await shinobi(bench, `matchup ${READY_MADE[0].id} --games ${100 * size}`);
    await shinobi(bench, `deck tune ${READY_MADE[0].id} --games ${100 * size}`);
  },
};

/** What an operator runs, on a database with that many games and as many accounts. */
export const operatorCommands = {
  ...history,
  async run(bench) {
    const [backup, restored] = ['backup.jsonl.gz', 'restored'].map((name) => join(bench.folder, name));
    await shinobi(bench, 'backup', backup, '--data', bench.folder);
    await shinobi(bench, 'restore', backup, '--data', restored);
    await shinobi(bench, 'account ban', 'Shikamaru', '--data', restored);
    const node = await time(bench, 'serve', () => startNode(bench.main, restored));
    await node.end('SIGTERM');
    for (const path of [backup, restored]) rmSync(path, { recursive: true });
  },
};
