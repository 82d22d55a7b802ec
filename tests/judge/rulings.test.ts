// The community's readings as a judge meets them: the result, and the reason that the explanation gives.
import { describe, expect, test } from 'vitest';
import { mythosNotation } from '../../src/games/mythos/notation/notation.ts';
import { explain } from '../../src/judge/explanation.ts';
import { loadNotatedGame, readScenario } from '../../src/judge/position-file.ts';

function file({ missions = '2-M10', P1 = '', P2 = '', moves }) {
  const round = missions.split(',').length;
  return `game: mythos\nround: ${round}\nmissions: [${missions}]\nP1: {${P1}}\nP2: {${P2}}\nmoves: [${moves}]`;
}

async function judged(position) {
  const scenario = await readScenario(file(position));
  const { game, notation } = await loadNotatedGame('mythos');
  const { steps, state, pending } = explain(game, notation, scenario);
  const { characters, players, figures } = game.rules.view(state, 'referee');
  const [P1, P2] = players.map(({ chakra, points, hand, discard }, side) => ({
    chakra,
    points,
    discard,
    hand: hand.map(({ card }) => card),
    D: characters
      .filter(({ controller, mission }) => controller === side && mission === 'D')
      .map(({ id, stack }) => `${stack.at(-1).card} (${figures.power[id].total})`),
  }));
  const told = steps.flatMap((step) => step.told.map(({ text, why, rules }) => `${text} ${why} ${rules.join(' ')}`));
  const [{ seat, question, moves: offered }] = pending;
  return { P1, P2, decides: `P${seat + 1}`, question, offered, told };
}

const GAARA_AND_LEE = { P1: 'chakra: 6, hand: [2-114, 1-120]', P2: 'D: [2-020]' };
const DOSU = { P1: 'chakra: 4, hand: [1-069]', P2: 'chakra: 9, D: [hidden 2-006]' };
const SEIMEI = { missions: '2-M10, 2-M10', P1: 'chakra: 4, hand: [2-065], C: [2-105]' };

test.each([
  {
    title: 'Gaara may still only hide when Rock Lee is there',
    ...GAARA_AND_LEE,
    moves: 'P1 plays 2-114 at D, P1 chooses 1-120',
    ends: { decides: 'P1', P2: { D: ['2-020 (2)'] }, offered: ['P1 accepts', 'P1 declines'] },
    says: /went from P1’s hand.*Gaara’s MAIN Instant line/,
  },
  {
    title: 'Gaara hides Rock Lee once the DUEL is declined',
    ...GAARA_AND_LEE,
    moves: 'P1 plays 2-114 at D, P1 chooses 1-120, P1 declines',
    ends: { decides: 'P2', P2: { D: ['2-020 (0)'] } },
    says: /left the effect unaltered.*DUEL Instant line.*may be declined.*M13.23/,
  },
  {
    title: 'an altering line that could do nothing is not offered',
    P1: 'chakra: 2, hand: [1-089], D: [1-088]',
    P2: 'deck: [1-009]',
    moves: 'P1 plays 1-089 onto 1-088, P1 accepts',
    ends: { P2: { discard: ['1-009'] } },
    says: /was not offered.*UPGRADE.*could affect nothing.*M13.23/,
  },
  {
    title: 'Temari loses her DUEL once she has moved Shikamaru away',
    missions: '2-M10, 2-M10',
    P1: 'chakra: 5, hand: [2-119], deck: [1-005]',
    P2: 'D: [1-021]',
    moves: 'P1 plays 2-119 at D, P1 chooses Shikamaru',
    ends: { decides: 'P2', P1: { hand: [] } },
    says: /did not trigger.*DUEL.*when the line came to resolve.*M14.17/,
  },
  {
    title: 'Kurenai’s minimum of 1 holds for the price of an Upgrade',
    P1: 'chakra: 5, hand: [1-028], D: [1-027]',
    P2: 'D: [1-034]',
    moves: 'P1 plays 1-028 onto 1-027',
    ends: { P1: { chakra: 4 } },
    says: /Community ruling: The minimum bounds the price paid.*M6.5/,
  },
  {
    title: 'Seimei takes an Attachment from a Mission',
    ...SEIMEI,
    moves: 'P1 plays 2-065 at D, P1 chooses Laboratory',
    ends: { P1: { D: ['2-065 (6)'] } },
    says: /was attached to Seimei.*M19.10/,
  },
  {
    title: 'Dosu may decline to choose a hidden enemy',
    ...DOSU,
    moves: 'P1 plays 1-069 at D, P1 declines',
    ends: { decides: 'P2', P2: { D: ['2-006 (0)'] } },
    says: /did not use the effect.*M19.9/,
  },
  {
    title: 'Kabuto does not see his own arrival',
    P1: 'chakra: 4, hand: [2-139], deck: [1-005]',
    moves: 'P1 plays 2-139 at D',
    ends: { P1: { discard: [], hand: [] } },
    says: /did not trigger.*another Sound Village.*its own arrival.*M13.28/,
  },
  {
    title: 'King of the Hill compares core Power, not static bonuses',
    missions: '2-M07',
    P1: 'D: [2-027]',
    P2: 'D: [1-009, 1-011]',
    moves: 'P1 passes, P2 passes',
    ends: { P1: { points: 0 }, P2: { points: 3 } },
    says: /compares core Power: Genma Shiranui 2, Naruto Uzumaki 3.*M15.3.*M19.12/,
  },
  {
    title: 'Asuma upgraded from hand has no AMBUSH to repeat',
    P1: 'chakra: 2, hand: [2-013], D: [2-012]',
    P2: 'D: [1-009]',
    moves: 'P1 plays 2-013 onto 2-012',
    ends: { decides: 'P2', P1: { D: ['2-013 (5)'] } },
    says: /had nothing to repeat.*UPGRADE.*M13.27/,
  },
  {
    title: 'stealing the thief releases what it had taken',
    P1: 'chakra: 2, D: [hidden 2-127]',
    P2: 'D: [1-020, {card: 1-009, takenBy: Ino at D}]',
    moves: 'P1 reveals 2-127, P1 chooses Ino',
    ends: { P1: { D: ['2-127 (2)', '1-020 (0)', '1-009 (3)'] }, P2: { D: [] } },
    says: /Ino Yamanaka lets go.*changes sides.*M17.4/,
  },
  {
    title: 'New Forces gives nothing to an Upgrade of the same name',
    missions: '2-M01',
    P1: 'chakra: 1, hand: [1-010], D: [1-009]',
    moves: 'P1 plays 1-010 onto 1-009',
    ends: { P1: { D: ['1-010 (3)'] } },
    says: /New Forces’s line did not trigger.*already there.*M19.11/,
  },
  {
    title: 'Gaara offers no draw when he falls with the enemy',
    P1: 'chakra: 7, hand: [1-136], deck: [1-005], D: [1-013, 2-078]',
    P2: 'D: [1-009]',
    moves: 'P1 plays 1-136 onto 1-013',
    ends: { decides: 'P2', P1: { chakra: 4, hand: [], discard: ['2-078'] } },
    says: /Gaara’s line did not trigger.*by the same effect.*M13.28/,
  },
])('$title', async ({ ends, says, ...position }) => {
  const result = await judged(position);
  expect(result).toMatchObject(ends);
  expect(result.told).toContainEqual(expect.stringMatching(says));
});

test.each([
  {
    title: 'a borrowed hidden card cannot be revealed as an Upgrade',
    P1: 'chakra: 5, D: [1-052, 1-009, {card: hidden 1-010, takenBy: Kabuto at D}]',
    moves: 'P1 reveals 1-010 onto 1-009',
    says: /^Move 1.*do not own cannot be revealed as an Upgrade. \(M9.10\)/,
  },
  {
    title: 'Orochimaru 1-138 cannot upgrade an Orochimaru',
    P1: 'chakra: 9, hand: [1-138], D: [1-050]',
    moves: 'P1 plays 1-138 onto 1-050',
    says: /^Move 1.*Orochimaru forbids that.*neither a Summon nor Orochimaru.*\(M9.12\)/,
  },
])('$title', async ({ says, ...position }) => {
  await expect(judged(position)).rejects.toThrow(says);
});

test('a ruling is given under its own line, and no other', async () => {
  const { told } = await judged({
    P1: 'chakra: 1, hand: [1-026], deck: [1-027], D: [1-025]',
    P2: 'D: [1-009]',
    moves: 'P1 plays 1-026 onto 1-025, P1 accepts, P1 accepts',
  });
  const ruled = (tag) => told.filter((line) => line.includes(`${tag} Instant`)).map((line) => /Every match/.test(line));
  expect([ruled('MAIN'), ruled('UPGRADE')]).toEqual([[false], [true, true]]);
});

describe('lines that trigger together', () => {
  test('are ordered by the turn player, and are no chain', async () => {
    const { told } = await judged({
      P1: 'chakra: 4, hand: [1-120], D: [1-136]',
      P2: 'D: [1-003, 1-005]',
      moves: 'P1 plays 1-120 at D, P1 chooses Shizune',
    });
    const remarks = told.filter((line) => line.includes('triggered together'));
    expect(remarks).toEqual([
      expect.stringMatching(/Sasuke Uchiha and P2’s Tsunade.*turn player, P1.*not asked.*M13.5$/),
    ]);
    expect(told.join()).not.toContain('M13.9');
  });

  test('are ordered by the Edge holder in scoring, the Mission’s last', async () => {
    const { told } = await judged({ missions: '1-M06', P2: 'D: [2-076, 1-009]', moves: 'P1 passes, P2 passes' });
    expect(told).toContainEqual(expect.stringMatching(/Edge holder, P1, orders them.*comes last.*M13.5 M13.6$/));
  });

  test('a line that a triggered line sets off is a chain', async () => {
    const { told } = await judged({
      P1: 'D: [2-057]',
      P2: 'D: [1-003, 1-005]',
      moves: 'P1 passes, P2 passes, P1 chooses Shizune',
    });
    expect(told.filter((line) => line.includes('M13.9'))).toEqual([expect.stringMatching(/^Tsunade: P2 gained 2/)]);
  });
});

test.each([
  ['P1 passes', /^P1 passed and kept the Edge/],
  ['P1 plays 1-009 at D, P2 passes', /^P2 passed and took the Edge/],
  ['P1 plays 1-148 at D, P1 accepts', /P1 secured the Edge for the rest of the round/],
])('the Edge is not said to be taken by its holder: %s', async (moves, says) => {
  expect((await judged({ P1: 'chakra: 4, hand: [1-009, 1-148]', moves })).told.at(-1)).toMatch(says);
});

test('a pass in an older record, which does not say who held the Edge, is told truly either way', () => {
  expect(mythosNotation.narrate({ type: 'passed', side: 0, tookEdge: true })).toBe('P1 passed and secured the Edge.');
});

describe('a question names what it wants', () => {
  test.each([
    [
      'hand: [1-113], D: [1-025, 1-027]',
      'P1 plays 1-113 onto 1-025',
      'Kiba Inuzuka: use the UPGRADE effect, to defeat instead of hiding?',
    ],
    [
      'hand: [1-135], D: [1-011], deck: [1-009]',
      'P1 plays 1-135 onto 1-011, P1 accepts',
      'Sakura Haruno: use the UPGRADE effect? Instead, play a Character among them in any Mission for 4 less, and discard the rest.',
    ],
    [
      'hand: [1-125], D: [1-064, hidden 1-070]',
      'P1 plays 1-125 onto 1-064',
      'Tayuya: choose a Sound Village Character to play from your hand, or to reveal.',
    ],
    [
      'hand: [2-031, 1-061, 1-009]',
      'P1 plays 2-031 at D',
      'Kimimaro: choose a Jirobo, Tayuya, Kidomaru or Sakon from your hand to discard.',
    ],
    [
      'hand: [2-031, 1-061, 1-009]',
      'P1 plays 2-031 at D, P1 chooses Sakon',
      'Kimimaro: there is no Jirobo, Tayuya or Kidomaru left in your hand to discard.',
    ],
  ])('%s: %s', async (P1, moves, question) => {
    expect((await judged({ P1: `chakra: 9, ${P1}`, moves })).question).toBe(question);
  });

  test.each([
    ['2-031', '', 'Kimimaro: there is no Jirobo, Tayuya, Kidomaru or Sakon in your hand to discard.'],
    ['2-008', '', 'Kakashi Hatake: you have no Team 7 Character that you can play or reveal.'],
    [
      '2-058',
      ', P1 accepts',
      'Fugaku Uchiha: there is no Character with Uchiha in its name among these cards to take into hand.',
    ],
  ])('%s asks once when nothing fits, to keep that secret', async (card, more, question) => {
    const P1 = `chakra: 9, hand: [${card}, 1-086], deck: [1-005, 1-006]`;
    const moves = `P1 plays ${card} at D${more}`;
    expect(await judged({ P1, moves })).toMatchObject({ question, offered: ['P1 declines'] });
    expect((await judged({ P1, moves: `${moves}, P1 declines` })).decides).toBe('P2');
  });
});
