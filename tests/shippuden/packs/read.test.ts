import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { boxOf, cardOf } from '../../../src/games/shippuden/cards/box.ts';
import { BUILT_IN } from '../../../src/games/shippuden/cards/built-in.ts';
import type { Pack } from '../../../src/games/shippuden/cards/card.ts';
import { builtInOf, unvouched } from '../../../src/games/shippuden/packs/provenance.ts';
import { readPack, readPackFile } from '../../../src/games/shippuden/packs/read.ts';
import { packSchema } from '../../../src/games/shippuden/packs/schema.ts';
import { boxAsPack } from '../../../src/games/shippuden/packs/write.ts';

const EXAMPLE = readFileSync('examples/river-country.yaml', 'utf8');

function packIn(text: string) {
  const { pack, problems } = readPack(text);
  expect(problems).toEqual([]);
  return pack as Pack;
}

const fileOf = (cards: string[], top = '') =>
  `format: 1\nname: Test\n${top}\ncards:\n${cards.map((card) => `  - {${card}}\n`).join('')}`;
const cardsIn = (cards: string[], top = '') => packIn(fileOf(cards, top)).cards;
const problemsIn = (text: string) => readPack(text).problems.map(({ field, code }) => `${field} ${code}`);

describe('a pack as people write it', () => {
  test('the example adds seven designs, and its normal form passes the schema and the reader unchanged', () => {
    const pack = packIn(EXAMPLE);
    expect(boxOf({ packs: [pack] }).cards).toHaveLength(BUILT_IN.length + 7);
    expect(packSchema.parse(structuredClone(pack))).toEqual(pack);
    expect(packIn(JSON.stringify(pack))).toEqual(pack);
  });

  test.each([
    ['JSON with tabs', JSON.stringify(parse(EXAMPLE), null, '\t')],
    ['CRLF and a byte order mark', `\ufeff${EXAMPLE.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${EXAMPLE}`, 'utf16le')],
    ['spaces pasted from a web page', EXAMPLE.replaceAll(' ', '\u00a0')],
    ['full-width letters', EXAMPLE.replace('Ally', 'Ａｌｌｙ')],
    ['numbers as text', EXAMPLE.replace(/: (\d+)/g, ': "$1"')],
    ['other case', EXAMPLE.replace(/type: \w+|do: \w+|of: \w+|cost:/g, (words) => words.toUpperCase())],
    ['spaced words', EXAMPLE.replace('lineUp', 'Line-Up').replace('groupAttack', 'group attack')],
    ['yes for true, and empty fields', EXAMPLE.replaceAll('true', 'Yes').replace('vp: 5', 'vp: 5\n    defense:')],
    ['lists without brackets', EXAMPLE.replace(/points: \[(.*)\]/, 'points: $1')],
  ])('%s reads the same', async (_, contents) => {
    expect(await readPackFile(new Blob([contents]))).toEqual(readPack(EXAMPLE));
  });

  test('anchors and merge keys share parts', () => {
    const { cards } = packIn(
      'format: 1\nname: A\ncards:\n- &one {name: One, type: Ally, cost: 2}\n- {<<: *one, name: Two}',
    );
    expect(cards[1]).toEqual({ id: 'two', name: 'Two', kind: 'main', type: 'Ally', cost: 2 });
  });

  test('names stay text, and make ids in any script', () => {
    const names = ['007', 'No', 'Chōji’s Snack', '螺旋丸', '<b>Hi</b>', 'constructor'];
    const cards = cardsIn(names.map((name) => `name: ${name}, type: Ally, cost: 1`));
    expect(cards.map(({ name }) => name)).toEqual(names);
    expect(cards.map(({ id }) => id)).toEqual(['007', 'no', 'chojis-snack', '螺旋丸', 'b-hi-b', 'constructor']);
  });

  test('a name replaces the built-in card of the same kind, and stands beside one of another kind', () => {
    const cards = cardsIn([
      'name: Kakashi, type: Ally, cost: 6',
      'name: Kakashi, type: Character',
      'name: Substitution Jutsu, type: Technique, cost: 3',
      'name: Nagato, type: Enemy, cost: 5',
      'id: Danzo, name: Other, type: Ally, cost: 1',
    ]);
    expect(cards.map(({ id }) => id)).toEqual(['kakashi', 'character-kakashi', 'substitution', 'main-nagato', 'danzo']);
  });

  test('a changed Kick keeps its kind, type and copies', () => {
    expect(cardsIn(['name: Kick, cost: 2'])).toEqual([
      { id: 'kick', name: 'Kick', kind: 'stack', type: 'Technique', cost: 2, copies: 16 },
    ]);
  });

  test('free text is played, or on a card that stays in play, used once a turn', () => {
    const steps = [{ do: 'manual', text: 'Sing.' }];
    const [ally, ...lasting] = cardsIn([
      'name: A, type: Ally, cost: 1, text: Sing., play: {do: power, amount: 1}',
      'name: B, type: Location, cost: 1, text: Sing.',
      'name: C, type: Character, text: Sing.',
    ]);
    expect(ally?.play).toEqual([{ do: 'power', amount: 1 }, ...steps]);
    expect(lasting.map(({ ongoing }) => ongoing)).toEqual([{ steps }, { steps }]);
  });
});

describe('S15.2', () => {
  test('a Hero is an Ally in DC and a Character in the Lord of the Rings', () => {
    expect(cardsIn(['name: A, type: Hero, cost: 1'], 'terms: dc')).toMatchObject([{ kind: 'main', type: 'Ally' }]);
    expect(cardsIn(['name: A, type: hero'], 'terms: LotR')).toEqual([
      { id: 'character-a', name: 'A', kind: 'character' },
    ]);
    expect(problemsIn(fileOf(['name: A, type: Hero, cost: 1']))).toEqual(['type foreignTerm']);
  });

  test('terms translate in effects and fields too', () => {
    const dc =
      'name: A, type: Super-Villain, level: 2, cost: 9, First Appearance Attack: {do: discard, of: [Villain, Super Power]}';
    expect(cardsIn([dc], 'terms: dc')).toMatchObject([
      { kind: 'archenemy', groupAttack: [{ of: { is: ['Enemy', 'Technique'] } }] },
    ]);
    const lotr =
      'name: A, type: Artifact, cost: 2, play: [{do: gain, from: Path, of: Maneuver}, {do: gain, from: Corruption}]';
    expect(cardsIn([lotr, 'name: Valor, cost: 3'], 'terms: lotr')).toMatchObject([
      { type: 'Equipment', play: [{ from: 'lineUp', of: { is: ['Technique'] } }, { from: 'weakness' }] },
      { id: 'kick', name: 'Valor' },
    ]);
  });
});

describe('the exported box', () => {
  const pack = packIn(boxAsPack());

  test('reads back as the built-in cards', () => {
    expect(pack.cards).toEqual(BUILT_IN.map(unvouched));
    expect(boxOf({ packs: [pack] }).mainDeck.toSorted()).toEqual(boxOf({ packs: [] }).mainDeck.toSorted());
  });

  test('a card shows as published only while it is unchanged', () => {
    const changed = { ...pack, cards: pack.cards.map((card) => ({ ...card, ...(card.id === 'nagato' && { vp: 7 }) })) };
    expect(builtInOf(cardOf({ packs: [pack] }, 'nagato'))?.provenance).toBe('published');
    expect(builtInOf(cardOf({ packs: [changed] }, 'nagato'))).toBeUndefined();
    expect(packSchema.safeParse({ ...pack, cards: [{ ...pack.cards[0], provenance: 'published' }] }).success).toBe(
      false,
    );
  });
});

describe('a bad pack', () => {
  test('gets every fault, with its line, card and field', () => {
    const text = EXAMPLE.replace('cost: 3', 'cots: 3')
      .replace('of: Equipment', 'of: Gadget')
      .replace('plus: 2', 'plus: two')
      .replace('level: 2', 'level: 1');
    const lineOf = (words: string) => text.split('\n').findIndex((line) => line.includes(words)) + 1;
    const { pack, problems } = readPack(text);
    expect(pack).toBeUndefined();
    expect(problems).toMatchObject([
      { line: lineOf('cots'), card: 'Ferry Guard', field: 'cots', message: expect.stringContaining('“cost”') },
      { line: lineOf('Gadget'), card: 'Toll Bandit', field: 'play[2].steps[1].of.is[1]', code: 'unknownWord' },
      {
        line: lineOf('two'),
        card: 'Rising Current',
        field: 'play[1].amount.plus',
        message: 'This must be a whole number, not “two”.',
      },
      { line: lineOf('groupAttack'), card: 'The Drowned Lord', field: 'groupAttack', code: 'firstArchenemy' },
    ]);
  });

  const ally = 'type: Ally, cost: 1';
  const repeat = (cost: number, step: string) =>
    `${ally}, abilities: {cost: ${cost}, repeatable: true, steps: {${step}}}`;
  test.each([
    [repeat(0, 'do: power, amount: 1'), 'abilities[1].cost freeRepeat'],
    [repeat(2, 'do: chakra, amount: 1'), 'abilities[1].steps[1] feedsItself'],
    [repeat(1, 'do: manual, text: Sing.'), 'abilities[1].steps[1] feedsItself'],
    [repeat(1, 'do: discard, from: locations'), 'abilities[1].steps[1].from replaysLocation'],
    ['type: Location, cost: 1, play: [{do: discard, from: locations}, {do: recover}]', 'play[1].from replaysLocation'],
    [`${ally}, play: {do: attack, steps: {do: attack, steps: {do: discard}}}`, 'play[1].steps[1] misplaced'],
    [
      `${ally}, defense: {steps: {do: choose, options: [[], {do: borrow}]}}`,
      'defense.steps[1].options[2][1] misplaced',
    ],
    [`${ally}, defense: {steps: {do: draw, amount: {per: played}}}`, 'defense.steps[1].amount outOfTurnCount'],
    ['type: Archenemy, level: 2, cost: 9, groupAttack: {do: power, amount: 1}', 'groupAttack[1] misplaced'],
    [`${ally}, endOfTurn: {do: doubleChakra}`, 'endOfTurn[1] misplaced'],
    [`${ally}, endOfTurn: {do: recover}`, 'endOfTurn[1].to handAtEnd'],
    ['type: Location, cost: 1, endOfTurn: {do: discard}', 'endOfTurn locationEnd'],
    [`${ally}, play: {do: destroy, from: [hand, deck]}`, 'play[1].from blindMixed'],
    [`${ally}, play: {do: gain, from: mainDeck, of: Ally}`, 'play[1].of filterIgnored'],
    [`${ally}, play: {do: power, amount: {per: level, of: Ally}}`, 'play[1].amount.of filterIgnored'],
    [`${ally}, play: {do: recover, of: {minCost: 3, maxCost: 2}}`, 'play[1].of noCardFits'],
    [`${ally}, play: {do: discard, from: deck, random: true}`, 'play[1].random randomZone'],
    [`${ally}, play: {do: gain, from: archenemy, amount: 2}`, 'play[1].amount oneArchenemy'],
    [`${ally}, play: {do: reveal, steps: [], otherwise: {do: discard}}`, 'play[1].otherwise nothingTested'],
    [`${ally}, play: {do: explode}`, 'play[1].do unknownWord'],
    [`${ally}, play: {do: power}`, 'play[1].amount missing'],
    [`${ally}, play: {do: draw, amount: 21}`, 'play[1].amount outOfRange'],
    [`${ally}, play: +2 Power`, 'play[1] wrongShape'],
    [`${ally}, vp: {per: hand}`, 'vp.per vpCount'],
    [`${ally}, positiveAttack: true`, 'positiveAttack nothingToStop'],
    [`${ally}, ongoing: {steps: {do: discard}}`, 'ongoing ongoingOnly'],
    [`${ally}, level: 2`, 'level notForKind'],
    [`${ally}, Cost: 2`, 'cost givenTwice'],
    [`${ally}, provenance: published`, 'provenance unknownField'],
    [`${ally}, __proto__: {vp: 3}`, '__proto__ unknownField'],
    [`${ally}, id: kick`, 'type basicChanged'],
    ['id: punch, copies: 3', 'copies basicChanged'],
    ['type: Starter, cost: 0', 'type notBasic'],
    ['type: Ally', 'cost missing'],
    ['type: Archenemy, cost: 9', 'level missing'],
    ['type: Character, cost: 3', 'cost notForKind'],
    ['type: Character, points: [Ally]', 'points outOfRange'],
  ])('%s', (card, problem) => {
    expect(problemsIn(fileOf([`name: A, ${card}`]))).toEqual([problem]);
  });

  const bomb = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &k${n + 1} [${`*k${n},`.repeat(9)}]`).join('\n');
  const wordy = (n: number) => `name: C${n}, ${ally}, text: ${'a'.repeat(290)}`;
  test.each([
    ['nothing', '# soon\n', 'empty'],
    ['a list', '- 1', 'wrongShape'],
    ['broken syntax', 'name: [', 'syntax'],
    ['two documents', `${EXAMPLE}---\n${EXAMPLE}`, 'syntax'],
    ['a tag for code', 'name: !!js/function "f() {}"', 'syntax'],
    ['an alias of nothing', 'name: *gone', 'syntax'],
    ['a newer format', 'format: 2\nsets: []', 'newerFormat'],
    ['unknown terms', fileOf([`name: A, ${ally}`], 'terms: marvel'), 'unknownWord'],
    ['one id twice', fileOf([`name: A, ${ally}`, `name: a, ${ally}`]), 'sameId'],
    ['aliases that unfold vastly', `k0: &k0 [a]\n${bomb}`, 'tooManyAliases'],
    ['an alias of itself', 'cards: &all [*all]', 'tooDeep'],
    ['deep nesting', `cards: ${'['.repeat(5000)}${']'.repeat(5000)}`, 'tooDeep'],
    ['too much to store', fileOf(Array.from({ length: 150 }, (_, n) => wordy(n))), 'tooMuch'],
    ['too large a file', '#'.repeat(128 * 1024 + 1), 'tooLarge'],
    ['a picture', new Uint8Array([137, 80, 78, 71, 0]), 'notText'],
    ['Windows-1252', Buffer.from('name: Café', 'latin1'), 'notUtf8'],
  ])('%s is refused', async (_, contents, code) => {
    expect((await readPackFile(new Blob([contents]))).problems).toMatchObject([{ code }]);
  });
});
