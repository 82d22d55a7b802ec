// M19.1 and M19.2: who knows which card, and the questions that are asked only to keep a secret.
import { describe, expect, test } from 'vitest';
import { mythos } from '../../../src/games/mythos/game.ts';
import { hidden, scenario, stack } from '../scenario.ts';

const { rules } = mythos;

/** Which of seat 0, seat 1 and a spectator find this card anywhere in their view or their events. */
function knownTo(game, card) {
  return [0, 1, 'spectator'].filter((viewer) => {
    const sent = [rules.view(game.state, viewer), game.events.map((event) => rules.eventFor(event, viewer))];
    return JSON.stringify(sent).includes(card);
  });
}
const ALL = [0, 1, 'spectator'];

describe('who knows a card', () => {
  test('M19.1: covered cards and piles are public; hands, hidden cards and later Missions are not', () => {
    const game = scenario({
      missions: { B: '1-M01' },
      you: { hand: ['1-001'], discard: ['1-002'], D: [stack('1-010', '1-009'), hidden('1-086')] },
    });
    const cards = ['1-009', '1-002', '1-001', '1-086', '1-M01'];
    expect(cards.map((card) => knownTo(game, card))).toEqual([ALL, ALL, [0], [0], []]);
  });

  test('a card drawn and played hidden is known to its player alone', () => {
    const game = scenario({ you: { deck: ['1-086'] } }).endActions();
    game.you.playHidden('1-086', 'D');
    expect(knownTo(game, '1-086')).toEqual([0]);
  });

  test('M7.5: looking at a hidden card shows it to the looker alone', () => {
    const game = scenario({ you: { hand: ['1-068'] }, foe: { D: [hidden('1-086'), hidden('1-009')] } });
    game.you.play('1-068', 'D').target('1-086');
    expect([knownTo(game, '1-086'), knownTo(game, '1-009')]).toEqual([[0, 1], [1]]);
  });

  test('a Character hidden by an effect is still known', () => {
    const game = scenario({ you: { hand: ['1-026'] }, foe: { D: ['1-009'] } });
    const [naruto] = game.you.play('1-026', 'D').target('1-009').view.characters;
    expect(naruto).toMatchObject({ hidden: true, stack: [{ card: '1-009' }] });
  });

  test.each([
    ['the pile is shown', '1-041', [], ALL],
    ['a hand is not shown', '1-041', ['1-004'], [1]],
    ['a hand is shown if it was tested (M7.12)', '1-118', ['1-004'], ALL],
  ])('M19.2: a hidden card defeated into %s', (_, tenten, C, viewers) => {
    const game = scenario({ you: { D: [hidden(tenten)] }, foe: { D: [hidden('1-086')], C } });
    game.you.reveal(tenten).target('1-086');
    expect([game.foe.at('D'), knownTo(game, '1-086')]).toEqual([[], viewers]);
  });

  test('a hand that was seen is remembered, but not which card then went face-down', () => {
    const game = scenario({ you: { hand: ['1-091'] }, foe: { hand: ['1-086', '1-009'] } });
    const theirs = () => game.you.view.players[1];
    game.you.play('1-091', 'D').accept();
    expect(theirs().hand.map(({ card }) => card)).toEqual(['1-009', '1-086']);
    expect(knownTo(game, '1-086')).toEqual([0, 1]);
    game.foe.playHidden('1-086', 'D');
    expect(theirs()).toMatchObject({ hand: [{ card: null }], unplaced: ['1-009', '1-086'] });
    expect(game.you.view.characters.at(-1).stack[0].card).toBeNull();
  });

  test('the owner of a card taken from their deck does not see it', () => {
    const game = scenario({ you: { D: [hidden('1-052')] }, foe: { deck: ['1-086', '1-009'] } });
    game.you.reveal('1-052').mission('C');
    expect([game.you, game.foe].map(({ view }) => view.characters[1].stack[0].card)).toEqual(['1-086', null]);
  });

  test('a spectator cannot tell whether a card played openly was the one that the opponent had seen', () => {
    const watched = (held, drawn) => {
      const game = scenario({ you: { hand: ['1-091'] }, foe: { hand: ['1-021', held], deck: [drawn] }, edge: 'foe' });
      game.you.play('1-091', 'D').accept();
      game.foe.play('1-021', 'D').accept();
      game.you.pass();
      game.foe.play('1-009', 'D').playHidden('1-086', 'D');
      return rules.view(game.state, 'spectator');
    };
    expect(watched('1-009', '1-086')).toEqual(watched('1-086', '1-009'));
  });
});

test('a spectator cannot tell from a standing look whether the hidden card was already known', () => {
  const watched = (held, drawn) => {
    const game = scenario({
      you: { hand: ['1-091', '2-100'] },
      foe: { hand: ['1-021', held], deck: [drawn] },
      edge: 'foe',
    });
    game.you.play('1-091', 'D').accept();
    game.foe.play('1-021', 'D').accept();
    game.you.attach('2-100', '1-091');
    game.foe.play('1-009', 'D');
    game.you.pass();
    game.foe.playHidden('1-086', 'D');
    const sent = (viewer) => game.events.map((event) => rules.eventFor(event, viewer)).filter(Boolean);
    return { looks: sent(0).filter(({ type }) => type === 'lookedAt').length, spectator: sent('spectator') };
  };
  const [unknown, known] = [watched('1-009', '1-086'), watched('1-086', '1-009')];
  expect([unknown.looks, known.looks]).toEqual([1, 0]);
  expect(unknown.spectator).toEqual(known.spectator);
});

describe('being asked betrays nothing', () => {
  test('a granted play is asked for even with no such card in hand', () => {
    const { you } = scenario({ you: { hand: ['1-007', '1-009'] } });
    expect(you.play('1-007', 'D').options).toEqual([{ kind: 'decline' }]);
  });

  test('a forced reveal is asked for even when it cannot be paid', () => {
    const { you, foe } = scenario({ you: { hand: ['1-069'] }, foe: { chakra: 3, D: [hidden('1-134')] } });
    you.play('1-069', 'D').target('1-134');
    expect(foe.options).toEqual([{ kind: 'decline' }]);
  });

  test('a forced discard is asked for from two of the same card', () => {
    const game = scenario({ missions: { D: '1-M03' }, you: { D: ['1-009'] }, foe: { hand: ['1-086', '1-086'] } });
    expect(game.endActions().foe.options).toEqual([{ kind: 'card', card: '1-086' }]);
  });
});
