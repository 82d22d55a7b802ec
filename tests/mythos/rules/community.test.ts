// The community's readings, on other cards and boards than those of tests/judge/rulings.test.ts.
import { describe, expect, test } from 'vitest';
import { fastRandom } from '../../../src/core/random.ts';
import {
  all,
  duel,
  elsewhere,
  enemy,
  gainPoints,
  hide,
  main,
  move,
  one,
  self,
} from '../../../src/games/mythos/cards/builders.ts';
import { mythos } from '../../../src/games/mythos/game.ts';
import { choiceOf } from '../../bots/play.ts';
import { played, revealed, upgraded } from '../cards/boards.ts';
import { carrying, hidden, scenario, stack, withTokens } from '../scenario.ts';
import { madeUp } from './made-up.ts';

const NARUTO = '1-009';
const LEE = '2-020';
const ZABUZA = '1-086';

describe('M14.17: a DUEL is checked as its line resolves', () => {
  test('an earlier line that hides the named Character stops it', () => {
    const card = madeUp({ lines: [main(hide(one(enemy()))), duel('Rock Lee', gainPoints(1))] });
    const game = played(card, { foe: { D: [LEE] } });
    expect([game.you.target(LEE).points, game.waiting]).toEqual([0, 'foe: turn']);
  });

  test('an earlier line that brings the two together starts it', () => {
    for (const step of [move(one(enemy(elsewhere)), 'here'), move(self)]) {
      const { you } = played(madeUp({ lines: [main(step), duel('Rock Lee', gainPoints(1))] }), { foe: { C: [LEE] } });
      expect(you.choose(you.options[0]).accept().points).toBe(1);
    }
  });

  test('Temari keeps it if she moves someone else', () => {
    const { you } = played('2-119', { you: { deck: [LEE] }, foe: { D: ['1-021', ZABUZA] } });
    expect(you.target(ZABUZA).accept().hand).toEqual([LEE]);
  });
});

test('M6.5: the minimum holds for a reveal as an Upgrade, which cannot be made without that Chakra', () => {
  const ready = (chakra) => scenario({ you: { chakra, D: ['1-034', '1-027', hidden('1-028')] } }).you;
  expect(ready(1).reveal('1-028', '1-027').chakra).toBe(0);
  expect(() => ready(0).reveal('1-028', '1-027')).toThrow('tooDear');
  expect(upgraded('1-029', '1-027', { you: { D: ['1-034'] } }).you.chakra).toBe(8);
});

test('M9.12: the excepted host is refused by a reveal too, and a line with no exception keeps its own name', () => {
  expect(() => scenario({ you: { D: ['1-050', hidden('1-138')] } }).you.reveal('1-138', '1-050')).toThrow(
    'upgradeExcepted',
  );
  expect(upgraded('1-029', '1-027').you.at('D')).toEqual(['1-029']);
});

describe('M19.10: a Mission Attachment on Seimei', () => {
  test('adds its Power to his and works in his Mission, until he loses his text', () => {
    const game = played('2-065', { you: { onMission: { C: '2-103' } }, foe: { hand: ['2-083'] } });
    const values = () => game.view.figures.missions.map(({ value }) => value);
    expect(values()).toEqual([3, 5]);
    game.you.attachment('2-103');
    expect([game.power('2-065'), game.you.total('C'), values()]).toEqual([5, 0, [4, 4]]);
    game.foe.attach('2-083', '2-065');
    expect([game.you.discard, values()]).toEqual([['2-103'], [3, 4]]);
  });

  test('cannot be played there, and the opponent’s is not his to take', () => {
    expect(() => scenario({ you: { hand: ['2-103'], D: ['2-065'] } }).you.attach('2-103', '2-065')).toThrow('noHost');
    expect(played('2-065', { foe: { onMission: { D: '2-103' } } }).waiting).toBe('foe: turn');
  });
});

test('M19.9: Dosu may decline, which genin and the playouts never do', () => {
  const game = played('1-069', { foe: { D: [hidden('2-006')], C: [hidden('1-134')] } });
  const answers = [
    choiceOf(mythos, 'genin', game.state, 0, fastRandom('dosu')),
    mythos.heuristics.policy(game.state, 0),
  ];
  expect(answers.map(({ kind }) => kind)).toEqual(['character', 'character']);
  game.you.decline();
  expect([game.waiting, game.foe.at('D')]).toEqual(['foe: turn', ['hidden 2-006']]);
});

describe('M13.28: a card watches only while it is in play before and after', () => {
  const deck = [LEE, ZABUZA];

  test('Kabuto does not see his own reveal or Upgrade, but another Kabuto does', () => {
    expect(revealed('2-139', { you: { deck } }).you.deck).toEqual(deck);
    expect(upgraded('2-139', '1-052', { you: { deck } }).you.deck).toEqual(deck);
    expect(played('2-139', { you: { deck, C: ['2-139'] } }).you.deck).toEqual([ZABUZA]);
  });

  test('an Attachment sees the Upgrade of its own host', () => {
    expect(upgraded('1-077', carrying('2-048', '2-089'), { you: { C: [LEE] } }).waiting).toBe('you: host');
  });

  test('a watcher that stays sees each of those who fall together', () => {
    const game = upgraded('1-136', '1-013', { you: { D: [LEE], C: ['1-003'] }, foe: { D: [NARUTO] } });
    expect(game.you.chakra).toBe(10 - 5 + 2 + 1 + 1);
  });

  test('a watcher that the same effect hides sees nothing', () => {
    const { you, foe } = played(madeUp({ lines: [main(hide(all(enemy())))] }), {
      foe: { D: [NARUTO, '1-049'], C: ['1-003'] },
    });
    you.accept();
    foe.target('1-049');
    expect([foe.discard, foe.at('C'), foe.chakra]).toEqual([['1-049'], ['hidden 1-003'], 10]);
  });
});

describe('M19.12: King of the Hill', () => {
  const totals = (mine, theirs) => {
    const { you, foe } = scenario({ missions: { D: '2-M07' }, you: { D: mine }, foe: { D: theirs } });
    return [you.total('D'), foe.total('D')];
  };

  test('counts tokens, but neither Attachments nor static penalties', () => {
    expect(totals([withTokens(2, LEE)], [NARUTO])).toEqual([4 + 3, 3]);
    expect(totals([carrying(LEE, '2-080')], [NARUTO])).toEqual([5, 3 + 3]);
    expect(totals(['1-013', LEE], [NARUTO])).toEqual([3 + 2 + 3, 3]);
  });

  test('gives nothing for a Character whose Power is set to 0', () => {
    expect(played('1-067', { missions: { D: '2-M07' }, foe: { D: [ZABUZA] } }).foe.total('D')).toBe(0);
  });
});

test('M13.27: an AMBUSH that 2-107 triggers from hand can be repeated', () => {
  const game = upgraded('2-013', '2-012', { you: { onMission: { D: '2-107' } }, foe: { D: [NARUTO] } });
  game.you.accept().accept();
  expect(game.tokens('2-013')).toBe(10);
});

test('M9.10: no effect can reveal a borrowed card as an Upgrade either', () => {
  const { you, foe } = scenario({
    you: { chakra: 20, D: [hidden('1-052'), '1-038'] },
    foe: { hand: ['1-069'], deck: ['1-039'] },
  });
  you.reveal('1-052').mission('D');
  foe.play('1-069', 'C').target('1-039');
  expect(you.options).toEqual([{ kind: 'decline' }]);
});

describe('M17.4: a Character that changes sides lets go', () => {
  test('of a card from the deck, and does not take it again on coming back', () => {
    const game = scenario({
      you: { hand: ['1-108'], D: [hidden('1-052')] },
      foe: { deck: [LEE], D: [hidden('2-127')] },
    });
    const { you, foe } = game;
    you.reveal('1-052').mission('C');
    foe.reveal('2-127').target('1-052');
    expect([you.at('C'), foe.at('C')]).toEqual([[], [`hidden ${LEE}`]]);
    you.play('1-108', 'D').target('2-127');
    expect([you.at('D'), foe.at('C')]).toEqual([['1-052', '1-108'], [`hidden ${LEE}`]]);
  });

  test('of an Attachment, which its owner then places', () => {
    const game = scenario({
      you: { D: [hidden('1-052')], C: [NARUTO] },
      foe: { hand: [LEE], deck: ['2-080'], D: [hidden('2-127')] },
    });
    const { you, foe } = game;
    you.reveal('1-052').mission('C');
    foe.play(LEE, 'C');
    you.revealOnto('2-080', NARUTO);
    foe.reveal('2-127').target('1-052').target(LEE);
    expect([game.carried(NARUTO), game.carried(LEE)]).toEqual([[], ['2-080']]);
  });
});

test('M19.11: a hidden stack that is revealed is no Upgrade, so its name is new', () => {
  const missions = { D: '2-M01' };
  const game = scenario({ missions, you: { D: [hidden(stack('1-038', LEE))] } });
  game.you.reveal('1-038').decline();
  expect(game.tokens('1-038')).toBe(2);

  const onto = scenario({ missions, you: { D: [LEE, hidden('1-038')] } });
  onto.you.reveal('1-038', LEE).decline();
  expect(onto.tokens('1-038')).toBe(0);
});
