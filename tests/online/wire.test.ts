// What a page rebuilds from the wire, against a second run of the engine that knows nothing of the host.
import { describe, expect, test } from 'vitest';
import { fastRandom, pick, seedFrom } from '../../src/core/random.ts';
import { deckDealer } from '../../src/games/mythos/decks/random-deck.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { draft } from '../../src/games/mythos/limited/draft-game.ts';
import { shippuden } from '../../src/games/shippuden/game.ts';
import { simulatedSetup } from '../../src/games/shippuden/survey.ts';
import { openRecord } from '../../src/host/live-game.ts';
import { shorthand } from '../../src/protocol/shorthand.ts';
import { pack, unpacker } from '../../src/protocol/wire.ts';
import { openTable } from '../host/table.ts';

const MOST_MOVES = 100;
const asJson = (value) => JSON.parse(JSON.stringify(value));

/** Keys too. */
function stringsIn(value, found = []) {
  if (typeof value === 'string') found.push(value);
  if (typeof value !== 'object' || value === null) return found;
  if (!Array.isArray(value)) found.push(...Object.keys(value));
  for (const part of Object.values(value)) stringsIn(part, found);
  return found;
}

/** By viewer: what the host said, what crossed the wire, what the page made of it, and what the engine shows. */
async function played(game, setupFrom, seed) {
  const random = fastRandom(seed);
  const { rules } = game;
  const setup = setupFrom(random);
  const people = Array.from({ length: game.seatsIn(setup) }, (_, seat) => ({ name: `Seat ${seat}` }));
  const record = openRecord(game, setup, people, seedFrom(random));
  const table = await openTable(game, record);
  const state = rules.start(record.setup, record.seed);
  const sights = [...table.seats.entries(), ['spectator', table.spectator]].map(([viewer, { heard }]) => {
    return { viewer, heard, truth: [] };
  });
  for (let moves = 0; moves < MOST_MOVES && !rules.result(state); moves++) {
    const seat = pick(rules.waitingOn(state), random);
    const choice = pick(rules.decision(state, seat).options, random);
    for (const { truth } of sights) truth.push({ beats: [] });
    rules.apply(state, seat, choice, (happened) => {
      for (const { viewer, truth } of sights) {
        const event = rules.eventFor(happened, viewer);
        if (event !== undefined) truth.at(-1).beats.push(asJson({ event, view: rules.view(state, viewer) }));
      }
    });
    for (const { viewer, truth } of sights) {
      const decision = rules.waitingOn(state).includes(viewer) ? rules.decision(state, viewer) : undefined;
      Object.assign(truth.at(-1), asJson({ view: rules.view(state, viewer), decision }));
    }
    await table.seats[seat].choose(choice);
  }
  return sights.map(({ heard, truth }) => {
    const sent = asJson(heard.map((message, index) => pack(heard[index - 1]?.status, message)));
    return { heard, truth, sent, rebuilt: sent.map(unpacker()) };
  });
}

/** The paths at which `after` holds a copy of what `before` held. Items of a list that changed length may have moved. */
function copiesIn(before, after, path = '') {
  if (before === after || typeof before !== 'object' || typeof after !== 'object' || !before || !after) return [];
  if (JSON.stringify(before) === JSON.stringify(after)) return [path];
  if (before.length !== after.length) return [];
  return Object.keys(after).flatMap((key) => copiesIn(before[key], after[key], `${path}/${key}`));
}

test('shorthand gives back any text, even one that looks like shorthand', () => {
  const signs = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
  const data = { mission: ['kind', 'cards', '', ...signs], ...Object.fromEntries(signs.map((sign) => [sign, 'card'])) };
  expect(JSON.stringify(shorthand(asJson(shorthand(data))))).toBe(JSON.stringify(data));
});

describe.each([
  ['Mythos', mythos, 8, (random) => ({ decks: [1, 2].map(() => deckDealer([1, 2])(random)), layout: 'slots' })],
  ['Shippuden', shippuden, 2, () => simulatedSetup([0, 1, 2])],
  ['a draft', draft, 1, () => ({ set: 1, players: 4 })],
])('in %s, for each seat and a spectator', async (name, game, games, setupFrom) => {
  const seeds = Array.from({ length: games }, (_, index) => `${name} ${index}`);
  const sights = (await Promise.all(seeds.map((seed) => played(game, setupFrom, seed)))).flat();

  test('every beat, view and question is the engine’s, and every message the host’s', () => {
    for (const { heard, truth, rebuilt } of sights) {
      const shown = rebuilt.slice(1).map(({ beats, status: { view, decision } }) => ({ beats, view, decision }));
      expect(shown).toEqual(truth);
      expect(rebuilt).toEqual(asJson(heard));
    }
  });

  test('an update names nothing that the engine has not shown to that viewer by then', () => {
    for (const { truth, sent, heard } of sights) {
      // Taking something away names its key, so what was shown earlier counts too.
      const known = new Set(stringsIn([heard[0], 'decision']));
      for (const [index, moment] of truth.entries()) {
        for (const text of stringsIn([moment, { ...heard[index + 1].status, view: 0, decision: 0 }])) known.add(text);
        expect(stringsIn(shorthand(sent[index + 1])).filter((text) => !known.has(text))).toEqual([]);
      }
    }
  });

  test('what a beat leaves unchanged stays the same object', () => {
    for (const { rebuilt } of sights) {
      const views = rebuilt.flatMap(({ beats = [], status }) => [...beats, status].map(({ view }) => view));
      expect(views.slice(1).flatMap((view, index) => copiesIn(views[index], view))).toEqual([]);
    }
  });

  test('the wire takes far fewer bytes', () => {
    const bytesOf = (part) => JSON.stringify(sights.map((sight) => sight[part])).length;
    expect(bytesOf('sent')).toBeLessThan(bytesOf('heard') / (game === draft ? 3 : 10));
  });
});
