import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CARDS } from '../../../src/games/mythos/cards/catalogue.ts';
import { titleOf } from '../../../src/games/mythos/decks/notation.ts';
import { readDecklist } from '../../../src/games/mythos/decks/read.ts';
import { decklistText } from '../../../src/games/mythos/decks/read-file.ts';
import { CODE, CONTENTS, EXPORT, OFFICIAL } from './lists.ts';

const clean = (name = 'Untitled deck') => ({ legal: true, deck: { name, ...CONTENTS }, problems: [], warnings: [] });
const withGaara = (line) => readDecklist(OFFICIAL.replace('2x Gaara - Sand Coffin (1-120/130)', line));
const at = (line, words) => expect.objectContaining({ line, message: expect.stringContaining(words) });

describe.each([
  ['official form', OFFICIAL],
  ['export', EXPORT],
  ['deck code', CODE],
])('the %s', (_, list) => {
  test.each([
    ['as written', (text) => text],
    ['with a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['with bare CRs', (text) => text.replaceAll('\n', '\r')],
    ['with blank lines and indents', (text) => `\n\n  ${text.replaceAll('\n', ' \n\n\t')}`],
    ['in lower case', (text) => text.toLowerCase()],
    ['in upper case', (text) => text.toUpperCase()],
    ['with tabs', (text) => text.replaceAll(' ', '\t')],
    ['with no-break and zero-width spaces', (text) => text.replaceAll(' ', '\u00a0').replaceAll('/', '/\u200b')],
    ['with long dashes', (text) => text.replaceAll('--', '—').replaceAll('-', '–')],
    ['with curly quotes', (text) => text.replace(/"(.*)"/, '“$1”').replaceAll("'", '’')],
    ['with accents', (text) => text.replaceAll('Hyuga', 'Hyūga').replace('Jirobo', 'Jiro\u0304bo\u0304')],
    ['in terminal colours', (text) => text.replaceAll(/^.+$/gm, '\x1b[1;32m$&\x1b[0m')],
    ['in a code fence', (text) => `\`\`\`\n${text}\n\`\`\``],
  ])('reads %s', (_, change) => {
    expect(readDecklist(change(list))).toEqual(clean());
  });

  test.each(['Sound Four', 'Gaara', 'Team 8', '<b>Décke</b> 🍥'])('takes the title %s', (title) => {
    expect(readDecklist(`${title}\n${list}`)).toEqual(clean(title));
  });
});

test.each([
  '2 Gaara - Sand Coffin (1-120/130)',
  '2X Gaara Sand Coffin ( 1 - 120 / 130 )',
  '2 × Gaara — Sand Coffin (1-120-130 V)',
  'x2 Gaara - Sand Coffin (1-120/130 A)',
  '2xGaara (1-120/130G)',
  '- 2x Gaara [1-120]',
  'Gaara - Sand Coffin (1-120/130) x2',
  'Gaara\tSand Coffin\t(1-120/130)\t2',
  '2x Gaara (120/130)',
  '2x 1-120',
  '2x Gaara - "Another printing: other words." (1-120/130 A)',
  '1x Gaara - Sand Coffin (1-120/130)\nGaara - Sand Coffin (1-120/130 A)',
  '2x Gaara - Sand Coffin',
  '2 gaara coffin',
  'Gaara Sand Coffin x2',
  '# Finishers\n2x Gaara (1-120/130)',
])('%j is two copies of 1-120', (line) => {
  expect(withGaara(line)).toEqual(clean());
});

test('every card can be found by its name and version alone', () => {
  for (const card of CARDS) {
    const { cards, missions } = readDecklist(`1x ${titleOf(card)}`).deck;
    expect([...cards, ...missions]).toEqual([card.id]);
  }
});

test('a list with no numbers reads, even with its Missions first', () => {
  const [cards, missions] = OFFICIAL.replace(/ \(.*\)/g, '').split('\n\n');
  expect(readDecklist(missions + cards)).toEqual(clean());
});

describe('Set 2', () => {
  test.each([
    ['2x Gaara - Giant Sand Burial (2-78-140 V)', '2-078'],
    ['2   GAARA Giant Sand Burial   (2-78/140 V-CHIBIV)', '2-078'],
    ['2   SASUKE UCHIHA I see the truth now.   (2-126/140 V-MV2)', '2-126'],
    ['2x Gaara - "Well, is that all?" (2-114/140 A)', '2-114'],
    ['2x gaara well is that all', '2-114'],
    ['2x Kiba Inuzuka - I got you now!! (120/140)', '2-120'],
    ['2x Manda - Battle of the Sannin', '2-146'],
    ['2x Tsunade (2-999/140)', '2-141'],
    ['Attachments: 2\n2x Kunai Knife (2-80/140)', '2-080'],
    ['2x Ramen', '2-081'],
    ['Ramen Ichiraku x2', '2-104'],
    ['SS-080-C--2', '2-080'],
    ['SS-111-SHINOBIV--1|SS-111-CHIBIV--1', '2-111'],
    ['SS-149-POPV--1|SS-000-L--1', '2-149'],
    ['SS-126-SPV--1|SS-126_2-MV--1', '2-126'],
    ['SS-998-L--2', '2-144'],
  ])('%j is two copies of %s', (line, id) => {
    const cards = CONTENTS.cards.map((card) => (card === '1-120' ? id : card));
    expect(withGaara(line)).toEqual({ ...clean(), deck: { ...clean().deck, cards } });
  });

  test.each(['High Priority Mission', 'High Priority Mission (2-MSS04-2)', '(2-MSS04)', 'SS-004_2-MMS--1'])(
    '%j is a different Mission from 1-M04',
    (line) => {
      const read = readDecklist(OFFICIAL.replace(/Set a Trap.*/, line));
      expect(read).toMatchObject({ legal: true, warnings: [], deck: { missions: ['1-M02', '1-M04', '2-M04'] } });
    },
  );

  test('M3.3: one number in two sets is two cards, and Attachments obey the limit', () => {
    expect(readDecklist(`${OFFICIAL}2x (2-120/140)`).legal).toBe(true);
    expect(withGaara('3x Kunai Knife').problems).toEqual([at(13, '3 copies of Kunai Knife (2-80/140)')]);
  });

  test('a name that is in both sets needs its version', () => {
    expect(withGaara('2x Manda').problems).toEqual([
      at(13, '(1-102/130) or Manda - Battle of the Sannin (2-146/140)?'),
    ]);
  });
});

describe('deck codes', () => {
  test('the last part may be a name', () => {
    expect(readDecklist(`${CODE}|My_Deck`)).toEqual(clean('My Deck'));
  });

  test.each(['133_2-MV', '000-L', '133-SECRET', '133-MYTHOS', '133-R ART', '133-RART'])('KS-%s is 1-133', (id) => {
    expect(readDecklist(CODE.replace('133-S', id))).toEqual(clean());
  });

  test('a mistyped MMS is not read as a Character', () => {
    const { deck, problems } = readDecklist(CODE.replace('008-MMS', '008-MSS'));
    expect(deck.cards).toEqual(CONTENTS.cards);
    expect(problems).toContainEqual(at(1, '“KS-008-MSS--1” is not'));
  });

  test('a code cut short is not read as a name', () => {
    expect(readDecklist(`${CODE}|KS-005-C`).problems).toEqual([at(1, '“KS-005-C” is not')]);
  });
});

describe('warnings', () => {
  test.each([
    ['2x Gara - Sand Cofin (1-120/130)', 'read by its number, as Gaara - Sand Coffin'],
    ['2x Gaara - Sand Shield (1-120/130)', 'Did you mean Gaara - Sand Shield (1-75/130)?'],
    ['Good luck!\n2x Gaara (1-120/130)', '“Good luck!” was not read as a card'],
  ])('%j leaves the deck legal', (line, words) => {
    expect(withGaara(line)).toEqual({ ...clean(), warnings: [at(13, words)] });
  });

  test.each(['Assassination', 'Gaara Sand Coffin', '2026 Regionals', 'Locals (4-1)', 'Locals (2-1)'])(
    'the title %s might have been a card',
    (title) => {
      expect(readDecklist(`${title}\n${OFFICIAL}`)).toEqual({ ...clean(title), warnings: [at(1, 'read as a title')] });
    },
  );

  test("an export's heading shows up lost lines", () => {
    expect(readDecklist(EXPORT.replace(/2x +GAARA.*\n/, '')).warnings).toEqual([at(1, 'says 30, but the list has 28')]);
  });
});

describe('problems', () => {
  test.each([
    ['2x Gara - Sand Cofin', 'Did you mean Gaara - Sand Coffin (1-120/130)?'],
    ['2x Naruto Rasengan', 'Fury of the Rasengan (1-108/130) or Naruto Uzumaki - Rasengan (1-133/130)?'],
    ['2x Gaara - Sand Coffin (1-210/130)', 'There is no card 1-210. Did you mean Gaara - Sand Coffin'],
    ['2x Gaara - Sand Coffin (9-120/140)', 'from Set 9, and this release has only Sets 1 and 2.'],
    ['2x Pikachu', 'No card is called “Pikachu”.'],
    ['2x Temari - Wind Scythe Jutsu (1-120/130)', 'Mend the name or the number. Did you mean Temari'],
    ['3x Gaara - Sand Coffin (1-120/130)', 'There are 3 copies of Gaara'],
  ])('%j is one problem, on its line', (line, words) => {
    expect(withGaara(line)).toMatchObject({ legal: false, problems: [at(13, words)] });
  });

  test.each(['0x', '-2x', '1.5x', '99999999999x'])('%s is not a quantity', (count) => {
    expect(withGaara(`${count} Gaara (1-120/130)`).problems).toEqual([at(13, 'A quantity'), at(null, 'has 28')]);
  });

  test('a second card on a line is not dropped', () => {
    expect(withGaara('2x Gaara (1-120/130), 2x Baki (1-81/130)').problems).toContainEqual(at(13, 'more than one card'));
  });

  test.each(['2x Pikachu', '2 Hiruzen Sarutobbi The Profesor'])('a first line of %j is no title', (line) => {
    expect(readDecklist(`${line}\n${OFFICIAL}`).problems).toEqual([at(1, 'No card is called')]);
  });

  test('R07: every printing of a number shares one limit', () => {
    const { legal, problems } = readDecklist(`${OFFICIAL}1x Naruto Uzumaki - "Believe it!" (1-108/130 A)`);
    expect(legal).toBe(false);
    expect(problems).toEqual([
      at(20, '3 copies of Naruto Uzumaki - Fury of the Rasengan (1-108/130) (lines 12 and 20)'),
    ]);
  });

  test('M3.1, M3.2: a deck has 30 cards or more', () => {
    expect(withGaara('1x Gaara (1-120/130)').problems).toEqual([at(null, 'at least 30 cards')]);
    expect(readDecklist(`${OFFICIAL}2x Baki (1-81/130)`).legal).toBe(true);
  });

  test('M3.7: a deck has exactly three Missions, all different', () => {
    expect(readDecklist(OFFICIAL.replace(/Set a Trap.*/, '')).problems).toEqual([at(null, 'this one has 2')]);
    expect(readDecklist(`${OFFICIAL}(1-MSS01)`).problems).toEqual([at(20, 'this one has 4')]);
    expect(readDecklist(OFFICIAL.replace(/Set a Trap.*/, 'Assassination')).problems).toEqual([
      at(19, 'more than once'),
    ]);
  });

  test('all are reported at once, in line order', () => {
    expect(readDecklist('Mine\n\n3x Baki (1-81/130)\r\n2x Mnda\nAsassination\n2x (1-999/130)').problems).toEqual([
      at(3, '3 copies'),
      at(4, 'Did you mean Manda'),
      at(5, 'Did you mean Assassination (1-MSS04)?'),
      at(6, 'no card 1-999'),
      at(null, 'this one has 7'),
      at(null, 'this one has 1'),
    ]);
  });

  test.each(['', ' \n', 'Just a title'])('%j has no cards', (text) => {
    expect(readDecklist(text).problems).toEqual([at(null, 'no cards')]);
  });

  test('the limit is 64 KB, counted in bytes', () => {
    expect(readDecklist(OFFICIAL.padEnd(65_536)).legal).toBe(true);
    expect(readDecklist(OFFICIAL.padEnd(65_537)).problems).toEqual([at(null, '64 KB')]);
    expect(readDecklist(OFFICIAL.padEnd(65_536, 'é')).problems).toEqual([at(null, '64 KB')]);
  });
});

test('no edit to a line makes its cards vanish without a word', () => {
  const list = `${OFFICIAL}2x Baki - Council Agent (1-81/130)`;
  const edit = fc.tuple(fc.integer({ min: OFFICIAL.length + 2, max: list.length }), fc.nat(6), fc.string());
  fc.assert(
    fc.property(edit, ([from, cut, typed]) => {
      const { deck, problems, warnings } = readDecklist(list.slice(0, from) + typed + list.slice(from + cut));
      expect(deck.cards.length + problems.length + warnings.length).toBeGreaterThan(30);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a file may be UTF-16, as Windows saves it, but not binary or oversized', async () => {
  expect(await decklistText(new Blob([Buffer.from(`\ufeff${OFFICIAL}`, 'utf16le')]))).toBe(OFFICIAL);
  await expect(decklistText(new Blob([new Uint8Array([80, 75, 3, 4, 0])]))).rejects.toThrow('not a text file');
  await expect(decklistText(new Blob([' '.repeat(65_537)]))).rejects.toThrow('64 KB');
});
