import { describe, expect, test } from 'vitest';
import { simulate } from '../../src/analysis/simulate.ts';
import { fastRandom, seedFrom } from '../../src/core/random.ts';
import { chakra, forChakra, power } from '../../src/games/shippuden/cards/builders.ts';
import { shippuden } from '../../src/games/shippuden/game.ts';
import { simulatedSetup } from '../../src/games/shippuden/survey.ts';
import { type Layout, scenario, times } from './scenario.ts';
import { subject } from './subject.ts';

const { rules, genin } = shippuden;

function choiceIn(state, random = fastRandom('genin')) {
  const seat = state.decider;
  return genin.choose({ seat, decision: rules.decision(state, seat), view: () => rules.view(state, seat), random });
}

/** Too dear to buy, and of no type that Naruto could borrow. */
const DEAR = ['rasenshuriken', 'sage-mode', 'chidori', 'rasengan', 'amaterasu'];

/** Lets genin answer everything until the turn is over. */
function turnOf(layout: Layout) {
  const game = scenario({ lineUp: DEAR, ...layout });
  while (game.eventsOf('turnEnded').length === 0) game.apply(game.state.decider, choiceIn(game.state));
  const cardsIn = (type) => game.eventsOf(type).map(({ card }) => card);
  return {
    game,
    played: cardsIn('played'),
    bought: cardsIn('bought'),
    used: cardsIn('ability'),
    defended: cardsIn('defended'),
  };
}

test.each(Object.keys(subject.deals))('genin chooses legally, and the same whatever the secrets are (%s)', (deal) => {
  const random = fastRandom(`genin ${deal}`);
  const state = rules.start(subject.deals[deal](random), seedFrom(random));
  while (!state.result) {
    const before = JSON.stringify(state);
    const choice = choiceIn(state);
    expect(JSON.stringify(state) === before, 'the state is untouched').toBe(true);
    expect(choiceIn(subject.alterSecrets(state, state.decider, random))).toEqual(choice);
    expect(rules.refusal(state, state.decider, choice)).toBeUndefined();
    rules.apply(state, state.decider, choice);
  }
  expect(state.ending).not.toBe('stalled');
});

describe('in seeded games', () => {
  const run = (bots, games) =>
    simulate(shippuden, simulatedSetup, { seed: 'test', bots, check: false, from: 1, games });

  test('genin wins at least 95 of 100 against random', () => {
    expect(run(['genin', 'random'], 100).wins[0]).toBeGreaterThanOrEqual(95);
  });

  test.each([2, 3, 4, 5])('%i genin defeat Tobi in at least 80 of 100', (players) => {
    const { errors, endings } = run(times(players, 'genin'), 100);
    expect(errors).toBe(0);
    expect(endings.archenemies).toBeGreaterThanOrEqual(80);
  });
});

describe('playing', () => {
  test('draws first, then Attacks from the cheapest, Positive Attacks, plain cards, and cards that count', () => {
    const hand = ['dark-naruto', 'kunai', 'rasengan', 'danzo', 'zabuza', 'smoke-bomb'];
    const { played } = turnOf({ you: { hand, deck: times(9, 'weakness') } });
    expect(played).toEqual(['smoke-bomb', 'zabuza', 'danzo', 'rasengan', 'kunai', 'dark-naruto']);
  });

  test('fills every point that it can, even with a Vulnerability', () => {
    const { game } = turnOf({ you: { hand: ['weakness', 'vulnerability', 'neji', 'hanzo', 'suigetsu'] } });
    expect(
      game
        .eventsOf('played')
        .map(({ point }) => point)
        .toSorted(),
    ).toEqual(['Ally', 'Enemy', 'Enemy', 'Starter']);
  });

  test('finds the published turn, and defeats Nagato', () => {
    const hand = ['punch', 'punch', 'danzo', 'kakashi', 'weakness'];
    const { bought } = turnOf({ you: { hand }, lineUp: DEAR.with(0, 'dark-naruto'), archenemy: 'nagato' });
    expect(bought).toEqual(['nagato']);
  });

  test('keeps a point free for a borrow that pays, and for no other', () => {
    const pointsWith = (card) => {
      const { game } = turnOf({ you: { hand: ['neji', 'kakashi'] }, lineUp: DEAR.with(0, card) });
      return game.eventsOf('played').flatMap(({ card, point }) => (point ? [card] : []));
    };
    expect(pointsWith('raikage')).toEqual(['raikage']);
    expect(pointsWith('konohamaru')).toEqual(['neji']);
  });

  test('keeps a Hand Sign unless it buys something', () => {
    const hand = ['hand-sign', ...times(4, 'punch')];
    expect(turnOf({ you: { hand } }).played).not.toContain('hand-sign');
    const { played, bought } = turnOf({ you: { hand: [...hand, 'punch'] } });
    expect([played.at(-1), bought]).toEqual(['hand-sign', ['orochimaru']]);
  });

  test('uses its Locations, and spends Chakra where it gives most', () => {
    const { used } = turnOf({ you: { hand: ['kiba', 'chidori'], locations: ['ichiraku-ramen'] } });
    expect(used).toEqual(['ichiraku-ramen', 'chidori']);
  });

  test("reads a pack's card by its steps", () => {
    const well = {
      id: 'well',
      name: 'Well',
      kind: 'main',
      type: 'Ally',
      cost: 3,
      copies: 2,
      play: [chakra(1)],
      abilities: forChakra(2, power(11)),
    };
    const packs = [{ format: 1, name: 'Odd', cards: [well] }];
    const { used, bought } = turnOf({ packs, you: { hand: ['well'] }, lineUp: DEAR.with(0, 'well') });
    expect(used).toEqual(['well']);
    expect(bought).toContain('well');
  });
});

describe('buying', () => {
  const lineUp = ['ningendo', 'forehead-protector', ...DEAR.slice(2)];

  test('prefers a strong card early, and VP when the end is near', () => {
    expect(turnOf({ power: 5, lineUp }).bought).toEqual(['ningendo']);
    expect(turnOf({ power: 5, lineUp, archenemy: 'tobi', mainDeck: ['kunai'] }).bought).toEqual(['forehead-protector']);
  });

  test('takes two cards that together beat one', () => {
    const { bought } = turnOf({ power: 4, lineUp: ['neji', 'kunai', 'kunai', ...DEAR.slice(3)], archenemy: 'tobi' });
    expect(bought).toEqual(['kunai', 'kunai']);
  });
});

describe('thinning', () => {
  const destroyedBy = (you) => turnOf({ you: { hand: ['paper-bomb'], ...you } }).game.destroyed;
  const strong = ['raikage', 'tsunade', 'chidori', 'kakashi', 'yamato'];

  test('destroys the worst card, and never a good one', () => {
    expect(destroyedBy({ discard: ['punch', 'weakness', 'vulnerability'] })).toEqual(['weakness']);
    expect(destroyedBy({ discard: ['punch', 'vulnerability'] })).toEqual(['vulnerability']);
    expect(destroyedBy({ discard: ['raikage'] })).toEqual([]);
  });

  test('gives up a Punch only when the deck can spare it', () => {
    const punchesLost = (deck) => destroyedBy({ discard: ['punch'], deck });
    expect(punchesLost([...strong, ...times(6, 'punch')])).toEqual(['punch']);
    expect(punchesLost(strong)).toEqual([]);
  });
});

describe('defending', () => {
  const defenseAgainst = (card, hand) => turnOf({ you: { hand: [card] }, foe: { hand } }).defended;

  test('lets a small Attack through, and stops a large one with its cheapest Defense', () => {
    expect(defenseAgainst('zabuza', ['haku', 'vulnerability'])).toEqual([]);
    expect(defenseAgainst('danzo', ['haku', 'smoke-bomb', 'punch'])).toEqual(['smoke-bomb']);
    expect(defenseAgainst('rasengan', ['haku'])).toEqual(['haku']);
  });

  test('always shows a Defense that stays in hand', () => {
    expect(defenseAgainst('sound-ninja', ['gaara'])).toEqual(['gaara']);
  });

  test('discards what it needs least', () => {
    const { game } = turnOf({ you: { hand: ['zabuza'] }, foe: { hand: ['kick', 'weakness', 'punch'] } });
    expect(game.foe.discard).toEqual(['weakness']);
  });
});
