// A release that does not exist yet: it changes, drops and adds cards. Nothing stored may notice.
import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { storyOf } from '../../src/analysis/review-moments.ts';
import { fastRandom, seedFrom } from '../../src/core/random.ts';
import { checkRecord } from '../../src/core/record-file.ts';
import { replaySteps } from '../../src/core/replay.ts';
import { verifyRecord } from '../../src/core/verify.ts';
import { cardById } from '../../src/games/mythos/cards/catalogue.ts';
import { cardOf } from '../../src/games/mythos/cards/pinned.ts';
import { checkDeck } from '../../src/games/mythos/decks/check.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { draft } from '../../src/games/mythos/limited/draft-game.ts';
import { deckSchema } from '../../src/games/mythos/rules/basics.ts';
import { findGame } from '../../src/games/registry.ts';
import { boxOf } from '../../src/games/shippuden/cards/box.ts';
import { shippuden } from '../../src/games/shippuden/game.ts';
import { builtInOf, unvouched } from '../../src/games/shippuden/packs/provenance.ts';
import { STANDARD_OPTIONS } from '../../src/games/shippuden/rules/setup-options.ts';
import { openRecord } from '../../src/host/live-game.ts';
import { explain } from '../../src/judge/explanation.ts';
import { loadNotatedGame, readPositionText, readScenario, writeScenario } from '../../src/judge/position-file.ts';
import { dealPool } from '../../src/tournaments/registration.ts';
import { PEOPLE } from '../core/dice.ts';
import { openTable } from '../host/table.ts';

vi.mock('../../src/games/mythos/cards/revisions.ts', async (original) => {
  const { OVERLAYS } = await original();
  const { SET_1 } = await import('../../src/games/mythos/cards/set1/index.ts');
  const card = (id) => SET_1.find((each) => each.id === id);
  const cards = [
    { ...card('1-013'), cost: 7, power: 9, lines: [] },
    { ...card('1-020'), name: 'Ino' },
    { ...card('1-009'), id: '1-149' },
  ];
  return { OVERLAYS: [...OVERLAYS, { cards, removed: ['1-011'] }] };
});

vi.mock('../../src/games/shippuden/cards/revisions.ts', async (original) => {
  const { OVERLAYS } = await original();
  const { ALLIES } = await import('../../src/games/shippuden/cards/allies.ts');
  const shino = ALLIES.find(({ id }) => id === 'shino');
  return { OVERLAYS: [...OVERLAYS, { cards: [{ ...shino, copies: shino.copies + 2 }], removed: ['jigokudo'] }] };
});

const fixture = (name) => readFileSync(`tests/fixtures/format-1/${name}`, 'utf8');
const storedRecord = (id) => checkRecord(JSON.parse(fixture(`${id}.json`)), findGame);
const anySeed = () => seedFrom(fastRandom('revisions'));

describe.each(['mythos', 'shippuden'])('a stored %s game', (id) => {
  test('opens, shows what happened, and its deal verifies', async () => {
    const [game, record] = [await findGame(id), await storedRecord(id)];
    expect(replaySteps(record).at(-1).result).toEqual(JSON.parse(fixture(`${id}.json`)).entries.at(-1).result);
    const statuses = Object.fromEntries(verifyRecord(game, record).map(({ name, status }) => [name, status]));
    const moves = record.rulesVersion === game.rulesVersion ? 'passed' : 'unchecked';
    expect(statuses).toMatchObject({ key: 'passed', seed: 'passed', opening: 'passed', moves });
    expect(storyOf(game, record, 0).moments.every(({ view }) => view.revision === 1)).toBe(true);
  });

  test('goes on to its end with the cards that it was dealt', async () => {
    const [game, record] = [await findGame(id), await storedRecord(id)];
    const { seats, spectator, host } = await openTable(game, { ...record, entries: record.entries.slice(0, 20) });
    const random = fastRandom(id);
    while (!spectator.status().result) {
      const [seat] = spectator.status().waitingOn;
      const { decision, view } = seats[seat].status();
      const answer = await seats[seat].choose(game.genin.choose({ seat, decision, view: () => view, random }));
      expect(answer.type).toBe('update');
    }
    expect(spectator.status().view.revision).toBe(1);
    expect(game.faults(host.hostState.live.state, record.setup)).toEqual([]);
  });

  test('as a position file, plays as far as the rules allow, and keeps its cards when saved again', async () => {
    const { scenario } = await readPositionText(fixture(`${id}-position.yaml`));
    const { game, notation } = await loadNotatedGame(id);
    expect(scenario.position.revision).toBe(1);
    expect(explain(game, notation, scenario).steps).toHaveLength({ mythos: 10, shippuden: 14 }[id]);
    expect(await readScenario(await writeScenario(scenario))).toEqual(scenario);
  });
});

test('a changed Mythos card costs what its game’s revision says', async () => {
  const chakraLeft = async (pin) => {
    const text = `game: mythos\n${pin}\nmissions: [1-M06]\nP1: {chakra: 9, hand: [1-013]}\nmoves: [P1 plays 1-013 at D]`;
    const { game, notation } = await loadNotatedGame('mythos');
    return explain(game, notation, await readScenario(text)).state.players[0].chakra;
  };
  expect(cardOf({ revision: 1 }, '1-013').cost).toBe(2);
  expect([await chakraLeft('revision: 1'), await chakraLeft(''), await chakraLeft('format: 1')]).toEqual([7, 2, 2]);
  await expect(chakraLeft(`revision: ${mythos.revision + 1}`)).rejects.toThrow('from a newer release');
});

test('new games are dealt from the new cards, and say so', () => {
  const { setup, opening } = openRecord(
    shippuden,
    { players: 2, options: STANDARD_OPTIONS, packs: [] },
    PEOPLE,
    anySeed(),
  );
  const copies = (cards, id) => cards.filter((card) => card === id).length;
  const dealt = [...opening.position.mainDeck, ...opening.position.lineUp];
  const before = boxOf({ revision: 1, packs: [] }).mainDeck;
  expect(setup.revision).toBe(shippuden.revision);
  expect([copies(dealt, 'jigokudo'), copies(dealt, 'shino')]).toEqual([0, copies(before, 'shino') + 2]);
  const decks = READY_MADE.slice(0, 2);
  expect(openRecord(mythos, { decks, layout: 'slots' }, PEOPLE, anySeed()).opening.position.revision).toBe(
    mythos.revision,
  );
});

test('a draft and an event open the boosters of their own revision', () => {
  const opened = (revision) => {
    const { seats } = draft.rules.start({ revision, set: 1, players: 8 }, anySeed());
    const random = fastRandom('pools');
    const event = { revision, settings: { format: 'sealed', set: 1, boosters: 40 } };
    const lots = [seats.flatMap(({ packs }) => packs.flat().map(({ id }) => id)), dealPool(event, 0, { random }).pool];
    return lots.map((ids) => ['1-011', '1-149'].filter((id) => ids.includes(id)));
  };
  expect(opened(1)).toEqual([['1-011'], ['1-011']]);
  expect(opened(mythos.revision)).toEqual([['1-149'], ['1-149']]);
});

test('a saved deck with a withdrawn card opens whole, and is told why it is not legal', () => {
  const deck = deckSchema.parse(READY_MADE.find(({ cards }) => cards.includes('1-011')));
  expect(cardById('1-011').name).toBe('Sakura Haruno');
  expect(checkDeck(deck, { format: 'constructed' }).problems).toMatchObject([
    { message: expect.stringMatching(/^Sakura Haruno .* no longer/) },
  ]);
});

test('a dropped stand-in that an owner’s pack had copied is still called a stand-in', () => {
  const { design } = boxOf({ revision: 1, packs: [] }).byId.jigokudo;
  const copied = boxOf({ packs: [{ format: 1, name: 'My box', cards: [unvouched(design)] }] }).byId.jigokudo;
  expect(builtInOf(copied).provenance).toBe('stand-in');
});

test('a record from a newer release says so, and is not called damaged', async () => {
  const record = openRecord(mythos, { decks: READY_MADE.slice(0, 2), layout: 'slots' }, PEOPLE, anySeed());
  const later = { ...record, setup: { ...record.setup, revision: mythos.revision + 1 } };
  await expect(checkRecord(later, findGame)).rejects.toThrow(/^This record .* newer release/);
});
