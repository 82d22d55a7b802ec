import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { findRule } from '../../src/games/rulebooks.ts';
import { explain } from '../../src/judge/explanation.ts';
import { linkTo, readLink } from '../../src/judge/link.ts';
import {
  loadNotatedGame,
  readPositionFile,
  readPositionText,
  readScenario,
  writeScenario,
} from '../../src/judge/position-file.ts';
import { DEALS, playGame } from './real-games.ts';

const mythos = (body) => `game: mythos\nround: 2\nmissions: [1-M06, 1-M07]\n${body}`;
const shippuden = (body, hand = 'Punch') =>
  `game: shippuden\nP1: {character: Naruto, hand: [${hand}]}\nP2: Jiraiya\n${body}`;
const refusal = (text) =>
  readScenario(text).then(
    () => expect.fail('It was accepted'),
    ({ message, impossible }) => ({ message, impossible }),
  );

test.each(DEALS)('positions of a real $game.id game ($deal) are possible, and a file plays on alike', async (deal) => {
  const { game, notation } = deal;
  const steps = playGame(deal, 1, 90);
  const rests = steps.flatMap(({ before }, index) => {
    const position = game.rules.toPosition(before);
    return position ? [{ game: game.id, position, moves: steps.slice(index, index + 6).map(({ move }) => move) }] : [];
  });
  expect(rests.flatMap(({ position }) => notation.problems(position))).toEqual([]);
  const lines = (scenario) =>
    explain(game, notation, scenario).steps.flatMap(({ move, told }) =>
      told.map(({ text, why, rules }) => ({ move, text, why, rules })),
    );
  for (const scenario of [rests[Math.floor(rests.length * 0.6)], rests.at(-1)]) {
    const told = lines(scenario);
    expect(lines(await readScenario(await writeScenario(scenario)))).toEqual(told);
    expect(told.filter(({ why, rules }) => why === '' || rules.length === 0)).toEqual([]);
    expect(await Promise.all(told.flatMap(({ rules }) => rules).map(findRule))).not.toContain(undefined);
  }
});

test.each(['mythos', 'shippuden'])('a blank %s position is possible, and its file is short', async (id) => {
  const { game, notation } = await loadNotatedGame(id);
  const text = await writeScenario({ game: id, position: notation.blank(), moves: [] });
  expect((await readScenario(text)).position).toEqual(notation.blank());
  expect(game.schemas.position.safeParse(notation.blank()).error).toBeUndefined();
  expect(text.length).toBeLessThan(500);
});

describe('a file as people type it reads like a clean one', () => {
  const clean = mythos(`P1:
  chakra: 5
  D: [1-009 Naruto Uzumaki, hidden 1-086 Zabuza Momochi]
  hand: [1-108 Naruto Uzumaki, 1-108 Naruto Uzumaki]
P2: {passed: true}
moves:
  - P1 plays 1-108 Naruto Uzumaki onto P1’s 1-009 Naruto Uzumaki at D
  - P1 plays 1-108 Naruto Uzumaki hidden at C
`);

  test.each([
    ['capitals', (text) => text.toUpperCase()],
    ['small letters', (text) => text.toLowerCase()],
    ['Windows line ends and empty lines', (text) => text.replaceAll('\n', '\r\n\r\n')],
    ['a code fence', (text) => `\`\`\`yaml\n${text}\`\`\``],
    ['lists without brackets', (text) => text.replace(/[[\]]/g, '')],
    ['semicolons', (text) => text.replace(/[[\]]/g, '').replaceAll(', ', '; ')],
    ['no-break spaces and long dashes', (text) => text.replaceAll('  ', '\u00a0\u00a0').replaceAll('1-', '1–')],
    ['ids alone, without zeros', (text) => text.replace(/1-0*(\d+) \w+ \w+/g, '1-$1')],
    ['decklist references', (text) => text.replace('1-086 Zabuza Momochi', 'Zabuza Momochi (1-86/130)')],
    ['counts', (text) => text.replace(/hand: .*/, 'hand: 2x 1-108')],
    ['players in full', (text) => text.replace(/P(\d)/g, 'Player $1')],
    ['yes', (text) => text.replace('true', 'Yes')],
    [
      'short moves',
      (text) =>
        text.replace(/moves:.*/s, 'moves:\n- P1 play Naruto on Naruto\n- P1: plays hidden Naruto on Mission C.'),
    ],
  ])('%s', async (_, retype) => {
    expect(await readScenario(retype(clean))).toEqual(await readScenario(clean));
  });

  test('UTF-16 with a byte order mark', async () => {
    const file = new Blob([Buffer.from(`\ufeff${clean}`, 'utf16le')]);
    expect((await readPositionFile(file)).scenario).toEqual(await readScenario(clean));
  });
});

test.each([
  ['', /not a position file/],
  ['game: chess', /“chess” is not one of mythos, shippuden/],
  ['format: 2\ngame: mythos', /newer release/],
  ['game: mythos\nP1: [', /Line 2: this is not valid YAML/],
  ['game: mythos\nround: 2\nRound: 3', /Line 3: “Round” is given twice/],
  ['game: &a mythos\ntitle: *a', /Line 2: .*alias/],
  [`game: mythos\ntitle: ${'['.repeat(20_000)}`, /not valid YAML/],
  [`game: mythos\n# ${'x'.repeat(300_000)}`, /at most 256 KB/],
  ['game: mythos\nround: 5', /round: “5” is not a whole number from 0 to 4/],
  ['game: mythos\nround: 2\nmissions: 1-M01', /name Mission C/],
  [mythos('P1: {chackra: 5}'), /P1: “chackra” is not a field here. The fields are .*chakra/],
  [mythos('P1: {chakra: -1}'), /P1, chakra: “-1” is not a whole number/],
  [mythos('P1: {hand: Naruto Uzumaki}'), /could mean “1-009/],
  [mythos('P1: {hand: Zabusa Momochi}'), /no card is called .* Did you mean/],
  [mythos('P1: {hand: 1-009 Sasuke}'), /does not fit 1-009/],
  [mythos('P1: {hand: 1-M01}'), /is a Mission/],
  [mythos('P1: {deck: 999999999x 1-009}'), /at most 2000/],
  [mythos('P1: {D: 101x hidden 1-009}'), /at most 100 cards in play/],
  [
    mythos('P1: {chakra: 9, hand: [1-009, 1-010]}\nmoves: P1 plays Naruto at D'),
    /Move 1, .*could mean “P1 plays 1-009/,
  ],
  [mythos('P1: {chakra: 9, D: 2x hidden 1-009}\nmoves: P1 reveals Naruto'), /\(no\. 1\).*\(no\. 2\)/],
  [mythos('moves: pass'), /A move is a player and what they do/],
  [shippuden('lineUp: [Danso]'), /no card is called “Danso”. The nearest is “Danzo”/],
  [shippuden('turn: P3'), /P1 to P2/],
  [shippuden('packs: [{name: Mine, cards: [{name: Odd}]}]'), /packs: .*Odd/],
])('an unreadable file is refused with its cause (%#)', async (text, cause) => {
  expect(await refusal(text)).toEqual({ message: expect.stringMatching(cause), impossible: false });
});

test.each([
  [mythos('P1: {D: [1-009, 1-010]}'), 'M8.1'],
  [mythos('P1: {B: 1-009}'), 'M5.2'],
  [mythos('P1: {D: {card: 1-009, under: 1-010}}'), 'M9.1'],
  [mythos('P1: {D: {card: 1-086, under: 1-009}}'), 'M9.1'],
  [mythos('P1: {D: {card: 1-009, owner: P2}}'), 'M17.3'],
  [mythos('P1: {D: [hidden 1-020, {card: 1-009, takenBy: Ino}]}'), 'M17.4'],
  [mythos('P1: {D: {card: hidden 1-009, attachments: 2-091}}'), 'M12.11'],
  [mythos('P1: {D: {card: 1-009, attachments: [2-091, 2-091]}}'), 'M12.3'],
  [mythos('P1: {D: 2-091}'), 'M12.1'],
  [mythos('P1: {passed: yes}\nP2: {passed: yes}'), 'M5.8'],
  [mythos('turn: P1\nP1: {passed: yes}'), 'M5.8'],
  [mythos('P1: {chakra: 1, hand: 1-009}\nmoves: P1 plays Naruto at D'), 'That costs 2 Chakra, and you have 1. (M6.3)'],
  [mythos('P1: {chakra: 9, hand: 1-009}\nmoves: P1 plays Naruto at B'), 'M6.2'],
  [mythos('P1: {chakra: 9, hand: 1-009, D: 1-010}\nmoves: P1 plays 1-009 at D'), 'M8.1'],
  [mythos('P1: {chakra: 9, hand: 1-009, D: 1-010}\nmoves: P1 plays 1-009 onto 1-010'), '2 is not more than 3'],
  // Not an Upgrade of that card by the one in hand.
  [mythos('P1: {chakra: 9, hand: 1-108, D: 1-010}\nmoves: P1 plays 1-010 at D'), 'not in your hand'],
  [mythos('moves: P2 passes'), 'It is P1’s turn. The possible moves are “P1 passes”.'],
  [mythos('moves: [P1 concedes, P2 passes]'), 'Move 2, “P2 passes”: The game is already over.'],
  [
    mythos('P1: {chakra: 9, hand: 1-020}\nP2: {D: [1-009, 1-086]}\nmoves: [P1 plays Ino at D, P1 chooses Zabuza]'),
    'Zabuza Momochi at D has cost 3',
  ],
  [shippuden('', 'Danzo x3'), 'There are 3 copies of Danzo, and this box has 2'],
  [shippuden('P3: Naruto'), 'S3.2'],
  [shippuden('lineUp: Kick'), 'S3.5'],
  [shippuden('archenemy: Nagato\nnextArchenemies: Sasori'), 'S11.2'],
  [shippuden('played: {card: Kick, point: Starter}'), 'S8.2'],
  [shippuden('stacks: {kick: 17}'), '17 copies of Kick'],
  [shippuden('moves: P1 buys Kick'), 'That costs 3 Power, and you have 0. (S4.4)'],
  [shippuden('power: 9\nmoves: P1 buys Weakness'), 'S4.5'],
  [shippuden('moves: P1 plays Punch into an Ally point'), 'S8.2'],
  [shippuden('moves: P1 uses Naruto'), 'That costs 3 Chakra'],
])('an impossible position or move is refused with its cause (%#)', async (text, cause) => {
  expect(await refusal(text)).toEqual({ message: expect.stringContaining(cause), impossible: true });
});

test('a taken card that upgraded its own taker is possible', async () => {
  const { problems } = await readPositionText(
    mythos('P1: {D: {card: 1-020, takenBy: Ino, under: {card: 1-019, owner: P1}}}'),
  );
  expect(problems).toEqual([]);
});

test('"accepts" makes the only choice that an optional effect offers', async () => {
  const text = mythos('P1: {chakra: 9, hand: 1-020}\nP2: {D: 1-009}\nmoves: [P1 plays Ino at D, P1 accepts]');
  expect(await writeScenario(await readScenario(text))).toContain('P1 chooses P2’s 1-009 Naruto Uzumaki at D');
});

describe('links', () => {
  const fragmentOf = async (scenario) => (await linkTo(scenario)).replace('/sandbox/mythos', '');

  test('one carries the position, its moves and any notes', async () => {
    const scenario = { ...(await readScenario(mythos('moves: P1 passes'))), notes: 'game: "x"\n- <b>№</b> # 1' };
    expect(await readLink(await fragmentOf(scenario))).toEqual(scenario);
  });

  test('one carries a layout that is still impossible', async () => {
    const { scenario, problems } = await readPositionText(mythos('P1: {D: [1-009, 1-010]}'));
    expect(problems).not.toEqual([]);
    expect(await readLink(await fragmentOf(scenario))).toEqual(scenario);
  });

  test('one that is cut short, or unfolds past the limit, is refused', async () => {
    const fragment = await fragmentOf(await readScenario(mythos('')));
    await expect(readLink(fragment.slice(0, -8))).rejects.toThrow(/cut short/);
    await expect(readLink(deflateSync(Buffer.alloc(2 ** 24, 32)).toString('base64url'))).rejects.toThrow(/at most/);
  });
});
