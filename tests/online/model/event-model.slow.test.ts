// Random play at real tables, mixed with the desk's commands. The tables, the event and History must agree with the model.
import { deepStrictEqual, ok } from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { winnersOf } from '../../../src/core/outcome.ts';
import { rarerThan, SEED } from '../../tournaments/model/situations.ts';
import { AT_THE_DESK, BY_PLAYERS, DESK, picker, playedOut, stepsArbitrary } from '../../tournaments/model/steps.ts';
import { start } from '../client.ts';
import { passOrFirst } from '../served.ts';
import { eventually, Hall } from './hall.ts';

/** Events mostly wait for the server's ticks, so several run at once. */
const LANES = 8;
const RUNS = Number(process.env.MODEL_ONLINE_RUNS ?? 24);

const COMMANDS = { ...AT_THE_DESK, ...BY_PLAYERS };
const WEIGHTS = {
  move: 8,
  concede: 5,
  playOut: 3,
  come: 6,
  stayAway: 5,
  goAway: 3,
  onwards: 5,
  again: 2,
  restart: 2,
  race: 4,
  gameLoss: 7,
  withdraw: 7,
  result: 2,
  correct: 1,
  clear: 4,
  noShow: 2,
  drop: 1,
  leave: 1,
  bringBack: 3,
  comeBack: 1,
  disqualify: 1,
  extend: 3,
};

/** Of the first open match. */
function openTable(hall) {
  const { model } = hall;
  const [match] = model.openMatches();
  return match && model.round.isBegun ? hall.tableOf(model.round, match) : undefined;
}

/** Presses the desk's button, or enters a result. */
async function onwards(hall, pick) {
  const { next } = await hall.get(hall.desk);
  if (!next) return;
  const asked =
    next.do === 'awaitResults'
      ? playedOut(hall.model, hall.model.openMatches().at(-1), pick)
      : [DESK, { type: next.do, round: next.round }];
  ok(await hall.send(asked), 'the next step does nothing');
}

/** Moves the event on to a match, if there is to be another. */
async function nextTable(hall, pick) {
  for (let tries = 2; tries > 0 && !openTable(hall) && (await hall.get(hall.desk)).next?.round; tries--) {
    await onwards(hall, pick);
    await hall.agree();
  }
  return openTable(hall);
}

/** Gets a game going, and resolves with its table. */
async function playing(hall, pick) {
  const table = await nextTable(hall, pick);
  if (!table) return undefined;
  if (!table.clients) await hall.come(table);
  const { clients } = table;
  const [{ info, status }] = clients;
  if (info.stage === 'open') await start(clients);
  else if (status.match?.chooser !== undefined)
    await clients[status.match.chooser].request({ type: 'nextGame', first: pick([0, 1]) });
  await eventually(() =>
    ok(
      clients.every((client) => !client.status.outcome),
      'no game is dealt',
    ),
  );
  await hall.agree();
  return table;
}

/** The status with which the next game ends, after the first `heard` messages. */
function endOfGame(client, heard = client.messages.length) {
  return client.until(({ messages }) => messages.slice(heard).find(({ status }) => status?.outcome)?.status);
}

function gameEnds(hall, { place, players }, seat, how) {
  hall.script.push(`${players[seat]} wins a game: ${how}`);
  hall.model.hear('a table', { type: 'gameEnds', ...place, winner: players[seat] });
  hall.reach(`a game ends: ${how}`);
}

/** Resolves with whether the table took it. */
async function concede(hall, table, seat) {
  const isTaken = (await table.clients[seat].send({ type: 'concede' })) === 'stored';
  if (isTaken) {
    ok(
      hall.model.openMatches().includes(hall.model.matchAt(table.place)),
      'a table took a concession in a match that was over',
    );
    gameEnds(hall, table, 1 - seat, 'conceded');
  }
  return isTaken;
}

async function command(hall, pick, name = pick(['gameLoss', 'gameLoss', 'withdraw', 'result', 'drop', 'extend'])) {
  const { model } = hall;
  const asked = COMMANDS[name](model, pick);
  const tables = [...hall.tables.values()].filter(({ isInUse, clients }) => isInUse && clients);
  const resultAt = ({ place }) => {
    const { wins, verdict } = model.resultOf(model.rounds[place.round - 1], model.matchAt(place));
    return `${wins} ${verdict}`;
  };
  const before = tables.map((table) => [
    table,
    resultAt(table),
    table.clients[0].info.stage,
    table.clients[0].status?.outcome,
  ]);
  if (!asked || !(await hall.send(asked))) return false;
  for (const [table, result, stage, outcome] of before) {
    if (resultAt(table) === result) continue;
    hall.reach(`a result changes at a table that is ${stage === 'playing' && outcome ? 'between games' : stage}`);
    if (stage === 'playing' && name === 'gameLoss') hall.reach('a game loss reaches a game');
    if (stage === 'over' && model.openMatches().includes(model.matchAt(table.place))) hall.reach('a match is reopened');
  }
  if (name === 'extend' && before.some(([, , stage]) => stage === 'playing')) hall.reach('time is added to a game');
  return true;
}

const STEPS = {
  onwards,
  /** The players are at the table, and not yet ready, when the desk acts. */
  async come(hall, pick) {
    const table = await nextTable(hall, pick);
    if (table && !table.clients) await hall.come(table);
    await command(hall, pick);
  },
  async move(hall, pick) {
    const table = await playing(hall, pick);
    if (!table) return;
    const mover = await eventually(
      () => table.clients.find(({ status }) => status.decision) ?? ok(false, 'nobody is to move'),
    );
    await mover.choose(mover.status.decision.options[0]);
    const { outcome } = mover.status;
    if (outcome) gameEnds(hall, table, winnersOf(outcome)[0], 'played');
  },
  async playOut(hall, pick) {
    const table = await playing(hall, pick);
    if (!table) return;
    const ending = endOfGame(table.clients[0]);
    await Promise.all(table.clients.map((client) => client.play(passOrFirst)));
    gameEnds(hall, table, winnersOf((await ending).outcome)[0], 'played');
  },
  async concede(hall, pick) {
    const table = await playing(hall, pick);
    if (table) ok(await concede(hall, table, pick([0, 1])), 'a concession is refused');
  },
  /** The table has had no time to hear of the command. */
  async race(hall, pick) {
    const table = await playing(hall, pick);
    if (!table || !(await command(hall, pick))) return;
    if (!(await concede(hall, table, pick([0, 1])))) hall.reach('a ruling holds up a concession');
  },
  /** A claim takes the game or, between games, the match. */
  async goAway(hall, pick) {
    const table = openTable(hall)?.wasPlaying ? openTable(hall) : await playing(hall, pick);
    if (!table) return;
    const seat = pick([0, 1]);
    const [leaver, stayer] = [table.clients[seat], table.clients[1 - seat]];
    const [{ outcome, match }, heard] = [stayer.status, stayer.messages.length];
    leaver.close();
    await stayer.until(({ pulse }) => pulse.missing.some((each) => each.seat === seat));
    await expect
      .poll(() => stayer.act({ type: 'claim', seat, how: 'win' }), { timeout: 20_000, interval: 400 })
      .toEqual({ ok: true });
    // Between games, the wait for a claim is also the wait after which the next game is dealt unasked.
    const isOfMatch = outcome && (await endOfGame(stayer, heard)).match.winner !== undefined;
    for (let games = isOfMatch ? 2 - match.wins[1 - seat] : 1; games > 0; games--)
      gameEnds(hall, table, 1 - seat, 'claimed');
    stayer.close();
    await hall.come(table);
  },
  async stayAway(hall, pick) {
    const table = await nextTable(hall, pick);
    if (!table || table.clients) return;
    const absent = pick([[pick(table.players)], table.players]);
    for (const id of table.players) if (!absent.includes(id)) await hall.get(hall.players[id]);
    await hall.site.db.updateTable('tables').set({ start_by: 0 }).where('code', '=', table.code).execute();
    hall.script.push(`${absent} never came`);
    hall.model.hear('a table', { type: 'graceEnds', absent });
    hall.reach('a no-show');
  },
  async again(hall, pick) {
    const sending = pick(hall.sent.slice(-3));
    const { seq } = await hall.get(hall.desk);
    const { status, body } = await hall.post(sending);
    deepStrictEqual([status, body.repeated, (await hall.get(hall.desk)).seq], [200, true, seq]);
    hall.reach('a command is sent again');
  },
  /** Straight after a command, which may be sent again. */
  async restart(hall, pick) {
    const isPlaying = await playing(hall, pick);
    await command(hall, pick);
    hall.script.push('restart');
    await hall.restart();
    await hall.agree();
    await STEPS.again(hall, pick);
    if (isPlaying) hall.reach('a restart during a match');
  },
};

async function play({ inCut, cut, steps }, reach) {
  const hall = Object.assign(new Hall(), { reach });
  try {
    await hall.open({ play: 'online', rounds: 1, cut });
    const { model } = hall;
    await onwards(hall);
    while (inCut && !model.round.top) {
      const [match] = model.openMatches();
      await (match ? hall.send(playedOut(model, match, picker(0))) : onwards(hall));
    }
    for (const [name, dice] of steps) {
      hall.script.push(`(${name})`);
      await (STEPS[name] ?? command)(hall, picker(dice), name);
      await hall.agree();
    }
    while (!model.isOver) {
      await onwards(hall, picker(0));
      await hall.agree();
    }
    await hall.checkPlayers();
  } catch (error) {
    throw new Error(`${error.message}\n\nAfter:\n${hall.script.join('\n')}`, { cause: error });
  } finally {
    await hall.close();
  }
}

const eventArbitrary = fc.record({
  inCut: fc.constantFrom(true, true, false),
  cut: fc.constantFrom(2, 4),
  steps: stepsArbitrary(WEIGHTS, 20, 30),
});

const SITUATIONS = [
  ...['played', 'conceded', 'claimed'].map((how) => `a game ends: ${how}`),
  ...['open', 'playing', 'between games', 'over'].map((stage) => `a result changes at a table that is ${stage}`),
  'a game loss reaches a game',
  'time is added to a game',
  'a ruling holds up a concession',
  'a match is reopened',
  'a no-show',
  'a command is sent again',
  'a restart during a match',
];

test('tables, the event’s page and History agree with the model', { timeout: RUNS * 20_000 }, async () => {
  const counts = new Map();
  const reach = (situation) => counts.set(situation, (counts.get(situation) ?? 0) + 1);
  const property = fc.asyncProperty(eventArbitrary, (made) => play(made, reach));
  // The server draws the pairings and the cards, so a run is not shrunk. Its message lists what was done.
  const each = { numRuns: Math.ceil(RUNS / LANES), endOnFailure: true };
  const lanes = Array.from({ length: LANES }, (_, lane) => fc.assert(property, { ...each, seed: SEED * LANES + lane }));
  for (const { reason } of await Promise.allSettled(lanes)) if (reason) throw reason;
  expect(rarerThan(1, SITUATIONS, counts)).toEqual([]);
});
