import { expect, test } from 'vitest';
import { botFor } from '../../src/bots/bots.ts';
import { fastRandom, seedFrom } from '../../src/core/random.ts';
import { readDecklist } from '../../src/games/mythos/decks/read.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { subject } from './subject.ts';

const { rules } = mythos;

function choiceOf(bot, state, seat, random) {
  const decision = rules.decision(state, seat);
  return botFor(mythos, bot).choose({ seat, decision, view: () => rules.view(state, seat), random });
}

function playOut(setup, random, choose) {
  const state = rules.start(setup, seedFrom(random));
  while (!rules.result(state)) {
    const [seat] = rules.waitingOn(state);
    const choice = choose(state, seat);
    expect(rules.refusal(state, seat, choice)).toBeUndefined();
    rules.apply(state, seat, choice);
  }
  return rules.result(state);
}

test.each(['random', 'hands', 'decks', 'hiddenCards', 'grantedPlays', 'control'])(
  'genin chooses the same whatever the secrets are (%s)',
  (deal) => {
    const random = fastRandom(`genin ${deal}`);
    playOut(subject.deals[deal](random), random, (state, seat) => {
      const botSeed = String(random.below(1e9));
      const before = JSON.stringify(state);
      const choice = choiceOf('genin', state, seat, fastRandom(botSeed));
      const twin = subject.alterSecrets(state, seat, random);
      expect(choiceOf('genin', twin, seat, fastRandom(botSeed))).toEqual(choice);
      expect(JSON.stringify(state)).toBe(before);
      return choice;
    });
  },
);

const readyMade = (random) => ({
  decks: [0, 1].map(() => READY_MADE[random.below(READY_MADE.length)]),
  layout: 'slots',
});

test.each([
  ['random', subject.deals.random],
  ['ready-made', readyMade],
])('genin wins at least 45 of 50 games against random, with %s decks', (name, deal) => {
  const won = Array.from({ length: 50 }, (_, game) => {
    const random = fastRandom(`${name} ${game}`);
    const geninSeat = game % 2;
    const choose = (state, seat) => choiceOf(seat === geninSeat ? 'genin' : 'random', state, seat, random);
    return playOut(deal(random), random, choose).winners.includes(geninSeat);
  });
  expect(won.filter(Boolean).length).toBeGreaterThanOrEqual(45);
});

test('the four ready-made decks are legal', () => {
  expect(new Set(READY_MADE.map(({ id }) => id)).size).toBe(4);
  for (const deck of READY_MADE) {
    const reading = readDecklist(writeDecklist(deck));
    expect(reading, deck.name).toMatchObject({ legal: true, problems: [], warnings: [] });
    expect(reading.deck.cards.toSorted()).toEqual(deck.cards.toSorted());
    expect(deck.cards).toContain(deck.face);
  }
});
