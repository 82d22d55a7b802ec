// S1 to S3, and mixing in other games (S15).
import { describe, expect, test } from 'vitest';
import { boxOf, cardOf } from '../../../src/games/shippuden/cards/box.ts';
import { shippuden } from '../../../src/games/shippuden/game.ts';
import { STANDARD_OPTIONS } from '../../../src/games/shippuden/rules/setup-options.ts';
import { newGame, times } from '../scenario.ts';
import { MADE_UP, sorted, table } from './made-up.ts';

const characters = (names: string) => names.split(' ').map((name) => `character-${name}`);
const SEVEN = characters('hinata jiraiya kakashi killer-bee naruto sakura shikamaru');
const PROMOS = characters('mecha-naruto minato');
const SEEDS = [...Array(60).keys()];
const COUNTS = [2, 3, 4, 5];

const accepts = (changes, options = {}) =>
  shippuden.schemas.setup.safeParse({ players: 2, options: { ...STANDARD_OPTIONS, ...options }, packs: [], ...changes })
    .success;

test('S1.1, S11.4: a game has 2 to 5 players and 8 to 12 Archenemies', () => {
  expect([1, 2, 5, 6].map((players) => accepts({ players }))).toEqual([false, true, true, false]);
  expect([7, 8, 12, 13].map((archenemies) => accepts({}, { archenemies }))).toEqual([false, true, true, false]);
});

test('S3.8: the first player must be one of the players', () => {
  expect([1, 2].map((first) => accepts({ first }))).toEqual([true, false]);
});

test('S1.9, S3.2, S11.2, S14.6, S15.5, S15.7: the defaults', () => {
  expect(STANDARD_OPTIONS).toMatchObject({
    promos: false,
    deal: 'random',
    archenemies: 8,
    anyPoint: false,
    ownAbility: true,
    weaknessesReturn: false,
  });
});

test('S2.1, S3.5: the main deck holds every type but Starter', () => {
  const box = { packs: [] };
  const types = new Set(boxOf(box).mainDeck.map((card) => cardOf(box, card).type));
  expect(sorted([...types])).toEqual(['Ally', 'Enemy', 'Equipment', 'Location', 'Technique']);
});

test.each(COUNTS)('S3.3, S3.5, S3.6, S3.8: the table is laid the same for %i players', (players) => {
  const game = newGame({ players });
  for (const { hand, deck, discard, vp } of game.players) {
    expect(sorted([...hand, ...deck])).toEqual([...times(7, 'punch'), ...times(3, 'vulnerability')]);
    expect([hand.length, discard, vp]).toEqual([5, [], 0]);
  }
  expect(game.lineUp.map((card) => cardOf(game.state, card).design.kind)).toEqual(times(5, 'main'));
  expect(game.view).toMatchObject({
    stacks: { kick: 16, handSign: 12, weakness: 20 },
    archenemy: 'orochimaru',
    archenemiesLeft: 7,
    destroyed: [],
  });
  expect(game.eventsOf('attack')).toEqual([]);
});

test('S3.5: the main deck is shuffled', () => {
  expect(new Set(SEEDS.map((seed) => String(newGame({ seed }).lineUp))).size).toBe(SEEDS.length);
});

test.each(COUNTS)('S3.8, S5.5: any of %i players can be first, and play goes clockwise', (players) => {
  expect(new Set(SEEDS.map((seed) => newGame({ players, seed }).view.turn.seat)).size).toBe(players);
  const game = newGame({ players, first: players - 1 }).endTurns(players);
  expect(game.eventsOf('turnBegan').map(({ seat }) => seat)).toEqual([players - 1, ...Array(players).keys()]);
});

describe('S3.1, S3.2: dealing Characters', () => {
  test.each([
    [false, SEVEN],
    [true, [...SEVEN, ...PROMOS]],
  ])('at random, with promos %s, all can come up and nobody shares', (promos, pool) => {
    const casts = SEEDS.map((seed) => newGame({ players: 5, seed, options: { promos } }).players);
    for (const cast of casts) expect(new Set(cast.map(({ character }) => character)).size).toBe(5);
    expect(new Set(casts.map(([{ character }]) => character))).toEqual(new Set(pool));
  });

  test('a free choice offers all that are left, before any card is dealt', () => {
    const game = newGame({ options: { deal: 'choose' }, first: 1 });
    const { you, foe } = game;
    expect([sorted(you.offered()), you.hand, game.lineUp]).toEqual([SEVEN, [], times(5, null)]);
    you.card('character-sakura');
    expect(sorted(foe.offered())).toEqual(SEVEN.filter((card) => card !== 'character-sakura'));
    expect(foe.refusal({ kind: 'card', card: 'character-minato' })).toEqual({ code: 'notAnOption' });
    foe.card('character-naruto');
    expect([you.character, foe.character]).toEqual(characters('sakura naruto'));
    expect(game.waiting).toBe('foe: turn');
  });

  test('S3.8: nobody knows who starts until the Characters are settled', () => {
    const game = newGame({ options: { deal: 'choose' }, first: 1 });
    const firsts = () => [0, 1, 'spectator'].map((viewer) => shippuden.rules.view(game.state, viewer).first);
    game.you.card('character-sakura');
    expect(firsts()).toEqual([null, null, null]);
    game.foe.card('character-naruto');
    expect(firsts()).toEqual([1, 1, 1]);
  });

  test('dealt two, each seat keeps one, and the other can be dealt again', () => {
    const dealtAgain = SEEDS.filter((seed) => {
      const game = newGame({ players: 5, seed, options: { deal: 'dealTwo' } });
      const pairs = game.players.map((player) => {
        const pair = player.offered();
        expect(new Set(pair).size).toBe(2);
        expect(game.players.filter(({ character }) => pair.includes(character))).toHaveLength(0);
        expect(player.card(pair[0]).character).toBe(pair[0]);
        return pair;
      });
      expect(game.view.phase).toBe('turn');
      return pairs[1].includes(pairs[0][1]);
    });
    expect(dealtAgain.length).toBeGreaterThan(0);
  });
});

describe('a Character from another game', () => {
  const visiting = (ownAbility: boolean) =>
    table({
      you: { character: 'visitor', partner: 'character-naruto', hand: ['punch', 'hand-sign', 'slump'] },
      options: { ownAbility },
    });

  test('S15.3: takes a Naruto Character that nobody else has', () => {
    const game = newGame({ packs: [MADE_UP], options: { deal: 'choose' }, first: 0 });
    game.you.card('visitor');
    game.foe.card('character-naruto');
    expect(game.you.prompt).toEqual({ kind: 'character', partner: true });
    expect(sorted(game.you.offered())).toEqual([...SEVEN.filter((card) => card !== 'character-naruto'), 'wanderer']);
    game.you.card('character-jiraiya');
    expect(game.view.players.map(({ partner }) => partner)).toEqual(['character-jiraiya', null]);
    expect(game.waiting).toBe('you: turn');
  });

  test('S15.3: is dealt a partner at random, and only such a Character is', () => {
    const players = SEEDS.flatMap((seed) => newGame({ players: 5, seed, packs: [MADE_UP] }).view.players);
    const partnered = players.filter(({ partner }) => partner !== null);
    expect(partnered.length).toBeGreaterThan(0);
    expect(partnered).toEqual(players.filter(({ character }) => character === 'visitor'));
  });

  test("S15.3, S15.5: has its partner's points and its own ability", () => {
    const game = visiting(true);
    game.you.fill('punch').play('hand-sign');
    expect(game.you.offered('ability')).toEqual(['visitor']);
    game.you.use('visitor');
    expect(game.pools).toEqual([2, 3]);
  });

  test("S15.4: can give up its own ability for its partner's", () => {
    const { you } = visiting(false);
    expect(you.fill('punch').play('hand-sign').offered('ability')).toEqual(['character-naruto']);
  });

  test.each([true, false])('S8.13: face down, has neither points nor ability (own ability %s)', (ownAbility) => {
    const { you } = visiting(ownAbility);
    you.play('hand-sign', 'slump');
    expect(you.options).toEqual([{ kind: 'play', card: 'punch' }, { kind: 'playPlain' }, { kind: 'endTurn' }]);
  });
});
