import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkDeck, copiesAllowed } from '../../../src/games/mythos/decks/check.ts';
import { dayNamed } from '../../../src/games/mythos/decks/dates.ts';
import { readLegality } from '../../../src/games/mythos/decks/legality-file.ts';
import { readDecklist } from '../../../src/games/mythos/decks/read.ts';
import { regionNamed } from '../../../src/games/mythos/decks/regions.ts';
import { CONTENTS, OFFICIAL } from './lists.ts';

const KUNAI = '2-080';
const withKunai = { ...CONTENTS, cards: [...CONTENTS.cards, KUNAI] };
const rulesOf = (findings) => findings.map(({ rule }) => rule);
const said = (words) => expect.objectContaining({ message: expect.stringContaining(words) });
const at = (region, date, more = {}) => checkDeck(withKunai, { format: 'constructed', region, date, ...more });
const file = (text) => ({ legality: readLegality(`version: 1\n${text}`) });

describe('formats', () => {
  test('Y5: a third copy in another printing is illegal in Constructed, and legal in Sealed if all were opened', () => {
    const list = `${OFFICIAL}1x Gaara - Sand Coffin (1-120/130 A)`;
    const pool = [...CONTENTS.cards, ...CONTENTS.missions];
    expect(readDecklist(list).problems).toMatchObject([{ line: 20, rule: 'M3.3', card: '1-120' }]);
    expect(readDecklist(list, { format: 'sealed', pool: [...pool, '1-120'] })).toMatchObject({
      legal: true,
      warnings: [],
    });
    expect(readDecklist(list, { format: 'sealed', pool }).problems).toEqual([said('3 copies of Gaara')]);
  });

  test.each([
    ['constructed', 29, 3, ['M3.1', 'M3.3', 'M3.7']],
    ['sealed', 30, 3, []],
    ['sealed', 29, 4, ['E10.1', 'E10.1']],
    ['draft', 20, 4, []],
    ['draft', 36, 4, []],
    ['draft', 19, 3, ['E11.2', 'E11.2']],
  ])('%s with %i of one card and %i of one Mission breaks %j', (format, cards, missions, broken) => {
    const deck = { cards: Array(cards).fill('1-001'), missions: Array(missions).fill('1-M01') };
    expect(rulesOf(checkDeck(deck, { format }).problems).sort()).toEqual(broken);
  });

  test('Missions come from the pool too, and without a pool the check says what it left out', () => {
    expect(checkDeck(CONTENTS, { format: 'sealed', pool: CONTENTS.cards }).problems).toHaveLength(3);
    expect(checkDeck(CONTENTS, { format: 'sealed' }).warnings).toEqual([said('not checked against a pool')]);
  });

  test('a list cannot talk its way out of Constructed', () => {
    const list = `Format: Sealed\n${OFFICIAL}1x 1-120`;
    expect(readDecklist(list)).toMatchObject({ legal: false, statedFormat: 'sealed' });
    expect(readDecklist(list, {}).legal).toBe(true);
  });
});

describe('release dates', () => {
  test.each(['Europe', 'eu', 'the U.K.', 'Deutschland', 'FR'])(
    'Y6: Set 2 is legal in %s from 4 September',
    (region) => {
      expect(at(region, '2026-09-03').problems).toMatchObject([{ card: KUNAI, rule: 'E9.1' }]);
      expect(at(region, '2026-09-04').legal).toBe(true);
    },
  );

  test('Y6: a listed second-wave card is illegal on 28 September, in doubt later, and legal from its date', () => {
    const listed = file('secondWave: { cards: [2-080] }');
    expect(at('Europe', '2026-09-28', listed)).toMatchObject({ problems: [{ rule: 'E9.3' }], warnings: [] });
    expect(at('Europe', '2027-01-01', listed)).toMatchObject({ legal: true, warnings: [said('Set 2’s second wave')] });
    const dated = file('secondWave: { cards: [2-080], released: { EU: 16 Oct 2026 } }');
    expect(at('Italy', '2026-10-15', dated).problems).toEqual([said('in Italy until 16 October 2026')]);
    expect(at('Italy', '2026-10-16', dated)).toEqual({ legal: true, problems: [], warnings: [] });
  });

  test('a second wave with no date is still no earlier than its set', () => {
    const late = file('secondWave: { cards: [2-080] }\nsets: { 2: { Asia: 2026-12-01 } }');
    expect(at('Japan', '2026-11-30', late).problems).toEqual([said('not out before 1 December 2026')]);
  });

  test('E9.6: until November, any Set 2 card may be of the unlisted second wave', () => {
    expect(at('Europe', '2026-10-31').warnings).toEqual([said('second wave')]);
    expect(at('Europe', '2026-11-01').warnings).toEqual([]);
    expect(checkDeck(CONTENTS, { format: 'constructed', region: 'Europe', date: '2026-10-31' }).warnings).toEqual([]);
  });

  test.each(['North America', 'Japan', 'Atlantis', undefined])('an unknown date, as in %s, is a warning', (region) => {
    expect(at(region, '2026-12-01')).toMatchObject({ legal: true, warnings: [said('Set 2')] });
    expect(at(region, '2026-09-03').legal).toBe(true);
  });

  test('Set 1 has one date everywhere, and casual games skip dates and bans', () => {
    expect(at('Japan', '2026-03-12').problems).toHaveLength(15 + 3);
    const banned = file('bans: { card: 1-120, from: 2020-01-01 }');
    expect(at(undefined, undefined, banned)).toEqual({ legal: true, problems: [], warnings: [] });
    expect(at('Europe', undefined, banned).problems).toContainEqual(said('banned'));
  });

  test("a country's date beats its continent's, and a card's beats its set's", () => {
    const dates = file(
      'sets: { 2: { Asia: 2026-12-01, Japan: 2026-11-20 } }\ncards: { Kunai Knife: { EU: 2026-08-01 } }',
    );
    const regions = ['JP', 'China', 'Spain'];
    expect(regions.map((region) => at(region, '2026-11-25', dates).legal)).toEqual([true, false, true]);
    expect(regions.map((region) => at(region, '2026-08-01', dates).legal)).toEqual([false, false, true]);
  });
});

describe('a legality file', () => {
  test('a ban holds from its day until it is lifted, in its formats and regions', () => {
    const ban = file(
      'bans:\n- card: Gaara - Sand Coffin\n  from: 2027-01-01\n  lifted: 2027-02-01\n  formats: Constructed\n  regions: [EU]',
    );
    const days = ['2026-12-31', '2027-01-01', '2027-01-31', '2027-02-01'];
    expect(days.map((date) => at('France', date, ban).legal)).toEqual([true, false, false, true]);
    expect(at('Japan', days[1], ban).legal).toBe(true);
    expect(at('France', days[1], { ...ban, format: 'sealed' }).legal).toBe(true);
    const allowed = (id) => copiesAllowed(id, { format: 'constructed', region: 'France', date: days[1], ...ban });
    expect(['1-120', '1-121', '1-M01'].map(allowed)).toEqual([0, 2, 1]);
  });

  test("a changed figure is not passed off as the publisher's rule", () => {
    const { problems } = checkDeck(CONTENTS, {
      format: 'constructed',
      ...file('formats: { constructed: { cards: 40 } }'),
    });
    expect(problems).toMatchObject([{ rule: 'Local rule', message: expect.stringContaining('at least 40') }]);
  });

  test('spelling, line endings and JSON make no difference', () => {
    const clean = readLegality('version: 1\nsecondWave:\n  cards: [2-080]\n  notBefore: 2026-10-16\n');
    expect(
      readLegality('Version: 1\r\n\r\nSecond wave:\r\n  Cards: 2-80\r\n  not_before: 16/10/2026\r\nbans:'),
    ).toEqual(clean);
    expect(readLegality('{"version":1,"secondWave":{"cards":["2-080"],"notBefore":"Oct 16, 2026"}}')).toEqual(clean);
  });

  test.each([
    ['', 'version: 1'],
    ['version: 2', 'version: 1'],
    ['version: 1\nband: []', '“band” is not a field'],
    ['version: 1\nsets:\n  2:\n    Europe: 04/09/2026', 'Line 4, sets.2.Europe: “04/09/2026” is ambiguous'],
    ['version: 1\nsets: { 2: { EU: 2026-09-04, Europe: 2026-09-05 } }', 'Europe is here twice'],
    ['version: 1\nsets: { 3: { EU: 2027-01-01 } }', 'Sets 1 and 2'],
    ['version: 1\nbans:\n- card: Gaara\n  from: 2027-01-01', 'Line 3, bans.1.card: More than one card'],
    ['version: 1\nbans:\n- card: 1-120', 'bans.1.from: This is missing'],
    ['version: 1\nbans: { card: 1-120, from: 2027-01-02, lifted: 2027-01-01 }', 'before it is lifted'],
    ['version: 1\nformats: { draft: { missions: 1 } }', 'from 2 to 10'],
    ['version: 1\nsets: [', 'not YAML or JSON'],
    [`version: 1\n${'#'.repeat(70_000)}`, '64 KB'],
  ])('fault %# is refused with its cause', (text, cause) => {
    expect(() => readLegality(text)).toThrow(cause);
  });

  test("the manual's example reads", () => {
    const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/legality.md', 'utf8'));
    expect(readLegality(example).bans).toHaveLength(1);
  });
});

describe('typed dates and regions', () => {
  test.each([
    '2026-09-04',
    ' 2026/9/4 ',
    '20260904',
    '2026-09-04T23:30:00Z',
    '4 September 2026',
    'Friday, 4th of Sept. 2026',
    'SEP 4, 2026 10:00',
    '04-Sep-2026',
    '4 septembre 2026',
  ])('%j is 4 September', (typed) => expect(dayNamed(typed)).toBe('2026-09-04'));

  test('numbers alone will do when they can be read only one way', () => {
    const days = ['28/09/2026', '9/28/2026', '28.9.2026', '9/9/2026'].map(dayNamed);
    expect(days).toEqual(['2026-09-28', '2026-09-28', '2026-09-28', '2026-09-09']);
  });

  test.each([
    ['04/09/2026', '4 September 2026 or 9 April 2026'],
    ['4 Sep 26', 'four digits'],
    ['2026-02-30', 'not a day'],
    ['2026-13-01', 'not a day'],
    ['October 2026', 'not a date'],
  ])('%j is refused', (typed, cause) => expect(() => dayNamed(typed)).toThrow(cause));

  test('a region has one spelling, and a slip is not taken for a new place', () => {
    const names = ['north_america', 'NA', 'U.S.A.', 'españa', 'latin america'].map(regionNamed);
    expect(names).toEqual(['North America', 'North America', 'United States', 'Spain', 'Latin America']);
    expect(() => regionNamed('Eurpoe')).toThrow('Did you mean Europe?');
  });
});
