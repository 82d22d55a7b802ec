import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CARDS } from '../../../src/games/mythos/cards/catalogue.ts';
import { referenceOf, titleOf } from '../../../src/games/mythos/decks/notation.ts';
import { readDecklist, readPool } from '../../../src/games/mythos/decks/read.ts';
import { CODE, CONTENTS, OFFICIAL } from './lists.ts';

const GAARA = 'Gaara - Sand Coffin (1-120/130)';
const CLEAN = { legal: true, deck: { name: 'Untitled deck', ...CONTENTS }, problems: [], warnings: [] };
const withGaara = (line) => readDecklist(OFFICIAL.replace(`2x ${GAARA}`, line));
const at = (line, words) => expect.objectContaining({ line, message: expect.stringContaining(words) });
const idsIn = ({ deck }) => [...deck.cards, ...deck.missions];

test.each([
  `**2x** ${GAARA}`,
  `🔥 2x ${GAARA}`,
  `${GAARA}: 2`,
  `${GAARA} *2`,
  `${GAARA} (2)`,
  `${GAARA} - qté : 2`,
  `${GAARA}, 2 copie`,
  `2 exemplaires de ${GAARA}`,
  `two ${GAARA}`,
  `2️⃣ ${GAARA}`,
  `[02/01/2027, 18:22] Player: 2x ${GAARA}`,
  `02/01/2027, 18:22 - +33 6 12 34 56 78: 2x ${GAARA}`,
  `Ana — Aujourd’hui à 18:22\n2x ${GAARA} 18:23`,
  `> - [x] 2x [Gaara - Sand Coffin](https://cards.example/1-121) (1-120/130) (edited)`,
  `2x ${GAARA} // or 1 Temari`,
  '[18:22] Gaara x2: (1-120/130)',
  '2 Gaara - Sand Coffin (Set1 #120)',
  '2 Gaara - Sand Coffin (KS) 120',
  '2 Gaara #120',
  'Gaara Sand Coffin (120) x2',
  '2 - 1-120',
  '2,Gaara,Sand Coffin,1-120',
  'Gaara;Sand Coffin;1-120;2',
  'Gaara,120,KS,2',
  '2,Gaara,Sand Coffin,Rare,Sand Village',
  '| 2 | Gaara | KS-120-R |',
  'Deck: KS-120-R--2',
  '2x Gaara - Le Sarcophage (1-120/130)',
])('%j is two copies of 1-120', (line) => {
  expect(withGaara(line)).toEqual(CLEAN);
});

test.each([
  ['Sakura Haruno - Genin of Team 7', ['1-011']],
  ['Sakura Haruno - Genin of Team 7 2', ['1-011', '1-011']],
  ["Sakura Haruno - Genin de l'Équipe 7 (1-11/130)", ['1-011']],
  ['[18:22] 2x Kurenai Yuhi - Tree Bind: Death (1-35/130)', ['1-035', '1-035']],
  ['1,Akamaru,Ninja Hound,Common', ['1-027']],
  ['1x Manda (Set 2)', ['2-146']],
  ['1. Tonton (1-101/130)\n2. Ramen (2-81/140)', ['1-101', '2-081']],
  ['Set,Number,Qty\n2,80,1', ['2-080']],
  ['Carte;Version;Coût;Qté\nGaara;Sand Coffin;4;1,0\nAssassination;;;\nTotale;;;2', ['1-120', '1-M04']],
  ['#,Name\n1,Tonton\n2,Ramen\n3,Kunai Knife', ['1-101', '2-081', '2-080']],
  ['#,Name\n2,Tonton\n1,Ramen\n1,Kunai Knife', ['1-101', '1-101', '2-081', '2-080']],
  ['Name,Cost\n"Gaara - Well, is that all?",4', ['2-114']],
])('%j is %j', (text, ids) => {
  const reading = readPool(`Booster 1\n${text}`);
  expect([idsIn(reading), reading.problems, reading.warnings]).toEqual([ids, [], []]);
});

test.each([
  [`2x ${GAARA} 4`, '“4”'],
  [`${GAARA} 2€`, '“2€”'],
  [`${GAARA} cost 2`, '“2”'],
  [`${GAARA} twice`, '“twice”'],
  [`${GAARA} // x2`, '“2”'],
  [`2. ${GAARA}`, '“2”'],
  ['x2', '“x2”'],
  ['1-120, 1-120', '“1-120”'],
  ['Gaara (1-120-2)', '“2”'],
  ['2,Gaara,Sand Coffin,1-120,4,5', '“4, 5”'],
  ['2x Gaara - Sand Coffin (Set 2)', '“Set 2”'],
  ['Hiruzen Sarutobi - Third Hokage 2', '“2”'],
  [`${GAARA}, Baki - Council Agent`, 'more than one card'],
])('%j is a problem that names %s, and gives no card', (line, words) => {
  const { deck, problems } = withGaara(line);
  expect(problems).toContainEqual(at(13, words));
  expect(deck.cards).toHaveLength(28);
});

test.each([
  ['Name,ID,Anzahl\nGaara,1-120,2', '“2”'],
  ['Name,Qty\nTonton,', 'A quantity'],
  ['Name,Cost\nGaara - Well, is that all?,4', 'does not fit the header'],
])('the row in %j is a problem', (text, words) => {
  expect(readPool(text)).toMatchObject({ deck: { cards: [] }, problems: [at(2, words)] });
});

test.each([
  [`Ana: 2x ${GAARA}`, '“ana” was not understood'],
  [`2x ${GAARA} 4,50 €`, '“4,50 €” was not understood'],
  [`~~1x~~ 2x ${GAARA}`, '“1x” is struck out'],
  [`~2x Baki (1-81/130)~\n2x ${GAARA}`, 'is struck out'],
  [`# 2x Baki (1-81/130)\n2x ${GAARA}`, 'is a comment'],
  [`// 2 Tonton\n2x ${GAARA}`, 'is a comment'],
  [`Went 2-1 with it\n2x ${GAARA}`, 'was not read as a card'],
  [`Personnages : 28\n2x ${GAARA}`, 'says 28, but the list has 30'],
])('%j leaves the deck as it is, with a warning', (line, words) => {
  expect(withGaara(line)).toEqual({ ...CLEAN, warnings: [at(13, words)] });
});

test('numbers that do not count the lines are not taken for numbering', () => {
  expect(readPool('1) Tonton\n1) Ramen\n2) Kunai Knife').problems).toEqual([at(3, '“2”')]);
});

test('a column that we do not know is named', () => {
  expect(readPool('Card,Qty,Owned\nTonton,1,5')).toMatchObject({
    deck: { cards: ['1-101'] },
    warnings: [at(1, '“Owned” was not read')],
  });
});

test('a French Mission is not taken for the Attachment that its name contains', () => {
  expect(readPool('Ramener (1-MSS05)')).toMatchObject({ deck: { missions: ['1-M05'] }, problems: [] });
});

test('a link is found in a sentence and in Markdown', () => {
  const link = `https://table.example/decks/shared?deck=${encodeURIComponent(`${CODE}|Mine`)}`;
  for (const text of [`Try ${link}.`, `[my deck](${link})`, `**${link}**`, `Deck: <${link}>`]) {
    expect(readDecklist(text)).toMatchObject({ legal: true, deck: { name: 'Mine', ...CONTENTS } });
  }
});

describe('a sideboard', () => {
  const SPARE = '2x Baki (1-81/130)\nTonton';
  const [cards, missions] = OFFICIAL.split('\n\n');

  test.each([
    'Sideboard',
    '**Maybeboard (3)**',
    '// Side deck',
    '## Réserve',
    'Riserva: 3',
    'Sideboard ideas',
    '## My sideboard',
    '// Sideboard (3/15)',
    'Sideboard 3/15',
    'Cartes de réserve',
    '## Possible cuts',
    '[18:22] Sideboard:',
  ])('under %j is left out, and said to be', (heading) => {
    const warnings = [at(21, '3 cards from here to line 22 were left out')];
    expect(readDecklist(`${OFFICIAL}${heading}\n${SPARE}`)).toEqual({ ...CLEAN, warnings });
  });

  test.each([
    `Sideboard\n${SPARE}\nMain deck\n${OFFICIAL}`,
    `${cards}\nSideboard\nCharacters\n${SPARE}\nMissions\n${missions}`,
    `${OFFICIAL}Sideboard\n${SPARE}\nMissions\nSabotage`,
    `Sideboard 2x Baki (1-81/130)\n${OFFICIAL}`,
    `SB: 2x Baki (1-81/130)\n${OFFICIAL}`,
    `${OFFICIAL}Name,Qty,Board\nTonton,2,side`,
  ])('ends where the deck goes on: case %#', (text) => {
    expect(readDecklist(text)).toMatchObject({ ...CLEAN, warnings: [at(expect.any(Number), 'left out')] });
  });

  test('of one line names no other', () => {
    const { warnings } = readDecklist(`${OFFICIAL}Sideboard\n2x Baki (1-81/130)`);
    expect(warnings).toEqual([at(21, '2 cards on this line were left out')]);
  });

  test('is part of a pool', () => {
    expect(readPool(`Sideboard\n${SPARE}`).deck.cards).toEqual(['1-081', '1-081', '1-101']);
  });
});

test('the limit is 1,000 lines that are not blank', () => {
  expect(readPool('1x 1-120\n\n'.repeat(1000)).deck.cards).toHaveLength(1000);
  expect(readPool('1x 1-120\n'.repeat(1001)).problems).toEqual([at(null, '1000 lines')]);
});

describe('a clean list, decorated at random,', () => {
  const rows = fc.uniqueArray(fc.record({ card: fc.constantFrom(...CARDS), count: fc.integer({ min: 1, max: 4 }) }), {
    minLength: 1,
    maxLength: 5,
    selector: ({ card }) => card.id,
  });
  const digits = ({ id }) => id.replace(/^\d-/, '');
  const namings = fc.constantFrom(
    (card) => `${titleOf(card)} (${referenceOf(card)})`,
    (card) => `${titleOf(card).toUpperCase()} [${card.id}]`,
    (card) => `${referenceOf(card)} ${titleOf(card)}`,
    (card) => `${titleOf(card)} (Set${card.id[0]} #${digits(card)})`,
    (card) => `${titleOf(card)} (${card.id[0] === '1' ? 'KS' : 'SS'}) ${digits(card)}`,
    (card) => card.id,
  );
  const countings = fc.constantFrom(
    ...['Nx @', 'N @', 'xN @', 'N × @', '**Nx** @', '`Nx` @', 'N - @', '(N) @', 'N\t@', 'N copies of @'],
    ...['@ xN', '@ *N', '@: N', '@ (N)', '@ - N', '@\tN', '@, N ex.', '@ qtà N', 'Nx **@**'],
  );
  const wrappings = fc.constantFrom(
    ...['@', '- @', '* @', '•\t@', '> @', '#. @', '🔥 @', '@ ✅', '**@**', '_@_', '- [ ] @', '||@||', '@ (modifié)'],
    ...['[02/01/2027, 18:22] Ana: @', '[6:22 PM] <ana_99> @', '2/1/27, 18:22 - Zoë: @', 'Ana, [02.01.2027 18:22]\n@'],
  );
  const frames = fc.constantFrom('@', '```text\n@\n```', '\ufeff## My deck\n\n@\n', 'Deck\n---\n@');
  const filled = (form, text) => form.replace('@', () => text);
  const lists = fc.record({ rows, naming: namings, counting: countings, wrapping: wrappings, frame: frames });
  const linesOf = ({ rows, naming, counting, wrapping }) =>
    rows.map(({ card, count }, nth) =>
      filled(wrapping.replace('#', nth + 1), filled(counting.replace('N', count), naming(card))),
    );
  const idsOf = (rows) => rows.flatMap(({ card, count }) => Array(count).fill(card.id)).sort();
  const findingsIn = ({ problems, warnings }) => [...problems, ...warnings];

  test('gives the same cards, with nothing to report', () => {
    const isRead = (list, ending) => {
      const text = filled(list.frame, linesOf(list).join('\n')).replaceAll('\n', ending);
      const reading = readPool(text);
      expect([idsIn(reading).sort(), findingsIn(reading)], text).toEqual([idsOf(list.rows), []]);
    };
    fc.assert(fc.property(lists, fc.constantFrom('\n', '\r\n', '\n\n'), isRead), { seed: 1, numRuns: 600 });
  });

  test('gives the same cards as a table, in any order of columns', () => {
    const COLUMNS = [
      { headings: ['Qty', 'Quantité', 'Quantità'], cell: ({ count }) => `${count}` },
      { headings: ['Name', 'Nom', 'Carta'], cell: ({ card }) => card.name },
      { headings: ['Version', 'Titre', 'Versione'], cell: ({ card }) => card.version ?? '' },
      { headings: ['Number', 'N°', 'Codice'], cell: ({ card }) => referenceOf(card) },
    ];
    const COST = { headings: ['Cost', 'Coût', 'Costo'], cell: ({ card }) => `${card.cost ?? ''}` };
    const tables = fc.constantFrom(undefined, 0, 1, 2).chain((language) => {
      const all = language === undefined ? COLUMNS : [...COLUMNS, COST];
      const columns = fc.shuffledSubarray(all, { minLength: all.length });
      return fc.record({ rows, columns, language: fc.constant(language), separator: fc.constantFrom(...',;\t|') });
    });
    const isRead = ({ rows, columns, language, separator }) => {
      const quoted = (cell) => (/[,"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
      const row = (cells) => (separator === '|' ? `| ${cells.join(' | ')} |` : cells.map(quoted).join(separator));
      const header = language === undefined ? [] : [columns.map(({ headings }) => headings[language])];
      const text = [...header, ...rows.map((each) => columns.map(({ cell }) => cell(each)))].map(row).join('\n');
      const reading = readPool(text);
      expect([idsIn(reading).sort(), findingsIn(reading)], text).toEqual([idsOf(rows), []]);
    };
    fc.assert(fc.property(tables, isRead), { seed: 2, numRuns: 400 });
  });

  test('and then given a number or a word too many, gives the same cards or names the line', () => {
    const noise = fc.constantFrom(
      '3',
      '(5)',
      'x6',
      '12',
      '2-1',
      '4€',
      'v2',
      '#3',
      '1/2',
      'twice',
      'Baki',
      '~~',

      '"',
    );
    const isAccountedFor = (list, extra, place) => {
      const [last, ...others] = linesOf(list).join('\n').split('\n').reverse();
      const words = last.split(' ');
      const text = [...others.reverse(), words.toSpliced(place % (words.length + 1), 0, extra).join(' ')].join('\n');
      const reading = readPool(text);
      if (findingsIn(reading).some(({ line }) => line === others.length + 1)) return;
      expect(idsIn(reading).sort(), text).toEqual(idsOf(list.rows));
    };
    fc.assert(fc.property(lists, noise, fc.nat(), isAccountedFor), { seed: 3, numRuns: 800 });
  });
});
