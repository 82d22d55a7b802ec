import { afterEach, beforeEach, expect, test } from 'vitest';
import { percent } from '../../src/analysis/figures.ts';
import { CARDS } from '../../src/games/mythos/cards/catalogue.ts';
import { dayText } from '../../src/games/mythos/decks/dates.ts';
import { readDecklist } from '../../src/games/mythos/decks/read.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { regionName, regionNamed } from '../../src/games/mythos/decks/regions.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { autoBuild } from '../../src/games/mythos/limited/auto-build.ts';
import { inRegion } from '../../src/games/mythos/wording/deck-problems.ts';
import { UNTITLED_DECK } from '../../src/text/placeholder-names.ts';
import { mythosSubject } from '../../src/web/games/mythos/card/search-subject.ts';
import { nameOf, shownDeckName } from '../../src/web/games/mythos/shelf/exchange.ts';
import { indexOf, search } from '../../src/web/play/card-search/search.ts';
import { ENGLISH, setLanguage } from '../../src/words/language.ts';

const catalogue = {
  'Sand Village // a faction': 'Village du Sable',
  'Puppet // a keyword': 'Marionnette',
  Sealed: 'Scellé',
  Asia: 'Asie',
  'Untitled deck': 'Deck sans titre',
  'Sealed deck': 'Deck scellé',
  'Draft deck': 'Deck de draft',
};

beforeEach(() => setLanguage({ locale: 'fr', catalogue }));
afterEach(() => setLanguage(ENGLISH));

test.each([
  ['faction', 'Sand Village', 'Village du Sable'],
  ['keyword', 'Puppet', 'Marionnette'],
])('a %s is found by either name, and filtered by its English', (key, english, french) => {
  const index = indexOf(CARDS, mythosSubject());
  const found = (query) => search(index, new URLSearchParams(query));
  const bearers = CARDS.filter(({ faction, keywords = [] }) => [faction, ...keywords].includes(english));

  expect(bearers).not.toEqual([]);
  expect(found({ [key]: english })).toEqual(bearers);
  expect(found({ q: english })).toEqual(expect.arrayContaining(bearers));
  expect(found({ q: french })).toEqual(expect.arrayContaining(bearers));
  expect(index.facets.find((facet) => facet.key === key).nameOf(english)).toBe(french);
});

test('a decklist is written in English, and reads back', () => {
  const list = writeDecklist(READY_MADE[0], 'sealed');

  expect(list).toContain('Format: Sealed');
  expect(readDecklist(list).statedFormat).toBe('sealed');
});

test('a name that the program gives a deck is stored in English and shown translated', () => {
  const { cards, missions } = READY_MADE[0];
  const pool = [...cards, ...missions, '1-M01'];
  const decks = [{ name: '' }, autoBuild(pool, 'sealed'), autoBuild(pool, 'draft'), { name: 'Asia' }];

  expect(decks.map(nameOf)).toEqual([UNTITLED_DECK, 'Sealed deck', 'Draft deck', 'Asia']);
  expect(decks.map(shownDeckName)).toEqual(['Deck sans titre', 'Deck scellé', 'Deck de draft', 'Asia']);
});

test('a region is stored in English and shown translated', () => {
  const stored = ['Allemagne', 'asia', 'Atlantis'].map(regionNamed);

  expect(stored).toEqual(['Germany', 'Asia', 'Atlantis']);
  expect(stored.map(regionName)).toEqual(['Allemagne', 'Asie', 'Atlantis']);
});

test('English gives “the” to the countries that take it', () => {
  setLanguage(ENGLISH);

  expect(['UK', 'Holland', 'Italia', 'world'].map(regionNamed).map(inRegion)).toEqual([
    'in the United Kingdom',
    'in the Netherlands',
    'in Italy',
    undefined,
  ]);
});

test('days and figures follow the language', () => {
  expect([dayText('2026-09-04'), percent(0.525)]).toEqual(['4 septembre 2026', '52,5%']);
});
