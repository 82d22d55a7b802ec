// A whole game is too long for a lesson, so the learner plays its first three turns and its last two.

import { type Lesson, n, type Step } from '../../../core/lesson.ts';
import { msg } from '../../../words/messages.ts';
import type { CardId } from '../cards/card.ts';
import type { CardType } from '../effects/vocabulary.ts';
import type { Choice } from '../rules/choices.ts';
import { STANDARD_OPTIONS } from '../rules/setup-options.ts';
import type { Shippuden } from '../types.ts';
import type { Measure, Spot } from './coaching.ts';
import { ENDGAME, NARUTO, OPENING } from './positions.ts';

const fill = (card: CardId, point: CardType): Choice => ({ kind: 'play', card, point });
const buy = (card: CardId, slot?: number): Choice => ({ kind: 'buy', card, slot });
const fromHand = (card: CardId): Choice => ({ kind: 'card', card, from: 'hand' });
const PLAY_POWER: Choice = { kind: 'playPlain' };
const END_TURN: Choice = { kind: 'endTurn' };
const USE_NARUTO: Choice = { kind: 'ability', card: NARUTO, ability: 0 };
const RIVAL_TURN = [PLAY_POWER, buy('kick'), END_TURN];

const chakraPoints: Step<Shippuden, Spot, Measure>[] = [
  {
    say: msg(
      'You are Naruto. The {points} slots around him are Chakra Points. Each takes a card of its own type, and makes {chakraPerPoint} Chakra.',
    ),
    figures: { points: n(4, 'points'), chakraPerPoint: n(1, 'chakra per point') },
    at: ['character'],
  },
  {
    say: msg('A Punch is a Starter card, so it fits his Starter point. Play a Punch from your hand.'),
    at: ['character'],
    move: fill('punch', 'Starter'),
  },
  {
    say: msg(
      'That made {chakra} Chakra, and the Punch gave {power} Power. The point is now full, so the rest give only Power. Press Play Power.',
    ),
    figures: { chakra: n(1, 'chakra'), power: n(1, 'power') },
    at: ['power', 'chakra'],
    move: PLAY_POWER,
  },
];

const buying: Step<Shippuden, Spot, Measure>[] = [
  {
    say: msg(
      'Power buys cards, and you have {power}. Kiba costs {priceKiba} and is an Ally, so he fits another of your points. Buy him.',
    ),
    figures: { power: n(3, 'power'), priceKiba: n(3, 'price kiba') },
    at: ['power'],
    move: buy('kiba', 0),
  },
  {
    say: msg(
      'What you buy goes to your discard pile. So does your hand when the turn ends, and you draw {handSize} new cards. End your turn.',
    ),
    figures: { handSize: n(5, 'hand size') },
    at: ['discard'],
    move: END_TURN,
    rival: RIVAL_TURN,
  },
  {
    say: msg(
      'Power and Chakra start afresh each turn. Press Play Power: it plays your Punches, and fills what points it can.',
    ),
    at: ['power', 'chakra'],
    move: PLAY_POWER,
  },
  {
    say: msg('Naruto has Enemy points too, and Haku is an Enemy. Buy Haku with your {power} Power.'),
    figures: { power: n(4, 'power') },
    move: buy('haku', 1),
  },
  {
    say: msg(
      'Your deck has run out. End your turn: the discard pile is shuffled into a new deck, with all that you bought.',
    ),
    at: ['deck', 'discard'],
    move: END_TURN,
    rival: RIVAL_TURN,
  },
  {
    say: msg('Here are Kiba and Haku already: that is how your deck grows stronger. Play Kiba into the Ally point.'),
    move: fill('kiba', 'Ally'),
  },
  { say: msg('Now play Haku into an Enemy point.'), move: fill('haku', 'Enemy') },
  { say: msg('And the Punches, which fill the Starter point. Press Play Power.'), move: PLAY_POWER },
];

const archenemies: Step<Shippuden, Spot, Measure>[] = [
  {
    say: msg(
      'Orochimaru is an Archenemy. Pay his price of {priceOrochimaru} Power to defeat him, and he is yours. But you have only {power}.',
    ),
    figures: { priceOrochimaru: n(8, 'price orochimaru'), power: n(7, 'power') },
    at: ['archenemy', 'power'],
  },
  {
    say: msg(
      'This is what Chakra is for. Naruto’s ability takes your {chakra} Chakra and makes Archenemies {discount} cheaper. Press Naruto to use it.',
    ),
    figures: { chakra: n(3, 'chakra'), discount: n(3, 'discount') },
    at: ['chakra'],
    move: USE_NARUTO,
  },
  {
    say: msg(
      'Now he costs only {priceOrochimaru}, and he is worth {vpOrochimaru} victory points (VP). Defeat Orochimaru!',
    ),
    figures: { priceOrochimaru: n(5, 'price orochimaru'), vpOrochimaru: n(4, 'vp orochimaru') },
    move: buy('orochimaru'),
  },
  {
    say: msg(
      'The game ends when all {archenemies} Archenemies have fallen, and the most VP wins. Let’s leap ahead to its last turns.',
    ),
    figures: { archenemies: n(8, 'archenemies') },
    at: ['scores'],
  },
];

/** Z1, the publisher's worked example. */
const bigTurn: Step<Shippuden, Spot, Measure>[] = [
  {
    say: msg(
      'You trail {vp} VP to {rivalVp}, and Nagato costs {priceNagato}. It will take every Chakra Point. Begin with Play Power.',
    ),
    figures: { vp: n(24, 'vp'), rivalVp: n(29, 'rival vp'), priceNagato: n(11, 'price nagato') },
    at: ['scores', 'archenemy'],
    move: PLAY_POWER,
  },
  {
    say: msg(
      'Play Danzo into an Enemy point. He gives {powerGained} Power, and his Attack makes Rival discard and gain a Weakness, which costs VP.',
    ),
    figures: { powerGained: n(2, 'power gained') },
    move: fill('danzo', 'Enemy'),
    rival: [fromHand('punch')],
  },
  {
    say: msg('{power} Power and {chakra} Chakra so far. Play Kakashi into the Ally point.'),
    figures: { power: n(4, 'power'), chakra: n(2, 'chakra') },
    at: ['power', 'chakra'],
    move: fill('kakashi', 'Ally'),
  },
  {
    say: msg(
      'Kakashi’s Power would leave you just short. An Enemy point is still empty, so choose to play a card from the Line-Up, the row for sale.',
    ),
    move: { kind: 'option', option: 1 },
  },
  {
    say: msg(
      'Dark Naruto gives Power for each filled point, his own too: {powerGained} in all. That is why he comes last. Borrow him.',
    ),
    figures: { powerGained: n(4, 'power gained') },
    at: ['character'],
    move: { kind: 'borrow', card: 'dark-naruto', slot: 1, point: 'Enemy' },
  },
  {
    say: msg('{power} Power and {chakra} Chakra, with all {filledPoints} points filled! Now use Naruto’s ability.'),
    figures: { power: n(8, 'power'), chakra: n(4, 'chakra'), filledPoints: n(4, 'filled points') },
    at: ['power', 'chakra'],
    move: USE_NARUTO,
  },
  {
    say: msg('Nagato now costs exactly your {priceNagato} Power. Defeat him!'),
    figures: { priceNagato: n(8, 'price nagato') },
    move: buy('nagato'),
  },
  {
    say: msg('End your turn. Dark Naruto goes back, and the last Archenemy arrives with an attack on everyone.'),
    move: END_TURN,
  },
];

const lastTurn: Step<Shippuden, Spot, Measure>[] = [
  {
    say: msg(
      'Tobi’s Group Attack would hand you Weaknesses and shut your Chakra Points. A Defense card avoids it: pick Substitution.',
    ),
    move: fromHand('substitution'),
    rival: RIVAL_TURN,
  },
  {
    say: msg('Archenemies that you defeated fight for you. Play Orochimaru into an Enemy point.'),
    move: fill('orochimaru', 'Enemy'),
  },
  { say: msg('Press Play Power for the rest.'), move: PLAY_POWER },
  {
    say: msg(
      'You have {power} Power and {chakra} Chakra, and Tobi costs {priceTobi}. You know what to do: use Naruto.',
    ),
    figures: { power: n(10, 'power'), chakra: n(3, 'chakra'), priceTobi: n(13, 'price tobi') },
    at: ['archenemy'],
    move: USE_NARUTO,
  },
  {
    say: msg('Defeat Tobi for {priceTobi}, and take his {vpTobi} VP.'),
    figures: { priceTobi: n(10, 'price tobi'), vpTobi: n(7, 'vp tobi') },
    move: buy('tobi'),
  },
  { say: msg('No Archenemy is left, so the game ends with this turn. End it.'), move: END_TURN },
  {
    say: msg(
      'You win, {vp} VP to {rivalVp}: every card you own counts. Buy what fits your Chakra Points, and the big turns will come.',
    ),
    figures: { vp: n(37, 'vp'), rivalVp: n(27, 'rival vp') },
  },
];

export const firstGame: Lesson<Shippuden, Spot> = {
  setup: { players: 2, first: 0, options: STANDARD_OPTIONS, packs: [] },
  chapters: [
    { position: OPENING, steps: [...chakraPoints, ...buying, ...archenemies] },
    { position: ENDGAME, steps: [...bigTurn, ...lastTurn] },
  ],
};
