import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { draft } from '../../src/games/mythos/limited/draft-game.ts';
import { Host } from '../../src/host/host.ts';
import { openRecord } from '../../src/host/live-game.ts';
import { Overtaken, StoreUnavailable } from '../../src/host/services.ts';
import { diceGame, diceRecord, PEOPLE } from '../core/dice.ts';

const game = diceGame();
const patience = { nextGame: 1000, abandoned: 5000, alwaysPlaysOn: false };

/** Hosts of one record, as on several nodes. */
function shared(record) {
  const world = { entries: [], now: 0, errors: [] };
  const copy = (value) => JSON.parse(JSON.stringify(value));
  world.open = async (rules = game, runBot = async ({ decision }) => decision.options[0]) => {
    const append = async (seq, entry) => {
      if (world.failure) throw world.failure;
      if (seq !== world.entries.length) throw new Overtaken();
      world.entries.push(copy(entry));
      return JSON.stringify(entry);
    };
    const sharing = {
      now: () => world.now,
      entriesFrom: async (seq) => copy(world.entries.slice(seq)),
      patience,
      report: (error) => world.errors.push(error),
    };
    const host = await Host.open(rules, copy({ ...record, entries: world.entries }), {
      store: { append },
      runBot,
      sharing,
    });
    const heard = [];
    host.listen('spectator', (message) => heard.push(message));
    return Object.assign(host, { heard });
  };
  return world;
}

const choose = (choice, seq) => ({ type: 'choose', seq, choice });

test('a host that catches up shows the same beats as the one that stored the move', async () => {
  const world = shared(diceRecord());
  const [here, there] = [await world.open(), await world.open()];
  await here.request(0, choose('leap', 0));
  await here.request(0, choose('far', 1));
  await there.catchUp();
  expect(there.heard).toEqual(here.heard);
  expect(there.heard.map(({ type }) => type)).toEqual(['sync', 'update', 'update']);
});

test('a host that holds its patches as text has the whole record, in any copy, and can go back', async () => {
  const world = shared(diceRecord());
  const host = await world.open();
  await host.request(0, choose('step', 0));
  const { state } = host.hostState.live;
  await host.request(1, choose('step', 1));
  const { entries } = host.record;
  expect(world.entries.map(({ patch }) => patch.length > 0)).toEqual([true, true]);
  const copies = [JSON.parse(JSON.stringify(entries)), structuredClone(entries), entries.map((each) => ({ ...each }))];
  for (const copy of copies) expect(copy).toEqual(world.entries);
  await host.request(1, { type: 'takeBack', seq: 2 });
  expect(host.hostState.live.state).toEqual(state);
});

test('a move sent to two hosts is stored once', async () => {
  const world = shared(diceRecord());
  const hosts = [await world.open(), await world.open()];
  const answers = await Promise.all(hosts.map((host) => host.request(0, choose('step', 0))));
  expect(answers).toEqual([undefined, { type: 'rejected', problem: 'stale' }]);
  expect(world.entries).toHaveLength(1);
  expect(world.errors).toEqual([]);
});

test('simultaneous picks through different hosts all succeed, and none counts twice', async () => {
  const seats = ['North', 'East', 'South', 'West'].map((name) => ({ name }));
  const world = shared(openRecord(draft, { set: 1, players: 4 }, seats, diceRecord().seed));
  const hosts = await Promise.all(seats.map(() => world.open(draft)));
  const picks = hosts.map(({ hostState }, seat) =>
    choose(draft.rules.decision(hostState.live.state, seat).options[0], 0),
  );
  const pickAll = () => Promise.all(hosts.map((host, seat) => host.request(seat, picks[seat])));
  expect(await pickAll()).toEqual(Array(4).fill(undefined));
  expect(await pickAll()).toEqual(Array(4).fill({ type: 'rejected', problem: 'stale' }));
  expect(world.entries.map(({ seat }) => seat).sort()).toEqual([0, 1, 2, 3]);
});

test('a host under other rules takes what happened from the record', async () => {
  const world = shared(diceRecord());
  const [here, there] = [await world.open(), await world.open(diceGame({ leaps: ['short'] }))];
  await here.request(0, choose('leap', 0));
  await here.request(0, choose('far', 1));
  await there.catchUp();
  expect(there.heard.at(-1)).toMatchObject({ type: 'sync', status: { seq: 2, view: { scores: [3, 0] } } });
});

test('a move that arrives after the flag fell comes after the call', async () => {
  const world = shared(diceRecord([], PEOPLE, { clock: { kind: 'chess', seconds: 1 }, bestOf: 1, takeBacks: 'never' }));
  const host = await world.open();
  world.now = 1000;
  expect(await host.request(0, choose('step', 0))).toEqual({ type: 'rejected', problem: 'stale' });
  expect(world.entries).toMatchObject([{ call: { kind: 'outOfTime', seat: 0 } }]);
});

test('nothing waits for ever: an abandoned game is conceded, and the loser who says nothing starts the next', async () => {
  const world = shared(diceRecord([], PEOPLE, { bestOf: 3, takeBacks: 'never' }));
  const host = await world.open();
  const kindsAt = async (now) => {
    world.now = now;
    await host.work();
    return world.entries.map(({ kind }) => kind);
  };
  expect(await kindsAt(4999)).toEqual([]);
  expect(await kindsAt(5000)).toEqual(['call']);
  expect(await kindsAt(5999)).toEqual(['call']);
  expect(await kindsAt(6000)).toEqual(['call', 'nextGame']);
  expect(world.entries).toMatchObject([{ result: { winners: [1] } }, { first: 0 }]);
});

test('a fault is reported to the operator, and its words are kept from the table', async () => {
  const world = shared(diceRecord([], [{ name: 'Genin', bot: 'genin' }, PEOPLE[1]]));
  const host = await world.open(game, () => Promise.reject(new Error('A hidden card')));
  await host.work();
  await setImmediate();
  expect(world.errors).toEqual([new Error('A hidden card')]);
  expect(host.heard.at(-1)).toEqual({ type: 'fault' });
});

test('only a failure that is not the move’s own asks for it again', async () => {
  const world = shared(diceRecord());
  const host = await world.open();
  const answerUnder = async (failure) => {
    world.failure = failure;
    const { type, temporary } = await host.request(0, choose('step', 0));
    return [type, temporary];
  };
  expect(await answerUnder(new StoreUnavailable('The disk is full'))).toEqual(['fault', true]);
  expect(await answerUnder(new Error('A bug in what follows a move'))).toEqual(['fault', undefined]);
  const faulty = await world.open({ ...game, rules: { ...game.rules, apply: () => expect.unreachable() } });
  world.failure = undefined;
  expect(await faulty.request(0, choose('step', 0))).toEqual({ type: 'fault' });
  await host.close();
  expect(await answerUnder(undefined)).toEqual(['fault', true]);
  expect(world.entries).toEqual([]);
});

test('a host that is behind catches up before it calls a move stale', async () => {
  const world = shared(diceRecord());
  const [here, there] = [await world.open(), await world.open()];
  await here.request(0, choose('leap', 0));
  expect(await there.request(0, choose('far', 1))).toBeUndefined();
  expect(world.entries).toHaveLength(2);
});
