import { expect, test } from 'vitest';
import { fastRandom } from '../../../src/core/random.ts';
import { CARDS } from '../../../src/games/mythos/cards/catalogue.ts';
import { deckDealer } from '../../../src/games/mythos/decks/random-deck.ts';
import { readDecklist } from '../../../src/games/mythos/decks/read.ts';
import { READY_MADE } from '../../../src/games/mythos/decks/ready-made.ts';
import { setupDealer } from '../../../src/games/mythos/decks/setup-dealer.ts';
import { writeDecklist } from '../../../src/games/mythos/decks/write.ts';
import { CONTENTS, OFFICIAL } from './lists.ts';

test('a deck is written in the official form', () => {
  expect(writeDecklist({ name: 'Mine', ...CONTENTS })).toBe(`Name: Mine\n\n${OFFICIAL}`);
});

test('every card is written in a way that reads back as that card, with no warning', () => {
  const ids = (missions) => CARDS.filter(({ type }) => (type === 'mission') === missions).map(({ id }) => id);
  const deck = { name: 'Everything', cards: ids(false), missions: ids(true) };
  expect(readDecklist(writeDecklist(deck))).toMatchObject({ deck, warnings: [] });
});

test('an Attachment is written without a version', () => {
  expect(writeDecklist({ name: 'Mine', cards: ['2-080'], missions: ['2-M10'] })).toBe(
    'Name: Mine\n\n1x Kunai Knife (2-80/140)\n\nSabotage (2-MSS10)\n',
  );
});

test.each(['', 'Missions', '2x Gaara (1-120/130)', 'KS-001-C--2|x', 'Name: x', '# 1'])(
  'a deck named %j reads back the same',
  (name) => {
    const deck = { name, ...CONTENTS };
    expect(readDecklist(writeDecklist(deck))).toEqual({ legal: true, deck, problems: [], warnings: [] });
  },
);

test('ready-made and random decks are legal, and read back with the same cards', () => {
  const random = fastRandom('write');
  const deal = deckDealer([1, 2]);
  for (const deck of [...READY_MADE, ...Array.from({ length: 50 }, () => deal(random))]) {
    const read = readDecklist(writeDecklist(deck));
    expect(read).toMatchObject({ problems: [], warnings: [], deck: { name: deck.name, missions: deck.missions } });
    expect(read.deck.cards.toSorted()).toEqual(deck.cards.toSorted());
  }
});

test("a simulated player's deck follows them from seat to seat", () => {
  const deal = setupDealer([{ name: 'Mine', ...CONTENTS }], [1]);
  const names = (players) => deal(players, fastRandom('seats')).decks.map(({ name }) => name);
  expect(names([0, 1])).toEqual(['Mine', 'Random deck']);
  expect(names([1, 0])).toEqual(['Random deck', 'Mine']);
});

test('each ready-made deck has an id of its own, and holds the card that stands for it', () => {
  expect(new Set(READY_MADE.map(({ id }) => id)).size).toBe(8);
  for (const { cards, face } of READY_MADE) expect(cards).toContain(face);
});
