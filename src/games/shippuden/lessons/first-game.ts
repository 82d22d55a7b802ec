// A whole game is too long for a lesson, so the learner plays its first three turns and its last two.
import { type Figure, type Lesson, n, type Step } from '../../../core/lesson.ts';
import { phraser } from '../../../core/phrase.ts';
import type { CardId } from '../cards/card.ts';
import type { CardType } from '../effects/vocabulary.ts';
import type { Choice } from '../rules/choices.ts';
import { STANDARD_OPTIONS } from '../rules/setup-options.ts';
import type { Shippuden } from '../types.ts';
import type { Measure, Spot } from './coaching.ts';
import { ENDGAME, NARUTO, OPENING } from './positions.ts';

const say = phraser<Figure<Measure>>();
const fill = (card: CardId, point: CardType): Choice => ({ kind: 'play', card, point });
const buy = (card: CardId, slot?: number): Choice => ({ kind: 'buy', card, slot });
const fromHand = (card: CardId): Choice => ({ kind: 'card', card, from: 'hand' });
const PLAY_POWER: Choice = { kind: 'playPlain' };
const END_TURN: Choice = { kind: 'endTurn' };
const USE_NARUTO: Choice = { kind: 'ability', card: NARUTO, ability: 0 };
const RIVAL_TURN = [PLAY_POWER, buy('kick'), END_TURN];

const chakraPoints: Step<Shippuden, Spot>[] = [
  {
    say: say`You are Naruto. The ${n(4, 'points')} slots around him are Chakra Points. Each takes a card of its own type, and makes ${n(1, 'chakra per point')} Chakra.`,
    at: ['character'],
  },
  {
    say: say`A Punch is a Starter card, so it fits his Starter point. Play a Punch from your hand.`,
    at: ['character'],
    move: fill('punch', 'Starter'),
  },
  {
    say: say`That made ${n(1, 'chakra')} Chakra, and the Punch gave ${n(1, 'power')} Power. The point is now full, so the rest give only Power. Press Play Power.`,
    at: ['power', 'chakra'],
    move: PLAY_POWER,
  },
];

const buying: Step<Shippuden, Spot>[] = [
  {
    say: say`Power buys cards, and you have ${n(3, 'power')}. Kiba costs ${n(3, 'price kiba')} and is an Ally, so he fits another of your points. Buy him.`,
    at: ['power'],
    move: buy('kiba', 0),
  },
  {
    say: say`What you buy goes to your discard pile. So does your hand when the turn ends, and you draw ${n(5, 'hand size')} new cards. End your turn.`,
    at: ['discard'],
    move: END_TURN,
    rival: RIVAL_TURN,
  },
  {
    say: say`Power and Chakra start afresh each turn. Press Play Power: it plays your Punches, and fills what points it can.`,
    at: ['power', 'chakra'],
    move: PLAY_POWER,
  },
  {
    say: say`Naruto has Enemy points too, and Haku is an Enemy. Buy Haku with your ${n(4, 'power')} Power.`,
    move: buy('haku', 1),
  },
  {
    say: say`Your deck has run out. End your turn: the discard pile is shuffled into a new deck, with all that you bought.`,
    at: ['deck', 'discard'],
    move: END_TURN,
    rival: RIVAL_TURN,
  },
  {
    say: say`Here are Kiba and Haku already: that is how your deck grows stronger. Play Kiba into the Ally point.`,
    move: fill('kiba', 'Ally'),
  },
  { say: say`Now play Haku into an Enemy point.`, move: fill('haku', 'Enemy') },
  { say: say`And the Punches, which fill the Starter point. Press Play Power.`, move: PLAY_POWER },
];

const archenemies: Step<Shippuden, Spot>[] = [
  {
    say: say`Orochimaru is an Archenemy. Pay his price of ${n(8, 'price orochimaru')} Power to defeat him, and he is yours. But you have only ${n(7, 'power')}.`,
    at: ['archenemy', 'power'],
  },
  {
    say: say`This is what Chakra is for. Naruto’s ability takes your ${n(3, 'chakra')} Chakra and makes Archenemies ${n(3, 'discount')} cheaper. Press Naruto to use it.`,
    at: ['chakra'],
    move: USE_NARUTO,
  },
  {
    say: say`Now he costs only ${n(5, 'price orochimaru')}, and he is worth ${n(4, 'vp orochimaru')} victory points (VP). Defeat Orochimaru!`,
    move: buy('orochimaru'),
  },
  {
    say: say`The game ends when all ${n(8, 'archenemies')} Archenemies have fallen, and the most VP wins. Let’s leap ahead to its last turns.`,
    at: ['scores'],
  },
];

/** Z1, the publisher's worked example. */
const bigTurn: Step<Shippuden, Spot>[] = [
  {
    say: say`You trail ${n(24, 'vp')} VP to ${n(29, 'rival vp')}, and Nagato costs ${n(11, 'price nagato')}. It will take every Chakra Point. Begin with Play Power.`,
    at: ['scores', 'archenemy'],
    move: PLAY_POWER,
  },
  {
    say: say`Play Danzo into an Enemy point. He gives ${n(2, 'power gained')} Power, and his Attack makes Rival discard and gain a Weakness, which costs VP.`,
    move: fill('danzo', 'Enemy'),
    rival: [fromHand('punch')],
  },
  {
    say: say`${n(4, 'power')} Power and ${n(2, 'chakra')} Chakra so far. Play Kakashi into the Ally point.`,
    at: ['power', 'chakra'],
    move: fill('kakashi', 'Ally'),
  },
  {
    say: say`Kakashi’s Power would leave you just short. An Enemy point is still empty, so choose to play a card from the Line-Up, the row for sale.`,
    move: { kind: 'option', option: 1 },
  },
  {
    say: say`Dark Naruto gives Power for each filled point, his own too: ${n(4, 'power gained')} in all. That is why he comes last. Borrow him.`,
    at: ['character'],
    move: { kind: 'borrow', card: 'dark-naruto', slot: 1, point: 'Enemy' },
  },
  {
    say: say`${n(8, 'power')} Power and ${n(4, 'chakra')} Chakra, with all ${n(4, 'filled points')} points filled! Now use Naruto’s ability.`,
    at: ['power', 'chakra'],
    move: USE_NARUTO,
  },
  { say: say`Nagato now costs exactly your ${n(8, 'price nagato')} Power. Defeat him!`, move: buy('nagato') },
  {
    say: say`End your turn. Dark Naruto goes back, and the last Archenemy arrives with an attack on everyone.`,
    move: END_TURN,
  },
];

const lastTurn: Step<Shippuden, Spot>[] = [
  {
    say: say`Tobi’s Group Attack would hand you Weaknesses and shut your Chakra Points. A Defense card avoids it: pick Substitution.`,
    move: fromHand('substitution'),
    rival: RIVAL_TURN,
  },
  {
    say: say`Archenemies that you defeated fight for you. Play Orochimaru into an Enemy point.`,
    move: fill('orochimaru', 'Enemy'),
  },
  { say: say`Press Play Power for the rest.`, move: PLAY_POWER },
  {
    say: say`You have ${n(10, 'power')} Power and ${n(3, 'chakra')} Chakra, and Tobi costs ${n(13, 'price tobi')}. You know what to do: use Naruto.`,
    at: ['archenemy'],
    move: USE_NARUTO,
  },
  { say: say`Defeat Tobi for ${n(10, 'price tobi')}, and take his ${n(7, 'vp tobi')} VP.`, move: buy('tobi') },
  { say: say`No Archenemy is left, so the game ends with this turn. End it.`, move: END_TURN },
  {
    say: say`You win, ${n(37, 'vp')} VP to ${n(27, 'rival vp')}: every card you own counts. Buy what fits your Chakra Points, and the big turns will come.`,
  },
];

export const firstGame: Lesson<Shippuden, Spot> = {
  setup: { players: 2, first: 0, options: STANDARD_OPTIONS, packs: [] },
  chapters: [
    { position: OPENING, steps: [...chakraPoints, ...buying, ...archenemies] },
    { position: ENDGAME, steps: [...bigTurn, ...lastTurn] },
  ],
};
