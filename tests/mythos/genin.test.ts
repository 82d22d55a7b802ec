import { describe, expect, test } from 'vitest';
import { botFor } from '../../src/bots/bots.ts';
import { fastRandom, seedFrom } from '../../src/core/random.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { carrying, hidden, scenario } from './scenario.ts';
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

test.each([
  'random',
  'hands',
  'decks',
  'hiddenCards',
  'grantedPlays',
  'control',
  'attachments',
  'searches',
  'lookedAtCards',
])('genin chooses the same whatever the secrets are (%s)', (deal) => {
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
});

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

describe('genin with Set 2', () => {
  const [NARUTO, ZABUZA, LEE, KUNAI] = ['1-009', '1-086', '2-020', '2-080'];

  /** Lets genin take your turn, with all that it asks. The opponent has passed, and it is round 2 unless given. */
  function afterTurn({ you, foe, ...layout }) {
    const game = scenario({ ...layout, you, foe: { chakra: 0, passed: true, ...foe } });
    const random = fastRandom('sensible');
    do game.you.choose(choiceOf('genin', game.state, 0, random));
    while (game.view.phase === 'action' && game.waiting !== 'you: turn' && game.waiting.startsWith('you'));
    return game;
  }

  test('attaches where that wins a Mission', () => {
    const game = afterTurn({ you: { chakra: 1, hand: [KUNAI], D: [LEE], C: [NARUTO] }, foe: { C: [ZABUZA] } });
    expect(game.carried(NARUTO)).toEqual([KUNAI]);
  });

  test('does not replace a better Attachment with a worse one', () => {
    const game = afterTurn({ you: { chakra: 1, hand: ['2-096'], D: [carrying(NARUTO, KUNAI)] }, foe: { D: [ZABUZA] } });
    expect(game.carried(NARUTO)).toEqual([KUNAI]);
  });

  test('replaces a worse one when that wins', () => {
    const game = afterTurn({ you: { chakra: 1, hand: [KUNAI], D: [carrying(NARUTO, '2-096')] }, foe: { D: [ZABUZA] } });
    expect(game.carried(NARUTO)).toEqual([KUNAI]);
  });

  test('gives the Weights to its own Character, and never to an enemy', () => {
    const foe = { D: ['1-036', NARUTO] };
    expect(afterTurn({ you: { chakra: 1, hand: ['2-087'], D: [LEE] }, foe }).carried(LEE)).toEqual(['2-087']);
    expect(afterTurn({ you: { chakra: 1, hand: ['2-087'], D: ['1-005'] }, foe }).carried('1-036')).toEqual([]);
  });

  test('does not blank an enemy whose text only hurts it', () => {
    const game = afterTurn({ you: { chakra: 2, hand: ['2-083'], D: ['1-013', '1-005', LEE] }, foe: { D: ['2-054'] } });
    expect(game.carried('2-054')).toEqual([]);
  });

  test('opens with the card whose FIRST STRIKE wins a Mission', () => {
    const you = { chakra: 2, hand: [NARUTO, '2-032'], C: [LEE] };
    const game = afterTurn({ you, foe: { D: ['1-070'] } });
    expect([game.you.at('D'), game.you.total('D')]).toEqual([['2-032'], 4]);
  });

  test('plays a DUEL card where its opponent is, if that helps, and away from it if that hurts', () => {
    const helped = afterTurn({ you: { chakra: 7, hand: ['2-148'] }, foe: { D: [NARUTO, ZABUZA], C: ['1-134'] } });
    expect(helped.you.total('D')).toBe(10);
    const hurt = afterTurn({
      you: { chakra: 5, hand: ['2-054'] },
      foe: { D: ['2-126', hidden(LEE), '1-005'], C: [ZABUZA, '1-005'] },
    });
    expect(hurt.you.at('C')).toEqual(['2-054']);
  });
});
