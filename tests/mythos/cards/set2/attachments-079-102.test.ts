import { expect, test } from 'vitest';
import { carrying, hidden, hostile, scenario, withTokens } from '../../scenario.ts';
import { COST, foePlayed, offered, POWER, played, upgraded } from '../boards.ts';
import { lineTest } from '../line-test.ts';
import { attached, expectDone, expectFinds, knownHidden, late, tokensInPlay } from './checks.ts';

/** Lee and the Jutsu Character are Leaf. The Sound Character has Taijutsu. */
const [LEE, SAND, SOUND, ROGUE, AKATSUKI, JUTSU] = [POWER[3], '2-048', POWER[6], POWER[5], '1-092', POWER[4]];
const FACE_UP = [LEE, SAND, SOUND, ROGUE, AKATSUKI, JUTSU];
const FACE_DOWN = 'hidden 1-039';
const ENEMIES = ['2-020', '1-030', '2-049'];

test.each([
  ['2-079', 0, 1, [...FACE_UP, FACE_DOWN]],
  ['2-080', 1, 3, FACE_UP],
  ['2-081', 2, 2, FACE_UP],
  ['2-082', 1, 1, FACE_UP],
  ['2-083', 2, 0, ENEMIES],
  ['2-084', 1, -1, ENEMIES],
  ['2-085', 2, 3, [SAND]],
  ['2-086', 1, 0, [...FACE_UP, FACE_DOWN]],
  ['2-087', 1, -1, [LEE, SOUND, '2-020', '1-030']],
  ['2-088', 1, 0, [...FACE_UP, ...ENEMIES]],
  ['2-089', 2, 3, FACE_UP],
  ['2-090', 2, 3, [ROGUE, AKATSUKI]],
  ['2-091', 1, 2, FACE_UP],
  ['2-092', 1, 2, FACE_UP],
  ['2-093', 1, 2, FACE_UP],
  ['2-094', 1, 2, FACE_UP],
  ['2-095', 2, 2, [LEE, SAND, SOUND, ROGUE, AKATSUKI]],
  ['2-096', 1, 1, FACE_UP],
  ['2-097', 1, 1, FACE_UP],
  // Its own line adds 2, for the Leaf Characters on this board.
  ['2-098', 2, 1 + 2, [LEE, JUTSU]],
  ['2-099', 3, 3, FACE_UP],
  ['2-100', 1, 0, FACE_UP],
  ['2-101', 2, 1, [SOUND]],
  ['2-102', 1, 1, FACE_UP],
])('%s costs %i, adds %i Power, and goes only on a host that meets its condition', (card, cost, power, hosts) => {
  const game = scenario({
    you: { hand: [card], D: [...FACE_UP, hidden('1-039')] },
    foe: { C: [...ENEMIES, hidden('1-043')] },
  });
  expect(game.you.hostsFor(card)).toEqual(hosts);
  const before = game.power(hosts[0]);
  game.you.attach(card, hosts[0]);
  expect([10 - game.you.chakra, game.power(hosts[0]) - before]).toEqual([cost, power]);
});

lineTest('2-079', 0, 'gives its host a token, a hidden one too', () => {
  const game = attached('2-079', hidden(LEE));
  game.you.accept();
  expect([game.tokens(LEE), game.power(LEE)]).toEqual([1, 2]);
});

lineTest('2-081', 0, 'draws 1', () => {
  expect(attached('2-081', LEE, { you: { deck: POWER } }).you.accept().hand).toEqual([POWER[0]]);
});

lineTest('2-082', 0, 'gives 3 tokens to a host that has none', () => {
  const game = attached('2-082', LEE, { you: { D: [withTokens(1, SAND)] } });
  game.you.accept();
  expect(game.tokens(LEE)).toBe(3);
  expectDone(attached('2-082', withTokens(1, LEE)));
});

lineTest('2-083', 0, 'blanks its host’s own lines, and an Upgrade’s, but not an Attachment’s or the Mission’s', () => {
  const game = scenario({
    missions: { D: '1-M02' },
    you: { D: [carrying('2-027', '2-102', hostile('2-083'))], C: ['2-062', '2-063'] },
  });
  expect([game.power('2-027'), game.you.income, game.power('2-062')]).toEqual([4, 9, 2]);
  expectDone(upgraded('2-055', carrying('1-092', hostile('2-083'))));
  expect(scenario({ you: { D: [carrying('2-056', hostile('2-083'))] } }).endActions().you.hand).toEqual([]);
});

lineTest('2-084', 0, 'tokens that its host would be given are lost', () => {
  const poisoned = carrying(withTokens(1, ROGUE), hostile('2-084'));
  const game = attached('2-090', poisoned, { foe: { D: [withTokens(2, LEE)] } });
  game.you.target(LEE).amount(2);
  expect(tokensInPlay(game)).toEqual({ [ROGUE]: 1 });

  const all = played('2-018', { you: { D: [carrying('1-032', hostile('2-084')), '1-030'] } });
  all.you.accept();
  expect(tokensInPlay(all)).toEqual({ '1-030': 1 });
});

lineTest('2-084', 1, 'when revealed, removes all its host’s tokens', () => {
  const layout = {
    you: { hand: ['2-084'], D: [hidden('2-084')] },
    foe: { D: [withTokens(4, LEE), withTokens(1, SAND)] },
  };
  const game = scenario(layout);
  game.you.revealOnto('2-084', LEE).accept();
  expect(tokensInPlay(game)).toEqual({ [SAND]: 1 });

  const fromHand = scenario(layout);
  fromHand.you.attach('2-084', LEE);
  expectDone(fromHand);
  expect(fromHand.tokens(LEE)).toBe(4);
});

lineTest('2-085', 0, 'moves an enemy from here that has less Power than its host now has', () => {
  const { you, foe } = attached('2-085', SAND, {
    you: { D: [POWER[1]] },
    foe: { D: [POWER[5], POWER[6]], C: [POWER[2]] },
  });
  expect(you.targets).toEqual([POWER[5]]);
  you.target(POWER[5]);
  expect(foe.at('D')).toEqual([POWER[6]]);
});

lineTest('2-086', 0, 'hides and moves its host, even to a Mission with its name, and stays on it', () => {
  const game = attached('2-086', LEE, { you: { C: ['2-020'] } });
  game.you.accept();
  expect([game.you.at('D'), game.label(LEE), game.carried(LEE)]).toEqual([[], `hidden ${LEE}`, ['2-086']]);
});

test('2-086 moves a host that is hidden already', () => {
  const { you } = attached('2-086', hidden(LEE));
  expect(you.mission('C').at('C')).toEqual([`hidden ${LEE}`]);
});

lineTest('2-086', 1, 'makes its host 1 cheaper to reveal', () => {
  const { you } = scenario({ you: { D: [carrying(hidden(SAND), '2-086'), hidden('2-019'), hidden('2-086')] } });
  const price = (card) =>
    you.options.find(({ kind, character }) => kind === 'reveal' && character === you.find(card)).price;
  expect([SAND, '2-019', '2-086'].map(price)).toEqual([1, 2, 1]);
});

lineTest('2-087', 0, 'gives its host 5 tokens when a round begins, on either side', () => {
  expect(tokensInPlay(scenario({ you: { D: [carrying(LEE, '2-087'), SAND] } }).endActions())).toEqual({ [LEE]: 5 });
  expect(tokensInPlay(scenario({ foe: { D: [carrying(LEE, hostile('2-087'))] } }).endActions())).toEqual({ [LEE]: 5 });
});

lineTest('2-088', 0, 'discards the other Attachments on its host', () => {
  const game = attached('2-088', carrying(LEE, hostile('2-084')), { you: { D: [carrying(SAND, '2-080')] } });
  game.you.accept();
  expect([game.carried(LEE), game.carried(SAND), game.foe.discard]).toEqual([['2-088'], ['2-080'], ['2-084']]);
});

lineTest('2-088', 1, 'keeps either player’s Attachments off its host', () => {
  const { you } = scenario({
    you: { hand: ['2-080'], D: [carrying(LEE, '2-088'), carrying(SAND, hostile('2-088')), ROGUE] },
  });
  expect(you.hostsFor('2-080')).toEqual([ROGUE]);
});

lineTest('2-089', 0, 'may move to another friend when you play a Kankuro', () => {
  const layout = { you: { C: [carrying(LEE, '2-089'), ROGUE, hidden(JUTSU)] }, foe: { C: [SOUND] } };
  const game = played(SAND, layout);
  expect([game.you.targets, game.you.canDecline]).toEqual([[ROGUE, SAND], true]);
  game.you.target(SAND);
  expect([game.carried(SAND), game.carried(LEE)]).toEqual([['2-089'], []]);
  expectDone(played('2-019', layout));
  expect(foePlayed(SAND, layout).waiting).toBe('you: turn');
});

lineTest('2-090', 0, 'takes up to 3 tokens from an enemy here for its host', () => {
  const game = attached('2-090', ROGUE, {
    you: { D: [withTokens(1, SAND)] },
    foe: { D: [withTokens(4, LEE)], C: [withTokens(1, JUTSU)] },
  });
  expect(game.you.targets).toEqual([LEE]);
  expect(offered(game.you.target(LEE), 'amount').at(-1)).toBe(3);
  game.you.amount(3);
  expect([game.tokens(ROGUE), game.tokens(LEE)]).toEqual([3, 1]);
});

lineTest('2-091', 0, 'its host is also Leaf, and still what it was', () => {
  const game = played('2-003', { you: { D: [carrying(SAND, '2-091'), ROGUE] } });
  expect(game.you.targets).toEqual([SAND]);
  expect(scenario({ you: { D: ['2-050', carrying(SAND, '2-091')] } }).endActions().you.targets).toEqual([SAND]);
});

lineTest('2-092', 0, 'its host is also Sand', () => {
  const { you } = scenario({ you: { D: ['2-050', carrying(LEE, '2-092'), ROGUE] } }).endActions();
  expect(you.targets).toEqual([LEE]);
});

lineTest('2-093', 0, 'its host is also Sound', () => {
  expect(scenario({ you: { D: ['2-126', carrying(LEE, '2-093'), ROGUE] } }).power('2-126')).toBe(6);
});

lineTest('2-094', 0, 'its host is also a Rogue Ninja', () => {
  const game = upgraded('1-039', carrying(LEE, '2-094'), { you: { D: ['2-075'] } });
  expect([game.tokens('1-039'), game.you.chakra]).toEqual([1, 9]);
});

lineTest('2-095', 0, 'draws a Jutsu Character from the top 3, and puts the rest under the deck', () => {
  expectFinds((deck) => attached('2-095', LEE, { you: { deck } }), ['1-010', SAND, JUTSU], ['1-010', JUTSU], POWER[7]);
});

/** It gains 1 point only with your other scroll in its Mission. */
function expectPairs(scroll: string, other: string) {
  const scoring = (D, C = [], enemies = []) =>
    scenario({ you: { D: [carrying(POWER[7], scroll), ...D], C }, foe: { D: enemies } }).endActions();
  const { you } = scoring([carrying(LEE, other)]);
  expect(you.accept().points).toBe(4);
  expect(you.accept().points).toBe(5);
  const unpaired = [
    scoring([carrying(LEE, scroll)]),
    scoring([hidden(other)]),
    scoring([], [], [carrying(LEE, other)]),
    scoring([], [carrying(LEE, other)]),
  ];
  expect(unpaired.map((game) => [game.view.round, game.you.points])).toEqual([
    [3, 3],
    [3, 3],
    [3, 3],
    [3, 7],
  ]);
}

lineTest('2-096', 0, 'gains 1 point with your Earth Scroll here', () => expectPairs('2-096', '2-097'));

lineTest('2-097', 0, 'gains 1 point with your Heaven Scroll here', () => expectPairs('2-097', '2-096'));

lineTest('2-098', 0, 'has 1 more Power for each Leaf friend here, its host included', () => {
  const game = scenario({
    you: { D: [carrying(LEE, '2-098'), JUTSU, SAND, hidden(POWER[1])], C: [POWER[2]] },
    foe: { D: [POWER[0]] },
  });
  expect([game.power(LEE), game.power(JUTSU)]).toEqual([6, 4]);
});

lineTest('2-099', 0, 'hides a Jutsu enemy here that has less Power than its host now has', () => {
  const game = attached('2-099', LEE, {
    you: { D: [POWER[1]] },
    foe: { D: [COST[6], withTokens(2, JUTSU), SAND], C: ['1-010'] },
  });
  expect(game.you.targets).toEqual([COST[6]]);
  game.you.target(COST[6]);
  expect(game.label(COST[6])).toBe(`hidden ${COST[6]}`);
});

const SPIED_ON = {
  you: { D: [hidden(POWER[1])] },
  foe: { hand: [JUTSU], D: [hidden(SAND), SOUND], C: [hidden(ROGUE)] },
};

lineTest('2-100', 0, 'shows you the hidden enemies here, later ones too, for good', () => {
  const { you, foe } = attached('2-100', LEE, { ...SPIED_ON, you: { ...SPIED_ON.you, hand: ['2-080'] } });
  expect([knownHidden(you), knownHidden(foe)]).toEqual([[SAND], []]);
  foe.playHidden(JUTSU, 'D');
  expect(knownHidden(you.attach('2-080', LEE))).toEqual([SAND, JUTSU]);
});

lineTest('2-100', 1, 'has 1 more Power for each hidden enemy here', () => {
  const game = attached('2-100', LEE, SPIED_ON);
  expect(game.power(LEE)).toBe(4);
  game.foe.playHidden(JUTSU, 'D');
  expect(game.power(LEE)).toBe(5);
});

lineTest('2-101', 0, 'defeats all the weakest face-up Characters here, on both sides', () => {
  const layout = { you: { D: [LEE, hidden(POWER[1])], C: [POWER[0]] }, foe: { D: [SAND, JUTSU] } };
  // Sakon would be among them but for the sword.
  const { you, foe } = attached('2-101', withTokens(1, COST[3]), layout);
  expect([you.accept().discard, foe.discard]).toEqual([[LEE], [SAND]]);
  expectDone(attached('2-101', SOUND, late(layout)));
});

lineTest('2-102', 0, 'gives 1 more Chakra', () => {
  const { you, foe } = scenario({ you: { D: [carrying(LEE, '2-102')] } });
  expect([you.income, foe.income]).toEqual([7, 5]);
});
