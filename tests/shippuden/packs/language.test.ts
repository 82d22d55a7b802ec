import { afterEach, expect, test } from 'vitest';
import { boxOf } from '../../../src/games/shippuden/cards/box.ts';
import { boxAsPack } from '../../../src/games/shippuden/packs/write.ts';
import { knownText } from '../../../src/games/shippuden/wording/known-facts.ts';
import { archenemyName, dealingPack } from '../../../src/web/games/shippuden/companion/paper-box.ts';
import { ENGLISH, language, setLanguage } from '../../../src/words/language.ts';
import { pseudoLanguage } from '../../words/pseudo-language.ts';

const pseudo = pseudoLanguage();

afterEach(() => setLanguage(ENGLISH));

test('an exported box is English in every language', () => {
  const english = boxAsPack();
  setLanguage(pseudo);

  expect(boxAsPack()).toBe(english);
  expect(language()).toBe(pseudo);
});

test('every note of what is known of a card is in the catalogue', () => {
  const notes = boxOf({ packs: [] }).cards.flatMap(({ design }) => design.known ?? []);
  setLanguage(pseudo);

  expect(notes).not.toEqual([]);
  expect(notes.filter((note) => knownText(note) === note)).toEqual([]);
});

test('a paper deal stores English for an unnamed Archenemy, and shows it translated', () => {
  setLanguage(pseudo);
  const unnamed = dealingPack(undefined).cards.find(({ name }) => name.startsWith('2nd of the'));

  expect(archenemyName(unnamed)).not.toContain('alphabetically');
  setLanguage(ENGLISH);
  expect(archenemyName(unnamed)).toBe(unnamed.name);
});
