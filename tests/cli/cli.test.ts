import { type ChildProcess, fork, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { bundleCommandLine } from '../../scripts/bundle.js';
import { readDecklist } from '../../src/games/mythos/decks/read.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { CONTENTS, OFFICIAL } from '../mythos/decks/lists.ts';

const ATTACHMENTS = ['2-079', '2-088', '2-100', '2-107', '2-109', '2-110'].flatMap((id) => [id, id]);
const cwd = mkdtempSync(join(tmpdir(), 'shinobi-cli-'));
let resident: ChildProcess;

// Its own build, so that these tests never run an old one.
beforeAll(async () => {
  await bundleCommandLine(join(cwd, 'dist/cli'));
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  mkdirSync(join(cwd, 'dist/web'));
  for (const path of ['package.json', 'examples']) cpSync(path, join(cwd, path), { recursive: true });
  const files = {
    'cheat.js': 'export default () => ({ kind: "win" });',
    'nameless.js': 'export const bot = () => {};',
    'dist/web/index.html': 'the page',
    'legal.txt': OFFICIAL,
    'weak.txt': writeDecklist({ ...READY_MADE[0], cards: [...ATTACHMENTS, ...READY_MADE[0].cards.slice(0, 18)] }),
    'illegal.txt': `${OFFICIAL}2x Mnda`,
    'large.txt': OFFICIAL.padEnd(65_537),
    'saved.yaml': readFileSync('tests/fixtures/format-1/mythos-position.yaml', 'utf8'),
    'too-dear.yaml': 'game: mythos\nmissions: 1-M06\nP1: {hand: 1-009}\nmoves: P1 plays Naruto at D',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  resident = fork(resolve('tests/cli/resident.js'), { cwd, execArgv: [], stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
});

afterAll(async () => {
  resident.disconnect();
  await once(resident, 'exit');
  rmSync(cwd, { recursive: true });
});

const argumentsOf = (command) => ['dist/cli/main.js', ...command.split(' ')];
/** In a process of its own, for what only that shows: the real exit code, and real pipes. */
const afresh = (command) => spawnSync(process.execPath, argumentsOf(command), { cwd, encoding: 'utf8' });

async function shinobi(command) {
  resident.send(command.split(' '));
  return (await once(resident, 'message'))[0];
}

const json = async (command) => JSON.parse((await shinobi(`${command} --json`)).stdout);

test.each(['serve', 'cards', 'deck check', 'deck tune', 'simulate', 'matchup', 'judge'])(
  '%s --help has an example',
  async (command) => {
    expect(await shinobi(`${command} --help`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`\n  shinobi ${command} `),
    });
  },
);

test('the list of commands loads none of them, and `help` loads the one that it names', async () => {
  const bare = mkdtempSync(join(tmpdir(), 'shinobi-bare-'));
  onTestFinished(() => rmSync(bare, { recursive: true }));
  for (const path of ['package.json', 'dist']) cpSync(join(cwd, path), join(bare, path), { recursive: true });
  mkdirSync(join(bare, 'node_modules'));
  symlinkSync(resolve('node_modules/commander'), join(bare, 'node_modules/commander'), 'junction');

  const withOnlyCommander = spawnSync(process.execPath, argumentsOf('--help'), { cwd: bare, encoding: 'utf8' });

  expect(withOnlyCommander).toMatchObject({ status: 0, stdout: expect.stringMatching(/simulate +play bots/) });
  expect((await shinobi('help simulate')).stdout).toContain('--threads');
});

test.each([
  ['shuffle', 'unknown command'],
  ['cards chess', 'mythos'],
  ['cards mythos --set 9 --json', 'This release has: 1'],
  ['deck check missing.txt --json', 'Cannot read missing.txt'],
  ['deck check large.txt', '64 KB'],
  ['judge missing.yaml --json', 'Cannot read missing.yaml'],
  ['judge package.json --json', 'not a position file'],
  ['simulate mythos --games 1e3', 'whole number'],
  ['simulate mythos --bots random,nobody', 'random, genin'],
  ['simulate mythos --bots random', 'two bots'],
  ['simulate mythos --sets 1,9', 'This release has: 1'],
  ['simulate mythos --deck illegal.txt', 'illegal.txt:20: problem'],
  ['simulate mythos --deck legal.txt --deck legal.txt --deck legal.txt', 'at most one --deck'],
  ['simulate mythos --bots ./missing.js,random', 'Cannot load the bot ./missing.js'],
  ['simulate mythos --bots nameless.js,random', 'export a function as its default'],
  ['matchup', '--round-robin'],
  ['matchup legal.txt --csv nowhere/out.csv', 'Cannot write nowhere/out.csv'],
  ['deck tune legal.txt --lock 2-100', 'is not in legal.txt'],
  ['deck tune armoury --region France --date 2026-05-01', 'armoury is not legal'],
  ['cards shippuden --set 1', 'has no sets'],
  ['simulate shippuden --sets 1', 'has no sets'],
  ['simulate shippuden --deck legal.txt', 'same ten cards'],
  ['simulate shippuden --bots genin', '2 to 5 bots'],
  ['simulate shippuden --bots genin,genin,genin,genin,genin,genin', '2 to 5 bots'],
  ['serve --port 70000', '0 to 65535'],
])('%s is unusable input', async (command, words) => {
  expect(await shinobi(command)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
});

test('cards lists Characters and Missions with the same keys', async () => {
  const cards = await json('cards mythos --set 1');
  const text = expect.stringMatching(/\w/);
  expect(cards).toHaveLength(158);
  expect(cards[0]).toMatchObject({ id: '1-001', cost: 3, power: 3, points: null, keywords: ['Hokage'], text });
  expect(cards.at(-1)).toMatchObject({ id: '1-M10', cost: null, power: null, faction: null, keywords: [], text });
  expect((await shinobi('cards mythos')).stdout).toContain('1-120  Gaara - Sand Coffin');
});

test('cards lists the Shippuden box with the same keys throughout', async () => {
  const cards = await json('cards shippuden');
  const byId = Object.fromEntries(cards.map((card) => [card.id, card]));
  expect(new Set(cards.map((card) => Object.keys(card).join())).size).toBe(1);
  expect(byId.nagato).toMatchObject({
    name: 'Nagato',
    kind: 'archenemy',
    type: 'Enemy',
    cost: 11,
    vp: 6,
    copies: 1,
    level: 3,
    provenance: 'published',
  });
  expect(byId['hand-sign']).toMatchObject({
    kind: 'stack',
    type: null,
    level: null,
    text: expect.stringContaining('+2 Chakra'),
  });
  expect(byId['character-naruto']).toMatchObject({ kind: 'character', cost: null, vp: null });
  expect(byId.sai).toMatchObject({ vp: null, provenance: 'stand-in' });
  expect((await shinobi('cards shippuden')).stdout).toContain('Nagato (nagato)\n    Level 3 Archenemy, Cost 11, 6 VP');
});

test('cards lists Set 2, whose Attachments have no version', async () => {
  const cards = await json('cards mythos --set 2');
  expect(cards).toHaveLength(160);
  expect(cards[79]).toMatchObject({ id: '2-080', type: 'attachment', version: null, cost: 1, power: 3 });
  expect((await shinobi('cards mythos --set 2')).stdout).toMatch(/2-080 +Kunai Knife\n +Attachment, Cost 1/);
});

describe('deck check', () => {
  test('passes a legal list', async () => {
    expect(afresh('deck check legal.txt')).toMatchObject({
      status: 0,
      stdout: 'legal.txt is legal: 30 cards and 3 Missions.\n',
    });
    expect(await json('deck check legal.txt')).toEqual({
      legal: true,
      cards: [...new Set(CONTENTS.cards)].map((id) => ({ id, count: 2 })),
      missions: CONTENTS.missions,
      problems: [],
      warnings: [],
    });
  });

  test('exits 1 for an illegal list', () => {
    const { status, stdout } = afresh('deck check illegal.txt --json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({ legal: false, problems: [{ line: 20 }] });
  });
});

describe('simulate', () => {
  test('gives the same result on any number of threads', async () => {
    // A bot that searches starts the threads at once.
    const command = 'simulate mythos --games 2 --seed 7 --bots chunin,random --sets 1 --check';
    const one = await json(`${command} --threads 1`);
    expect(one).toMatchObject({ games: 2, errors: 0, digest: expect.stringMatching(/^[0-9a-f]{64}$/) });
    expect(one.wins[0] + one.wins[1]).toBe(2);
    const times = { cpuSeconds: expect.any(Number), cpuMsPerDecision: [expect.any(Number), null] };
    expect(await json(`${command} --threads 2`)).toEqual({ ...one, ...times });
  });

  test('reports the balance of Shippuden', async () => {
    const command = 'simulate shippuden --games 6 --seed 7 --bots genin,genin,genin,genin,random --check';
    const one = await json(command);
    const total = (key) => one.characters.reduce((sum, character) => sum + character[key], 0);
    expect(one).toMatchObject({ games: 6, errors: 0, endings: { stalled: 0 } });
    expect([one.wins.length, total('games'), total('wins')]).toEqual([5, 30, one.wins.reduce((a, b) => a + b)]);
    expect(one.endings.archenemies + one.endings.lineUp).toBe(6);
    expect((await shinobi('simulate shippuden --games 30 --bots genin,genin')).stdout).toMatch(
      /turns per player\nEnded: [\d.]+% by defeating Tobi.*\n\nNaruto +[\d.]+% .*95% interval/,
    );
  });

  // Here, since the built engine plays these four times as fast as the test runner's.
  test('every Shippuden Character wins 42 to 58% of two-player games, which last 12 to 20 turns each', async () => {
    const { characters, turnsPerPlayer } = await json('simulate shippuden --games 3000 --bots genin,genin --threads 1');
    expect(characters).toHaveLength(9);
    for (const { games, wins } of characters) expect(Math.abs(wins / games - 0.5)).toBeLessThanOrEqual(0.08);
    expect(Math.abs(turnsPerPlayer - 16)).toBeLessThanOrEqual(4);
  }, 180_000);

  test('tells people the win rates, and shows no progress bar in a pipe', () => {
    const { status, stdout, stderr } = afresh('simulate mythos --games 10 --bots genin,random --deck legal.txt');
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(
      /genin with legal.txt +[\d.]+% .*95% interval.*\nrandom with random decks.*\n.*decisions per game/,
    );
  });
});

describe('a bot of your own', () => {
  const node = (...args) => spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });

  test('the example plays the same games from the command and from the library', async () => {
    const { wins, errors, digest } = await json('simulate mythos --games 3 --bots examples/my-bot.js,random');
    expect([wins, errors]).toEqual([[3, 0], 0]);
    const program = `
      import { simulate } from 'shinobi-table';
      import bot from './examples/my-bot.js';
      console.log(simulate('mythos', { games: 3, bots: [bot, 'random'] }).digest);`;
    expect(node('--input-type=module', '--eval', program).stdout.trim()).toBe(digest);
  });

  test('the built library asks sage at once, and reads its weights only then', () => {
    const program = `
      import { createRequire } from 'node:module';
      import { startGame } from 'shinobi-table';
      const { cache } = createRequire(process.cwd() + '/');
      const turn = startGame('mythos').turn();
      for (const bot of ['kage', 'sage']) {
        console.log(typeof turn.ask(bot).kind, Object.keys(cache).filter((file) => file.endsWith('networks.json')).length);
      }`;
    expect(node('--input-type=module', '--eval', program).stdout).toBe('string 0\nstring 1\n');
  });

  test("the package's types pass the example, and catch a slip", () => {
    writeFileSync(
      join(cwd, 'slip.ts'),
      "import { startGame } from 'shinobi-table';\nstartGame('mythos').view(0).lineUp;",
    );
    const flags = '--noEmit --strict --checkJs --allowJs --module nodenext --lib es2022 --pretty false'.split(' ');
    const { stdout } = node('node_modules/typescript/bin/tsc', ...flags, 'examples/my-bot.js', 'slip.ts');
    expect(stdout.trim()).toMatch(/^slip\.ts.*'lineUp' does not exist on type 'MythosView'\.$/);
  });

  test('an illegal choice fails its game, and says what was allowed', async () => {
    expect(await shinobi('simulate shippuden --games 1 --bots cheat.js,random')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Game 1 failed: cheat.js: {"kind":"win"} is not an option'),
    });
  });
});

test('matchup reports a deck against the ready-made field, and saves a spreadsheet', async () => {
  const { status, stdout } = await shinobi('matchup armoury --bot random --games 14 --csv out.csv');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^14 games.\nThe random bot played.*Sand Ambush .* of 2;.*Mean points.*Kunai Knife \(2-080\)/s,
  );
  expect(readFileSync(join(cwd, 'out.csv'), 'utf8')).toContain(
    'random,Tenten’s Armoury,win rate against,Sand Ambush,2,',
  );
});

test('the pilot plays match-ups unless another bot is named', async () => {
  expect(await json('matchup armoury team-seven --games 2')).toMatchObject({ bot: 'pilot', games: 2 });
});

test('deck tune keeps to the sets given, and prints a legal list', async () => {
  const { test, change } = await json('deck tune weak.txt team-seven --bot random --games 2000 --sets 1 --lock 2-079');
  expect(test.interval[0]).toBeGreaterThan(0);
  expect(change.added.map(({ id }) => id[0]).join('')).toMatch(/^1+$/);
  expect(readDecklist(change.decklist)).toMatchObject({
    legal: true,
    deck: { cards: expect.arrayContaining(['2-079']) },
  });
});

test('serve listens on loopback, refuses a busy port and stops cleanly', async () => {
  const server = spawn(process.execPath, argumentsOf('serve --port 0 --data data'), { cwd });
  onTestFinished(() => server.kill());
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(await once(server.stdout, 'data'));
  expect((await fetch(`${address}/healthz`)).status).toBe(200);
  expect(await (await fetch(address)).text()).toBe('the page');
  expect(afresh(`serve --port ${port} --data data`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already in use'),
  });
  server.kill();
  expect(await once(server, 'exit')).toEqual([0, null]);
});

describe('judge', () => {
  const example = 'judge examples/positions/mythos-x8-snapshot.yaml';

  test('gives each seat’s view and the log after the moves', async () => {
    const { legal, views, log, pending } = await json(example);
    expect([legal, pending[0].seat]).toEqual([true, 0]);
    expect(log).toContain('Kabuto Yakushi hid Naruto Uzumaki.');
    expect(views[0].characters.map(({ hidden, power }) => [hidden, power])).toEqual([
      [true, 0],
      [true, 0],
      [false, 4],
      [false, 5],
    ]);
  });

  test('marks a rule that is not official, and prints rules on request', async () => {
    const { stdout } = await shinobi('judge examples/positions/shippuden-z10-attack.yaml --rules');
    expect(stdout).toContain('(S10.1, S10.7 [ours], S10.8 [ours], S10.18 [ours])');
    expect(stdout).toContain('S10.1 [published] An Attack harms');
    expect(stdout).toContain('The position now:');
  });

  test('plays a file saved under earlier rules as far as it still goes, and says why it stops', async () => {
    const { legal, revision, steps, stopped } = await json('judge saved.yaml');
    expect([legal, revision, steps.length]).toEqual([true, 1, 10]);
    expect(stopped).toMatch(/^The rules have changed .* Move 11, /);
  });

  test('refuses an impossible move with its cause, and exits 1', async () => {
    const { status, stdout } = await shinobi('judge too-dear.yaml --json');
    expect([status, JSON.parse(stdout)]).toEqual([
      1,
      { legal: false, problems: ['Move 1, “P1 plays Naruto at D”: That costs 2 Chakra, and you have 0. (M6.3)'] },
    ]);
  });
});
