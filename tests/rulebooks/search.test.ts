import '../../src/web/app/games.ts';
import { expect, test } from 'vitest';
import { BOOK_IDS } from '../../src/games/rulebooks.ts';
import { loadChapters } from '../../src/web/features/rules/passages.ts';
import { cutAtMatches, searcher } from '../../src/web/features/rules/search.ts';

const chapters = (await Promise.all(BOOK_IDS.map(loadChapters))).flat();
const search = await searcher(chapters.flatMap(({ passages }) => passages));
const found = (query) => search(query).matches.map(({ passage }) => passage.id);

test.each([
  ['ambush', 'term-AMBUSH'],
  ['First Strike', 'term-FIRST-STRIKE'],
  ['mulligans', 'term-Mulligan'],
  ['line up', 'term-Line-Up'],
  ['hand sig', 'term-Hand-Sign'],
  ['who wins a tie?', 'term-Tie'],
  ['How do I win?', 'how-to-play'],
  ['how many cards in a deck', 'M3.1'],
  ['what does ambush mean', 'term-AMBUSH'],
  ['power up', 'term-POWERUP'],
  ['lineup', 'term-Line-Up'],
  ['tiebreakers', 'term-Tie'],
  ['empty deck never loses', 'M1.7'],
  ['revealed as an upgrade', 'M9.6'],
  ['giant spider', 'ruling-1-103'],
  ['2-038', 'ruling-2-038'],
  ['M10.3', 'M10.3'],
  [' rule m 10,3 ', 'M10.3'],
  ['x7', 'X7'],
])('“%s” finds %s first', (query, id) => {
  expect(found(query)[0]).toBe(id);
  expect(search(query).loose).toBe(false);
});

test.each([
  ['Who goes first?', ['M4.1', 'S3.8']],
  ['who starts', ['M4.1', 'S3.8']],
  ['starting player', ['M4.1', 'S3.8']],
  ['starting hand', ['M4.7', 'S3.8']],
  ['opening hand size', ['M4.7', 'S3.8']],
  ['How many cards do I start with?', ['M4.7', 'S3.8']],
  ['starting deck', ['S3.3']],
  ['starting chakra', ['M4.9']],
  ['deck size', ['M3.1']],
  ['how many copies can I play', ['M3.3']],
  ['how many rounds are there', ['M1.1']],
  ['win condition', ['M1.2']],
  ['what if I run out of cards', ['M1.7', 'S6.1']],
  ['skip my turn', ['term-Pass']],
  ['redraw', ['M4.8']],
  ['surrender', ['M1.10']],
  ['mana', ['term-Chakra']],
])('a player’s “%s” has %s among its first three results', (query, ids) => {
  expect(found(query).slice(0, 3)).toEqual(expect.arrayContaining(ids));
});

test('case and accents make no difference, in the query or in the text', () => {
  expect(found('shido')).toContain('M2.2');
  expect(found('SHIDŌ')).toEqual(found('shido'));
  expect(found('Rashōmon'.normalize('NFD'))).toEqual(found('rashomon'));
});

test('a limit is found by either book’s word for it', () => {
  expect(found('hand limit').sort()).toEqual(['M1.6', 'S5.7']);
});

test('a number finds its rule and then what cites it, and a section its rules in order', () => {
  expect(found('M8.4')).toEqual(expect.arrayContaining(['M14.9', 'M16.1']));
  expect(found('M1.1')).toEqual(['M1.1']);
  expect(found('s9').slice(0, 5)).toEqual(['S9.1', 'S9.2', 'S9.3', 'S9.4', 'S9.5']);
  expect(found('10.3').slice(0, 3)).toEqual(['M10.3', 'S10.3', 'E10.3']);
  expect(found('M99.1')).toEqual([]);
});

test('a misspelling gets near results, which are said to be so, and nonsense gets none', () => {
  expect(search('mulligun').loose).toBe(true);
  expect(found('mulligun').slice(0, 2).sort()).toEqual(['M4.8', 'term-Mulligan']);
  for (const query of ['qqqzzz', '(*', '\\', 'z'.repeat(100_000)]) expect(found(query)).toEqual([]);
});

test('each form of a word that matched is marked, as it is written', () => {
  const { stems } = search('SHIDO upgrading').matches.find(({ passage }) => passage.id === 'M2.2');
  expect(cutAtMatches('Konoha Shidō (numbered)', stems)).toEqual(['Konoha ', 'Shidō', ' (numbered)']);
  expect(cutAtMatches('An Upgrade upgrades.', search('upgrading').matches[0].stems)).toEqual([
    'An ',
    'Upgrade',
    ' ',
    'upgrades',
    '.',
  ]);
});
