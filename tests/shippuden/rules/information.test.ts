// Who may know what (S2.13), and who is asked to defend (S10.18).
import { describe, expect, test } from 'vitest';
import { shippuden } from '../../../src/games/shippuden/game.ts';
import { times } from '../scenario.ts';
import { table } from './made-up.ts';

const { rules } = shippuden;

/** Everything that your seat has been sent. */
const yourPicture = (game) => [game.you.view, game.waiting, game.events.map((event) => rules.eventFor(event, 0))];

describe('S2.13: what is hidden', () => {
  test('a hand is seen only by its owner, but its size and the discard pile by all', () => {
    const game = table({ foe: { hand: ['kick', 'thug'], discard: ['friend'] } });
    expect(game.foe.view.players[1].hand).toEqual(['kick', 'thug']);
    for (const viewer of [0, 'spectator'] as const) {
      const open = { hand: [], handSize: 2, deckSize: 10, discard: ['friend'] };
      expect(rules.view(game.state, viewer).players[1]).toMatchObject(open);
    }
  });

  test('nobody sees the order of a deck, the main deck or the face-down Archenemies', () => {
    const [one, other] = [
      table({ you: { deck: ['kick', 'punch'] }, mainDeck: ['prize', 'relic'] }),
      table({ you: { deck: ['punch', 'kick'] }, mainDeck: ['relic', 'prize'], seed: 'other' }),
    ];
    other.state.faceDownArchenemies = ['tobi', 'bully'];
    expect(other.you.view).toEqual(one.you.view);
  });

  test('only the drawer is told what was drawn', () => {
    const game = table({ you: { hand: ['scholar'], deck: ['kick', 'thug'] } });
    game.you.play('scholar');
    const [drew] = game.eventsOf('drew');
    const told = ([0, 1, 'spectator'] as const).map((viewer) => rules.eventFor(drew, viewer).cards);
    expect(told).toEqual([['kick', 'thug'], undefined, undefined]);
  });

  test('a card that all have seen is remembered, on the deck and then in the hand', () => {
    const { you, foe } = table({ you: { hand: ['peek', 'scholar'], deck: ['kick', 'thug'] } });
    you.play('peek');
    expect(foe.view.players[0].knownTop).toEqual(['kick']);
    you.play('scholar');
    expect(foe.view.players[0]).toMatchObject({ knownTop: [], hand: ['kick'], handSize: 2 });
    you.play('kick');
    expect(foe.view.players[0].hand).toEqual([]);
  });

  test.each([
    ['disarm', ['filler', 'punch'], ['punch', 'punch']],
    ['disarm', ['filler'], ['punch']],
    ['danzo', ['punch', 'filler'], ['punch', 'punch']],
  ])('a foe hit by %s is asked alike, holding %j or %j', (card, ...hands) => {
    const [one, other] = hands.map((hand) => {
      const game = table({
        you: { hand: [card], deck: [] },
        foe: { hand, deck: hand.includes('filler') ? ['punch'] : ['filler'] },
        mainDeck: [],
      });
      game.you.play(card);
      return game;
    });
    expect(one.waiting).toBe('foe: transfer');
    expect(yourPicture(other)).toEqual(yourPicture(one));
  });

  test('a foe who has a card that fits cannot deny it', () => {
    const { you, foe } = table({ you: { hand: ['disarm'] }, foe: { hand: ['filler', 'punch'] } });
    you.play('disarm');
    expect([foe.offered(), foe.canDecline]).toEqual([['filler'], false]);
  });
});

describe('S10.18: being asked to defend', () => {
  const ATTACKS = {
    'an Attack': ({ you }) => you.play('curse'),
    'a Positive Attack': ({ you }) => you.play('gambit'),
    'a Group Attack': ({ you }) => you.buy('orochimaru').endTurn(),
  };
  const facing = (foe, openHands = false) =>
    table({ you: { hand: ['curse', 'gambit'] }, foe, power: 8, options: { openHands } });
  const HOLDING = { hand: ['shield'], deck: ['punch'] };
  const LACKING = { hand: ['punch'], deck: ['shield'] };

  test.each(Object.entries(ATTACKS))('against %s does not depend on the hand', (_, launch) => {
    const games = [facing(HOLDING), facing(LACKING)];
    games.forEach(launch);
    expect(games.map(({ waiting }) => waiting)).toEqual(times(2, 'foe: defend'));
    expect(games.map(({ foe }) => foe.offered())).toEqual([['shield'], []]);
    expect(yourPicture(games[1])).toEqual(yourPicture(games[0]));
    for (const { foe } of games) foe.decline();
    expect(yourPicture(games[1])).toEqual(yourPicture(games[0]));
  });

  test.each([
    ['owns no Defense', { hand: ['punch'] }],
    ['has every Defense in the discard pile', { hand: ['punch'], discard: ['shield'] }],
    ['has no hand', { deck: ['shield'] }],
  ])('is skipped for a foe who, as all can see, %s', (_, foe) => {
    const game = facing(foe);
    game.you.play('curse');
    expect([game.waiting, game.foe.owns('weakness')]).toEqual(['you: turn', 1]);
  });

  test.each(Object.entries(ATTACKS))('with open hands, against %s, is for those who hold one', (_, launch) => {
    const games = [facing(HOLDING, true), facing(LACKING, true)];
    games.forEach(launch);
    expect(games.map(({ waiting }) => waiting.endsWith('defend'))).toEqual([true, false]);
  });
});

test('with open hands, everyone sees every hand and every draw, but still no deck', () => {
  const game = table({ you: { hand: ['scholar'], deck: ['kick', 'thug', 'friend'] }, options: { openHands: true } });
  game.you.play('scholar');
  expect(game.foe.view.players[0]).toMatchObject({ hand: ['kick', 'thug'], knownTop: [] });
  expect(rules.eventFor(game.eventsOf('drew')[0], 1).cards).toEqual(['kick', 'thug']);
});
