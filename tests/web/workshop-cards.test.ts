import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CARDS } from '../../src/games/mythos/cards/catalogue.ts';
import { FORMATS } from '../../src/games/mythos/decks/legality.ts';
import { listingOf } from '../../src/games/mythos/decks/notation.ts';
import { readDecklist } from '../../src/games/mythos/decks/read.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { mythosSubject } from '../../src/web/games/mythos/card/search-subject.ts';
import { codeFor, contentOf, linkedDeck, nameOf, withDeckQuery } from '../../src/web/games/mythos/shelf/exchange.ts';
import { indexOf, search } from '../../src/web/play/card-search/search.ts';
import { CODE, CONTENTS } from '../mythos/decks/lists.ts';

const index = indexOf(CARDS, mythosSubject());
const found = (query) => search(index, new URLSearchParams(query));
const ids = (query) => found(query).map(({ id }) => id);

test.each([
  ['q=coffin GAA', '1-120'],
  ['q=1-120', '1-120'],
  ['q=2-80', '2-080'],
  ['q=Hyūga palm rot', '1-037'],
  ['q=1-m04', '1-M04'],
])('%s finds %s first', (query, id) => expect(ids(query)[0]).toBe(id));

test.each([
  ['120/130', '1-120'],
  ['1-120/130', '1-120'],
  ['9/130', '1-009'],
  ['1-MSS04', '1-M04'],
  ['KS-120-R', '1-120'],
  ['2x Kiba - Another printing (2-120/140 A)', '2-120'],
])('the number in %s finds only %s', (q, id) => expect(ids({ q })).toEqual([id]));

test('every card is found by the line that a decklist has for it', () => {
  for (const card of CARDS) expect(found({ q: listingOf(card) })).toEqual([card]);
});

test('names come before rules text', () => {
  const names = found('q=gaara').map(({ name }) => name);
  expect(names.lastIndexOf('Gaara')).toBeLessThan(names.indexOf('One-Tail'));
});

test('a card fits every filter, by any of its values', () => {
  const expected = CARDS.filter(
    ({ id, cost, faction, lines }) =>
      id.startsWith('1') &&
      [2, 3].includes(cost) &&
      faction === 'Leaf Village' &&
      lines.some(({ tag }) => tag === 'AMBUSH'),
  );
  expect(expected).not.toEqual([]);
  expect(found('set=1&cost=2&cost=3&faction=Leaf Village&timing=AMBUSH')).toEqual(expected);
  expect(ids('rarity=Legendary&set=1')).toContain('1-133');
  expect(ids('type=Mission')).toHaveLength(20);
  expect(ids('fbclid=x&sort=nonsense')).toHaveLength(CARDS.length);
});

const idsOf = (missions) => CARDS.filter(({ type }) => (type === 'mission') === missions).map(({ id }) => id);
const AWKWARD = [
  ...'_|%`[]# :-‐🍥é\t\u200b',
  '%5F',
  '--2',
  'KS-001-C',
  '_[sealed]',
  '[draft]',
  'Name: ',
  'http://x/?deck=',
];
const contents = fc.record({
  name: fc.string({ unit: fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', maxLength: 2 })) }),
  format: fc.constantFrom(...FORMATS),
  cards: fc
    .array(fc.tuple(fc.constantFrom(...idsOf(false)), fc.constantFrom(1, 1, 2, 2, 5, 120)), {
      minLength: 1,
      maxLength: 8,
    })
    .map((rows) => rows.flatMap(([id, count]) => Array(count).fill(id)).sort()),
  missions: fc.array(fc.constantFrom(...idsOf(true).slice(8, 12)), { maxLength: 4 }).map((missions) => missions.sort()),
});

test('whatever is exported imports back identically, in any format and under any name', () => {
  fc.assert(
    fc.property(contents, (content) => {
      const expected = { ...content, name: nameOf(content) };
      const link = `https://table.example${withDeckQuery('/decks/shared', content)}`;
      for (const text of [writeDecklist(expected, content.format), codeFor(content), link]) {
        const reading = readDecklist(text, {});
        expect(contentOf(reading)).toEqual(expected);
        expect([...reading.problems, ...reading.warnings].filter(({ rule }) => !rule)).toEqual([]);
      }
      expect(linkedDeck(new URL(link).searchParams)).toEqual(expected);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('every card has a code that reads back', () => {
  const content = { name: 'All', format: 'draft', cards: idsOf(false), missions: idsOf(true) };
  expect(contentOf(readDecklist(codeFor(content), {}))).toEqual(content);
});

test.each(['', 'deck=KS-001-C--2|KS-00', 'deck=KS-001-C--2|KS-002-U'])(
  'the link %j is not taken for a deck',
  (query) => {
    expect(linkedDeck(new URLSearchParams(query))).toEqual([expect.any(String)]);
  },
);

test('a link that is cut anywhere opens with all of its cards, or not at all', () => {
  const query = withDeckQuery('', { name: 'Sand wall', format: 'constructed', ...CONTENTS });
  const opened = [...query].map((_, end) => linkedDeck(new URLSearchParams(query.slice(0, end))));
  for (const deck of opened) if (!Array.isArray(deck)) expect(deck).toMatchObject(CONTENTS);
  const cut = query.slice(0, query.indexOf('%7CKS-120'));
  expect(linkedDeck(new URLSearchParams(cut))).toEqual([expect.stringContaining('ends before its deck does')]);
  expect(readDecklist(`https://table.example/decks/shared${cut}`).problems[0].message).toContain('ends before');
});

test.each(['Half built', 'KS', 'S'])('a link to an unfinished deck called %s opens', (name) => {
  const content = { name, format: 'constructed', cards: ['1-120'], missions: [] };
  expect(linkedDeck(new URLSearchParams(withDeckQuery('', content)))).toEqual(content);
});

test('a link to a whole deck needs no name', () => {
  expect(linkedDeck(new URLSearchParams({ deck: CODE }))).toMatchObject(CONTENTS);
});
