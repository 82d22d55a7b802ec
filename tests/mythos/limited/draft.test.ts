import { expect, test } from 'vitest';
import { fastRandom, pick, seedFrom } from '../../../src/core/random.ts';
import { cardById } from '../../../src/games/mythos/cards/catalogue.ts';
import { draft, poolOf } from '../../../src/games/mythos/limited/draft-game.ts';

const { rules, schemas } = draft;

function pod(players = 4, set = 1) {
  const random = fastRandom(`pod ${players} ${set}`);
  const events = [];
  const state = rules.start({ set, players }, seedFrom(random), (event) => events.push(event));
  const pickFor = (seat) => {
    const choice = pick(rules.decision(state, seat).options, random);
    rules.apply(state, seat, choice, (event) => events.push(event));
    return choice;
  };
  const pickUntil = (turn) => {
    while (draft.timing.turn(state) < turn) pickFor(pick(rules.waitingOn(state), random));
  };
  return { state, events, random, pickFor, pickUntil, own: (seat) => rules.view(state, seat).own };
}

test.each([
  [4, 1],
  [5, 2],
  [8, 2],
])('E11.5, Y7: each of %i players ends with 36 cards and 4 Missions, by way of sound Positions', (players, set) => {
  const { state, events, random, pickFor } = pod(players, set);
  while (!rules.result(state)) {
    pickFor(pick(rules.waitingOn(state), random));
    expect(draft.faults(state, { set, players })).toEqual([]);
  }
  expect(rules.fromPosition(schemas.position.parse(JSON.parse(JSON.stringify(rules.toPosition(state)))))).toEqual(
    state,
  );
  expect(events.map((event) => schemas.event.parse(event))).toEqual(events);
  expect(rules.waitingOn(state)).toEqual([]);
  expect(rules.result(state)).toMatchObject({ winners: [], scores: Array(players).fill(0) });
  for (let seat = 0; seat < players; seat++) {
    const missions = poolOf(state, seat).map((id) => cardById(id).type === 'mission');
    expect(missions).toEqual([...Array(36).fill(false), ...Array(4).fill(true)]);
  }
});

test('E11.5: boosters 1 and 3 go left, 2 and 4 right, and each brings a Mission', () => {
  const { pickFor, pickUntil, own } = pod(5);
  for (const [booster, receiver] of [1, 4, 1, 4].entries()) {
    pickUntil(booster * 9);
    expect([own(0).pack.length, own(0).missions.length]).toEqual([9, booster + 1]);
    pickFor(0);
    const passed = own(0).pack;
    pickUntil(booster * 9 + 1);
    expect(own(receiver).pack).toEqual(passed);
  }
});

test('picks are simultaneous: packs move, and the timer starts again, only when everyone has picked', () => {
  const { state, pickFor, own } = pod();
  const waiting = own(1).pack;
  pickFor(2);
  pickFor(0);
  expect([rules.waitingOn(state), draft.timing.turn(state), own(1).pack]).toEqual([[1, 3], 0, waiting]);
  expect(rules.refusal(state, 0, own(0).pack[0])).toEqual({ code: 'alreadyPicked' });
  expect(rules.refusal(state, 1, { id: '2-001', rarity: 'UC' })).toEqual({ code: 'notInPack' });
  pickFor(3);
  pickFor(1);
  expect([rules.waitingOn(state), draft.timing.turn(state)]).toEqual([[0, 1, 2, 3], 1]);
});

test('the last card of a pack is taken unasked', () => {
  const { events, pickFor, pickUntil, own } = pod();
  pickUntil(7);
  pickFor(0);
  const [last] = own(0).pack;
  pickUntil(8);
  expect(own(1).picks).toHaveLength(9);
  expect(events).toContainEqual({ type: 'picked', seat: 1, card: last, last: true });
});

test.each([0, 5, 20, 36])('after %i picks, no view changes with what its viewer may not see', (turn) => {
  const { state, random, pickFor, pickUntil } = pod(6, 2);
  pickUntil(turn);
  if (turn < 36) [0, 3].forEach(pickFor);
  for (const viewer of [0, 1, 'spectator']) {
    const view = rules.view(state, viewer);
    const other = rules.sample(view, undefined, random);
    expect(draft.faults(other, { set: 2, players: 6 })).toEqual([]);
    expect(poolOf(other, 2)).not.toEqual(poolOf(state, 2));
    expect(rules.view(other, viewer)).toEqual(view);
  }
  expect(JSON.stringify(rules.view(state, 'spectator'))).not.toMatch(/2-[M\d]\d\d/);
});

test('events name a card only to the seat that took it', () => {
  const { events, pickUntil, own } = pod();
  pickUntil(36);
  const named = (viewer) => events.flatMap((event) => rules.eventFor(event, viewer).card ?? []);
  expect(named(2)).toEqual(own(2).picks);
  expect(named('spectator')).toEqual([]);
});

test('a clone or a view does not change with the draft', () => {
  const { state, pickUntil } = pod();
  const copies = [rules.clone(state), rules.view(state, 0)];
  const before = JSON.stringify(copies);
  pickUntil(10);
  expect(JSON.stringify(copies)).toBe(before);
});

test('E11.4: a pod has 4 to 8 players', () => {
  const allowed = [3, 4, 8, 9].map((players) => schemas.setup.safeParse({ set: 1, players }).success);
  expect(allowed).toEqual([false, true, true, false]);
});
