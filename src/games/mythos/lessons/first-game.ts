// One whole game. Each round teaches one thing, and the learner wins by the last of them.

import { type Lesson, n, type Step } from '../../../core/lesson.ts';
import { fastRandom, seedFrom } from '../../../core/random.ts';
import { msg } from '../../../words/messages.ts';
import type { CardId } from '../cards/card.ts';
import { NEWEST } from '../cards/pinned.ts';
import type { Position } from '../positions/position.ts';
import type { Deck, Rank } from '../rules/basics.ts';
import { ACCEPT, type Choice, DECLINE, PASS } from '../rules/choices.ts';
import type { Mythos } from '../types.ts';
import type { Measure, Spot } from './coaching.ts';

const NARUTO = '1-009';
const HAYATE = '1-048';
const SHINO = '1-115';
const ONE_TAIL = '1-130';
const TSUNADE = '1-131';
const GREATER_NARUTO = '1-108';
const SASUKE = '1-136';

const SAKURA = '1-011';
const HINATA = '1-030';
const GUY = '1-042';
const ZABUZA = '1-086';
const KISAME = '1-093';
const GAMABUNTA = '1-094';
const JIRAIYA = '1-132';

/** Characters' ids, which follow their order of arrival. */
const IN_PLAY = { naruto: 2, guy: 5, oneTail: 8 };

/** Each deck is these cards in the order drawn, and then their second copies. */
const YOURS = [
  NARUTO,
  HAYATE,
  SHINO,
  ONE_TAIL,
  TSUNADE,
  '1-116',
  '1-114',
  '1-105',
  '1-111',
  GREATER_NARUTO,
  '1-137',
  SASUKE,
  '1-104',
  '1-016',
  '1-039',
];
const RIVALS = [
  SAKURA,
  HINATA,
  GUY,
  ZABUZA,
  KISAME,
  HAYATE,
  GAMABUNTA,
  JIRAIYA,
  '1-046',
  '1-092',
  '1-088',
  '1-072',
  '1-070',
  '1-081',
  '1-083',
];

const decks: [Deck, Deck] = [
  { name: 'Learner', cards: [...YOURS, ...YOURS], missions: ['1-M02', '1-M10', '1-M01'] },
  { name: 'Rival', cards: [...RIVALS, ...RIVALS], missions: ['1-M09', '1-M06', '1-M03'] },
];

/** M4.7, M5.4. */
const DRAWN = 7;

function player({ cards, missions }: Deck, played: number, chakra: number): Position['players'][number] {
  const [hand, deck] = [cards.slice(played, DRAWN), cards.slice(DRAWN)];
  return {
    chakra,
    points: 0,
    passed: false,
    hasPlayed: played > 0,
    hand,
    deck,
    discard: [],
    strayed: [],
    brought: missions,
  };
}

/** The rival has the Edge, and has opened with Sakura. */
const position: Position = {
  format: 1,
  ...NEWEST,
  phase: 'action',
  round: 1,
  layout: 'slots',
  first: 1,
  edge: 1,
  edgeLocked: false,
  turn: 0,
  players: [player(decks[0], 0, 5), player(decks[1], 1, 3)],
  missions: ['1-M09', '1-M02', '1-M06', '1-M10'],
  characters: [{ id: 1, mission: 'D', controller: 1, hidden: false, tokens: 0, stack: [SAKURA] }],
  nextId: 2,
  seed: seedFrom(fastRandom('lesson')),
};

const play = (card: CardId, mission: Rank): Choice => ({ kind: 'play', card, mission });
const hide = (card: CardId, mission: Rank): Choice => ({ kind: 'playHidden', card, mission });

const firstMission: Step<Mythos, Spot, Measure>[] = [
  {
    say: msg(
      'Mythos lasts {rounds} rounds, and each adds a Mission. The side with more Power at a Mission wins its points. Most points wins.',
    ),
    figures: { rounds: n(4, 'rounds') },
    at: ['mission D', 'round'],
  },
  {
    say: msg(
      'Missions stay, and score again every round. So this first one pays its {valueD} points {scoringsD} times: {worthD} in all. Fight for it.',
    ),
    figures: { valueD: n(3, 'value D'), scoringsD: n(4, 'scorings D'), worthD: n(12, 'worth D') },
    at: ['mission D'],
  },
  {
    say: msg(
      'Cards cost Chakra, and you have {chakra}. Naruto costs {costNaruto} (top left) and has {powerNaruto} Power (top right). Pick him, then Play.',
    ),
    figures: { chakra: n(5, 'chakra'), costNaruto: n(2, `cost ${NARUTO}`), powerNaruto: n(3, `power ${NARUTO}`) },
    at: ['chakra'],
    move: play(NARUTO, 'D'),
    rival: [play(HINATA, 'D')],
  },
  {
    say: msg(
      'You take turns, a card at a time. Rival now leads {rivalTotalD} to {totalD}. Spend your last {chakra} Chakra: play Hayate.',
    ),
    figures: { rivalTotalD: n(4, 'rival total D'), totalD: n(3, 'total D'), chakra: n(3, 'chakra') },
    at: ['mission D'],
    move: play(HAYATE, 'D'),
    rival: [PASS],
  },
  {
    say: msg(
      'You lead {totalD} to {rivalTotalD}, and Rival has passed. Pass too: that ends the round and scores the Mission.',
    ),
    figures: { totalD: n(6, 'total D'), rivalTotalD: n(4, 'rival total D') },
    at: ['mission D'],
    move: PASS,
    rival: [play(GUY, 'D')],
  },
];

const hiddenCards: Step<Mythos, Spot, Measure>[] = [
  {
    say: msg(
      'That won you {points} points, and Mission D pays {scoringsD} more times. Rival has just taken the lead there. Win it back: play Shino at D.',
    ),
    figures: { points: n(3, 'points'), scoringsD: n(3, 'scorings D') },
    at: ['points', 'mission D'],
    move: play(SHINO, 'D'),
    rival: [play(ZABUZA, 'C')],
  },
  {
    say: msg(
      'Each round you get {baseIncome} Chakra, plus {incomePerCharacter} for each of your Characters. What you don’t spend is lost, and you still have {chakra}.',
    ),
    figures: {
      baseIncome: n(5, 'base income'),
      incomePerCharacter: n(1, 'income per Character'),
      chakra: n(2, 'chakra'),
    },
    at: ['chakra'],
  },
  {
    say: msg(
      'Any card can be played hidden for {price} Chakra. It has no Power, but it earns like any Character. Pick One-Tail, then Hidden at C.',
    ),
    figures: { price: n(1, 'price') },
    move: hide(ONE_TAIL, 'C'),
    rival: [PASS],
  },
  {
    say: msg('See next round’s income rise? Your last {chakra} Chakra can earn too: play Tsunade hidden at C.'),
    figures: { chakra: n(1, 'chakra') },
    at: ['chakra'],
    move: hide(TSUNADE, 'C'),
  },
  {
    say: msg('Nothing wasted. Now pass: Mission D scores for you again, and C for Rival.'),
    move: PASS,
    rival: [play(KISAME, 'D')],
  },
];

const upgrades: Step<Mythos, Spot, Measure>[] = [
  {
    say: msg(
      'Your {hidden} hidden cards paid off: you start this round with {chakra} Chakra. You will need it all, as Rival leads at D, {rivalTotalD} to {totalD}.',
    ),
    figures: {
      hidden: n(2, 'hidden'),
      chakra: n(10, 'chakra'),
      rivalTotalD: n(14, 'rival total D'),
      totalD: n(13, 'total D'),
    },
    at: ['chakra', 'mission D'],
  },
  {
    say: msg(
      'Upgrade: put a costlier card on one of the same name and pay the difference, {price} instead of {costGreaterNaruto}. Pick the new Naruto, then the one at D.',
    ),
    figures: { price: n(3, 'price'), costGreaterNaruto: n(5, `cost ${GREATER_NARUTO}`) },
    move: { kind: 'play', card: GREATER_NARUTO, mission: 'D', onto: IN_PLAY.naruto },
  },
  {
    say: msg(
      'A card’s effect happens as it arrives. This Naruto hides a weak enemy, which takes away its Power. Choose Might Guy.',
    ),
    move: { kind: 'character', character: IN_PLAY.guy },
  },
  {
    say: msg('As an Upgrade he may also gain the Power that Guy had, until the round ends. Press Use UPGRADE.'),
    move: ACCEPT,
    rival: [play(HAYATE, 'B')],
  },
  {
    say: msg(
      'D is safe, and the Upgrade left you {chakra} Chakra: just enough to reveal a hidden card at its full cost. Pick One-Tail at C, then Reveal.',
    ),
    figures: { chakra: n(7, 'chakra') },
    at: ['chakra'],
    move: { kind: 'reveal', character: IN_PLAY.oneTail },
    rival: [PASS],
  },
  {
    say: msg('Ambush! You now lead at C as well, {totalC} to {rivalTotalC}. Pass, and collect both Missions.'),
    figures: { totalC: n(11, 'total C'), rivalTotalC: n(6, 'rival total C') },
    at: ['mission C'],
    move: PASS,
    rival: [DECLINE, play(GAMABUNTA, 'C')],
  },
];

const theEdge: Step<Mythos, Spot, Measure>[] = [
  {
    say: msg(
      'Last round. You hold D, Rival holds C and B, so the new Mission’s {valueA} points will decide the game. Play Sasuke at A.',
    ),
    figures: { valueA: n(6, 'value A') },
    at: ['mission A'],
    move: play(SASUKE, 'A'),
    rival: [play(JIRAIYA, 'A'), DECLINE],
  },
  {
    say: msg(
      'A tie, {totalA} to {rivalTotalA}, and nothing you can afford adds Power. Ties go to whoever holds the Edge, and that is Rival.',
    ),
    figures: { totalA: n(8, 'total A'), rivalTotalA: n(8, 'rival total A') },
    at: ['mission A', 'edge'],
  },
  {
    say: msg(
      'But whoever passes first takes the Edge. Hide another card, and Rival would pass first. So keep your {chakra} Chakra, and pass now!',
    ),
    figures: { chakra: n(4, 'chakra') },
    at: ['edge'],
    move: PASS,
    rival: [PASS, DECLINE],
  },
  {
    say: msg(
      'The Edge won the tie, and with it the game, {points} to {rivalPoints}. The first Mission alone paid you {earnedD}. Well played!',
    ),
    figures: { points: n(22, 'points'), rivalPoints: n(16, 'rival points'), earnedD: n(12, 'earned D') },
  },
];

export const firstGame: Lesson<Mythos, Spot> = {
  setup: { decks, first: 1, layout: 'slots' },
  chapters: [{ position, steps: [...firstMission, ...hiddenCards, ...upgrades, ...theEdge] }],
};
