import { afterEach, expect, test } from 'vitest';
import { sayCoded } from '../../src/words/coded.ts';
import { ENGLISH, setLanguage } from '../../src/words/language.ts';
import { listed, listedParts } from '../../src/words/lists.ts';
import { fill, messages, msg, t } from '../../src/words/messages.ts';

afterEach(() => setLanguage(ENGLISH));

const CARDS = '{count, plural, one {# card} other {# cards}}';

test('a kept message is said in the language chosen since, with that language’s plurals and lists', () => {
  const kept = msg(CARDS);
  expect(t(kept, { count: 0 })).toBe('0 cards');
  expect(listed(['A', 'B', 'C'], 'or')).toBe('A, B or C');

  setLanguage({ locale: 'fr', catalogue: { [CARDS]: '{count, plural, one {# carte} other {# cartes}}' } });

  expect(t(kept, { count: 0 })).toBe('0 carte');
  expect(listedParts([[{ card: 1 }], ['the ', { card: 2 }]])).toEqual([{ card: 1 }, ' et ', 'the ', { card: 2 }]);
  expect(t('constructor')).toBe('constructor');
});

test('a note tells two meanings apart, and is never shown', () => {
  expect(t('Draw // a tied game')).toBe('Draw');

  setLanguage({ locale: 'fr', catalogue: { Draw: 'Piocher', 'Draw // a tied game': 'Nul' } });

  expect([t('Draw'), t('Draw // a tied game')]).toEqual(['Piocher', 'Nul']);
});

test('a name that looks like markup stays text', () => {
  const name = "<b>{count}</b> '{' // #";

  expect(fill('<b>Welcome</b>, {name}', { name, b: (inside) => ({ bold: inside }) })).toEqual([
    { bold: ['Welcome'] },
    `, ${name}`,
  ]);
});

test('a code is worded by its table, and an unknown one is not', () => {
  const table = messages({ full: 'This table has its {seats} players.' });

  expect(sayCoded(table, { code: 'full', params: { seats: 2 } })).toBe('This table has its 2 players.');
  expect(sayCoded(table, { code: 'toString' })).toBeUndefined();
});
