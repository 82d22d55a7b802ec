// What a judge is told beyond the events: why something did not happen, and why a move was not taken.
import { describe, expect, test } from 'vitest';
import { explain } from '../../src/judge/explanation.ts';
import { loadNotatedGame, readScenario } from '../../src/judge/position-file.ts';
import { withPassed } from '../../src/web/games/mythos/sandbox/edits.ts';

const mythos = (one, two, ...moves) =>
  `game: mythos\nround: 2\nmissions: [1-M06, 1-M06]\nP1: {chakra: 9, ${one}}\nP2: {${two}}\nmoves: [${moves.join(', ')}]`;
const shippuden = (move) => `game: shippuden\nP1: Naruto\nP2: Jiraiya\npower: 9\nmoves: ${move}`;

async function run(text) {
  const scenario = await readScenario(text);
  const { game, notation } = await loadNotatedGame(scenario.game);
  const { steps, state } = explain(game, notation, scenario);
  const lines = steps.flatMap(({ told }) => told.map(({ text, why, rules }) => `${text} ${why} ${rules.join(' ')}`));
  return { lines, state, notation };
}

test.each([
  [mythos('D: 1-059, hand: 1-124', 'C: 1-086', 'P1 plays 1-124 onto 1-059'), /did not trigger.*not revealed.*M13.11/],
  [mythos('hand: 1-039', '', 'P1 plays Lee at D'), /did not trigger.*not played as an Upgrade.*M14.2/],
  [mythos('hand: 1-120', 'D: [1-074, 1-084]', 'P1 plays Gaara at D'), /found nobody.*Yashamaru at D has Power 3/],
  [
    mythos('hand: 1-026', 'D: [1-076, 1-126]', 'P1 plays Kiba at D'),
    /One-Tail at D is protected.*Orochimaru at D is not the cheapest.*M13.24/,
  ],
  [
    mythos('hand: 1-054', 'D: [1-015, 1-009, 1-014]', 'P1 plays Kabuto at D', 'P1 accepts'),
    /passes over.*Sasuke Uchiha at D has Power 5.*M13.16/,
  ],
  [
    mythos('hand: 1-048', 'D: 2-107', 'P1 plays Hayate at D'),
    /^The Forest of Death’s line lets this play from hand trigger AMBUSH lines.*M14.3/,
  ],
  [mythos('hand: 1-072', '', 'P1 plays Kin at D'), /Kin Tsuchi’s line did nothing.*P2’s deck is empty/],
  [mythos('hand: 1-009', 'D: 1-125', 'P1 plays Naruto at D'), /^Tayuya’s line bears on the price/],
  [mythos('D: hidden 1-090', 'D: 1-013', 'P1 reveals Itachi'), /^Itachi Uchiha’s line bears on the price/],
  [
    'game: shippuden\nP1: {character: Naruto, hand: Danzo}\nP2: Sakura\nstacks: {weakness: 0}\nmoves: P1 plays Danzo',
    /^P2 discards nothing. P2 has no card in hand/,
  ],
  [
    'game: shippuden\nP1: {character: Naruto, hand: Danzo}\nP2: Sakura\nstacks: {weakness: 0}\nmoves: P1 plays Danzo',
    /^P2 gains no Weakness. The Weakness stack is empty. S10.5/,
  ],
  [
    mythos('hand: 1-119', 'D: [1-049, 1-009]', 'P1 plays Kankuro at D', 'P1 chooses Naruto', 'P2 accepts'),
    /^Genma Shiranui was defeated. This is the replacement/,
  ],
  [mythos('hand: 1-122', '', 'P1 plays Jirobo at D', 'P1 accepts'), /Our ruling: Counts himself.* M14.1 M14.6/],
])('the explanation says why (%#)', async (text, said) => {
  expect((await run(text)).lines).toContainEqual(expect.stringMatching(said));
});

test('a line that works, or is declined, draws no remark', async () => {
  for (const answer of ['accepts', 'declines']) {
    const { lines } = await run(mythos('hand: 1-006', 'D: 1-009', 'P1 plays Shizune at D', `P1 ${answer}`));
    expect(lines.join()).not.toMatch(/did nothing|found nobody/);
  }
});

test('Power is worked out without a round being scored', async () => {
  const { notation, state } = await run(mythos('D: 1-128', 'D: [1-086, hidden]'));
  expect(notation.figures(state)[0]).toContain('P2 has 3: Zabuza Momochi 4 (5 printed, −1 from Itachi Uchiha)');
});

describe('other ways to say it', () => {
  const naruto = (move) => mythos('D: 1-009, hand: [1-108, 2-079, 1-141]', 'C: [hidden 1-005, 1-006]', move);

  test.each([
    [naruto('P1 plays 1-108 face-down at C'), naruto('P1 plays 1-108 hidden at C')],
    [naruto('P1 plays 1-108 face up at C'), naruto('P1 plays 1-108 at C')],
    [naruto('P1 upgrades 1-009 with 1-108'), naruto('P1 plays 1-108 onto 1-009')],
    [naruto('P1 attaches Senbon to Naruto'), naruto('P1 plays Senbon onto Naruto')],
    [naruto('P1 plays 1-141 at C, P1 discards Senbon'), naruto('P1 plays 1-141 at C, P1 chooses Senbon')],
    [
      mythos('hand: 1-108A', 'D: [face-down 1-005, a hidden card]'),
      mythos('hand: 1-108', 'D: [hidden 1-5, hidden 1-9]'),
    ],
    [shippuden('P1 buys a Kick'), shippuden('P1 buys Kick')],
  ])('mean the same (%#)', async (typed, clean) => {
    expect(await readScenario(typed)).toEqual(await readScenario(clean));
  });

  test.each([
    [naruto('P1 summons 1-108 at C'), '“summons” is not understood', false],
    [naruto('P1 plays Narutto at C'), '“Narutto” is not understood', false],
    [naruto('P1 plays 1-141 at C, P1 hides Senbon'), '“hides” is not understood', false],
    [naruto(`P1 ${'a '.repeat(50_000)}`), 'at most 1000 characters', false],
    ['game: mythos\n---\ngame: mythos', 'holds one position', false],
    ['game: shippuden\nP1: Sasuke', 'They are Naruto', false],
    [naruto('P1 plays 1-108 at D'), 'An Upgrade is written with “onto”', true],
    [naruto('P1 plays 1-108 hidden at C, P1 accepts'), 'The rules skip a question', true],
    [
      mythos('hand: 1-108', 'D: [1-009, 1-086]', 'P1 plays Naruto at D', 'P1 chooses Zabuza'),
      'Zabuza Momochi at D has Power 5',
      true,
    ],
  ])('get a verdict only when they are understood (%#)', async (text, cause, impossible) => {
    await expect(readScenario(text)).rejects.toMatchObject({ message: expect.stringContaining(cause), impossible });
  });
});

test('whoever has passed holds the Edge, in a file and in the editor, unless it is given or locked', async () => {
  const edgeIn = async (text) => (await readScenario(text)).position.edge;
  expect(await edgeIn(mythos('', 'passed: yes'))).toBe(1);
  expect(await edgeIn(`${mythos('', 'passed: yes')}\nedge: P1`)).toBe(0);
  const { position } = await readScenario(mythos('', ''));
  expect(withPassed(position, 1, true).edge).toBe(1);
  expect(withPassed({ ...position, edgeLocked: true }, 1, true).edge).toBe(0);
});

test('a slot that a card was borrowed from is not dealt another', async () => {
  const { position } = await readScenario(`${shippuden('')}\nplayed: {card: Dark Naruto, borrowedFrom: 2}`);
  expect(position.lineUp.map((card) => card === null)).toEqual([false, true, false, false, false]);
});
