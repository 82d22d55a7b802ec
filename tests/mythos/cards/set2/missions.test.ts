import { expect, test } from 'vitest';
import { carrying, hidden, scenario } from '../../scenario.ts';
import { COST, copyable, foePlayed, POWER, played, revealed, upgraded } from '../boards.ts';
import { lineTest } from '../line-test.ts';
import { attached, eventsOf, expectDone, knownHidden, tokensInPlay } from './checks.ts';

lineTest('2-M01', 0, 'a Character played here with a name that no other here has takes 2 tokens', () => {
  const missions = { D: '2-M01' };
  const fresh = [
    played('2-020', { missions, you: { D: [hidden(POWER[3])], C: [POWER[3]] }, foe: { D: [POWER[4]] } }),
    foePlayed('2-020', { missions }),
    revealed('2-020', { missions }),
  ];
  expect(fresh.map(tokensInPlay)).toEqual([{ '2-020': 2 }, { '2-020': 2 }, { '2-020': 2 }]);
  expect(tokensInPlay(upgraded('1-063', '1-070', { missions }))).toEqual({ '1-063': 2 });

  const faceDown = scenario({ missions, you: { hand: ['2-020'] } });
  faceDown.you.playHidden('2-020', 'D');
  const others = [
    played('2-020', { missions, foe: { D: [POWER[3]] } }),
    played('2-020', { missions: { C: '2-M01' } }),
    attached('2-080', '2-020', { missions }),
    upgraded(POWER[3], '2-020', { missions }),
    faceDown,
  ];
  expect(others.map(tokensInPlay)).toEqual([{}, {}, {}, {}, {}]);
});

lineTest('2-M02', 0, 'the winner looks at a hidden Character anywhere, and may move it', () => {
  const looking = () => {
    const game = scenario({
      missions: { D: '2-M02' },
      you: { D: [POWER[3], hidden(POWER[1])] },
      foe: { C: [hidden(POWER[4]), POWER[0]] },
    }).endActions();
    expect([game.you.points, game.you.targets]).toEqual([2, [`hidden ${POWER[1]}`, `hidden ${POWER[4]}`]]);
    expect(knownHidden(game.you.target(POWER[4]))).toEqual([POWER[4]]);
    return game;
  };
  const [moved, left] = [looking(), looking()];
  moved.you.mission('D');
  left.you.decline();
  expect([moved.foe.at('D'), left.foe.at('D')]).toEqual([[`hidden ${POWER[4]}`], []]);
});

lineTest('2-M03', 0, 'a side’s only face-up Character here has 4 more Power', () => {
  const missions = { D: '2-M03' };
  const game = scenario({
    missions,
    you: { D: [POWER[1], hidden(POWER[2])], C: [POWER[3]] },
    foe: { D: [POWER[4], POWER[5]] },
  });
  expect([1, 2, 3, 4, 5].map((index) => game.power(POWER[index]))).toEqual([5, 0, 3, 4, 5]);
  const both = scenario({ missions, you: { D: [POWER[1]] }, foe: { D: [POWER[2]] } });
  expect([both.you.total('D'), both.foe.total('D')]).toEqual([5, 6]);
});

lineTest('2-M04', 0, 'pays twice, with SCORE lines each time, and its winner is decided once', () => {
  const missions = { D: '2-M04' };
  expect(
    scenario({ missions, you: { D: ['2-076', POWER[1]] } })
      .endActions()
      .you.accept()
      .accept().points,
  ).toBe(6);
  // Mizuki hides the Power that won it.
  const { you, foe } = scenario({ missions, you: { D: ['2-060', POWER[4]] }, foe: { D: [POWER[5]] } }).endActions();
  expect([you.points, foe.points]).toEqual([3, 0]);
});

test('2-M04 is lost only once', () => {
  const game = scenario({ missions: { D: '2-M04' }, you: { D: ['1-051'] }, foe: { D: [POWER[7]] } }).endActions();
  expect([eventsOf(game, 'moved').length, game.you.at('C')]).toEqual([1, ['1-051']]);
});

lineTest('2-M05', 0, 'gives 2 more Chakra to whoever is losing it', () => {
  const incomes = (mine, theirs) => {
    const { you, foe } = scenario({ missions: { D: '2-M05' }, you: { D: mine }, foe: { D: theirs } });
    return [you.income, foe.income];
  };
  expect(incomes([POWER[1]], [POWER[2]])).toEqual([8, 6]);
  expect(incomes([POWER[1]], [POWER[1]])).toEqual([6, 8]);
  expect([incomes([], []), incomes([POWER[0]], [])]).toEqual([
    [5, 5],
    [6, 5],
  ]);
  expect(scenario({ missions: { D: '2-M05' }, foe: { D: [POWER[1]] } }).endActions().you.chakra).toBe(7);
});

lineTest(
  '2-M06',
  0,
  'a Character revealed here may take 2 tokens, after its own lines and wherever they took it',
  () => {
    const missions = { D: '2-M06' };
    const game = revealed('2-049', { missions });
    game.you.target('2-049');
    expect(game.tokens('2-049')).toBe(0);
    expect([game.you.accept().at('C'), game.tokens('2-049')]).toEqual([['2-049'], 2]);
    expectDone(played('2-020', { missions }));
    expectDone(revealed('2-103', { missions }));

    const movedIn = revealed('2-049', { missions: { C: '2-M06' } });
    movedIn.you.target('2-049');
    expectDone(movedIn);
  },
);

test('2-M06 gives no line to copy', () => {
  const game = revealed('1-062', { missions: { D: '2-M06' }, you: { D: ['1-057'] } });
  expect(copyable(game.you)).toEqual(['1-057/0']);
});

lineTest('2-M07', 0, 'the one strongest Character here adds 3 to its side’s total, not to its own Power', () => {
  const missions = { D: '2-M07' };
  const game = scenario({ missions, you: { D: [POWER[3], POWER[2]], C: [POWER[7]] }, foe: { D: [POWER[4]] } });
  expect([game.you.total('D'), game.foe.total('D'), game.power(POWER[4])]).toEqual([5, 7, 4]);
  expect(game.endActions().foe.points).toBe(3);

  const totals = (mine, theirs) => {
    const { you, foe } = scenario({ missions, you: { D: mine }, foe: { D: theirs } });
    return [you.total('D'), foe.total('D')];
  };
  expect(totals([POWER[4]], [COST[2]])).toEqual([4, 4]);
  expect(totals([POWER[4], COST[2]], [POWER[1]])).toEqual([8, 1]);
  expect([totals([hidden(POWER[4])], []), totals([], [])]).toEqual([
    [3, 0],
    [0, 0],
  ]);
});

lineTest('2-M08', 0, 'a side with exactly 3 face-up Characters here has 5 more in total', () => {
  const total = (...D) => scenario({ missions: { D: '2-M08' }, you: { C: [POWER[5]] }, foe: { D } }).foe.total('D');
  const three = POWER.slice(0, 3);
  expect([total(...three), total(...three, hidden(POWER[3]))]).toEqual([8, 8]);
  expect([total(...three, POWER[3]), total(POWER[1], POWER[2], hidden(POWER[3]))]).toEqual([6, 3]);
});

lineTest('2-M09', 0, 'the loser draws 1, unasked', () => {
  const { you, foe } = scenario({
    round: 4,
    missions: { D: '2-M09' },
    you: { deck: POWER, D: [COST[1]] },
    foe: { deck: POWER },
  }).endActions();
  expect([you.points, you.hand, foe.hand]).toEqual([4, [], [POWER[0]]]);
});

lineTest('2-M10', 0, 'the winner discards any Attachment in play', () => {
  const { you, foe } = scenario({
    missions: { D: '2-M10' },
    you: { D: [carrying(POWER[3], '2-080')] },
    foe: { C: [carrying(POWER[4], '2-091'), hidden('2-092')], onMission: { C: '2-103' } },
  }).endActions();
  expect(you.attachmentTargets).toEqual(['2-080', '2-091', '2-103']);
  you.attachment('2-103');
  expect([foe.discard, foe.points]).toEqual([['2-103'], 4]);
});
