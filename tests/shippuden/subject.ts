// Shippuden as the game-blind properties need it.
import { pick, type Random, seedFrom, shuffle } from '../../src/core/random.ts';
import type { Viewer } from '../../src/core/rules.ts';
import { cardOf } from '../../src/games/shippuden/cards/box.ts';
import { chakra, forChakra, is, power } from '../../src/games/shippuden/cards/builders.ts';
import type { Pack } from '../../src/games/shippuden/cards/card.ts';
import { CARD_TYPES, OWN_ZONES, SUPPLIES } from '../../src/games/shippuden/effects/vocabulary.ts';
import { shippuden } from '../../src/games/shippuden/game.ts';
import { MANUAL_CONTROLS } from '../../src/games/shippuden/rules/choices.ts';
import type { ShippudenEvent } from '../../src/games/shippuden/rules/events.ts';
import { without } from '../../src/games/shippuden/rules/lists.ts';
import { archenemiesAt, type Setup } from '../../src/games/shippuden/rules/setup-options.ts';
import type { Player, State } from '../../src/games/shippuden/rules/state.ts';
import type { View } from '../../src/games/shippuden/rules/view.ts';
import type { Shippuden } from '../../src/games/shippuden/types.ts';
import type { Subject } from '../properties.ts';
import { MADE_UP } from './rules/made-up.ts';

const { rules } = shippuden;

/** Brings on the dear cards and the Archenemies within a few turns, which keeps a game short enough to check closely. */
const STRONG_PUNCH: Pack = {
  format: 1,
  name: 'Strong Punch',
  cards: [{ id: 'punch', name: 'Punch', kind: 'starter', type: 'Starter', play: [power(3)] }],
};

/** Two of each made-up card, and basic cards that make sure of the rarest questions, whatever the stand-ins do. */
const ODDITIES: Pack = {
  ...MADE_UP,
  cards: [
    ...MADE_UP.cards.map((card) => (card.kind === 'main' ? { ...card, copies: card.endOfTurn ? 10 : 2 } : card)),
    {
      id: 'vulnerability',
      name: 'Vulnerability',
      kind: 'starter',
      type: 'Starter',
      endOfTurn: [{ do: 'destroy', from: ['discard'], of: is('Weakness'), optional: true }],
    },
    {
      id: 'hand-sign',
      name: 'Hand Sign',
      kind: 'stack',
      cost: 1,
      copies: 12,
      play: [chakra(2)],
      abilities: forChakra(3, { do: 'manual', text: 'Do as you like.' }),
      endOfTurn: [{ do: 'discard', from: 'deck' }],
    },
  ],
};

const oneIn = (count: number, random: Random) => random.below(count) === 0;

const dealing = (players: number, packs) => (random: Random) => ({
  players,
  packs,
  options: {
    deal: pick(['random', 'choose', 'dealTwo'], random),
    archenemies: pick([8, 8, 9, 10, 11, 12], random),
    promos: oneIn(2, random),
    openHands: oneIn(4, random),
    anyPoint: oneIn(2, random),
    weaknessesReturn: oneIn(2, random),
    ownAbility: oneIn(2, random),
  },
});

/** Mostly plays out the hand and then buys something dear, so that decks grow and the game ends. */
function steer(options, random: Random) {
  if (oneIn(25, random)) return pick(options, random);
  const plain = options.find(({ kind }) => kind === 'playPlain');
  if (plain && !oneIn(5, random)) return plain;
  const actions = options.filter(({ kind }) => kind === 'play' || kind === 'ability');
  if (actions.length > 0) return pick(actions, random);
  const purchases = options.filter(({ kind }) => kind === 'buy');
  const worth = ({ price, slot }) => price + (slot === undefined ? 0 : 2);
  return purchases.toSorted((one, other) => worth(other) - worth(one))[0] ?? pick(options, random);
}

function attempts(state: State, options, random: Random) {
  const { hand, character, locations } = state.players[state.decider];
  const about = [hand, character, locations, state.lineUp, state.archenemy, state.turn.played.map(({ card }) => card)];
  const cards = [...about.flat().filter(Boolean), 'kick', 'hand-sign', 'weakness', 'tobi', 'no-such-card'];
  const fields = {
    card: () => pick(cards, random),
    point: () => pick(CARD_TYPES, random),
    slot: () => random.below(5),
    from: () => pick([...OWN_ZONES, ...SUPPLIES], random),
    ability: () => random.below(2),
    option: () => random.below(3),
    control: () => pick(MANUAL_CONTROLS, random),
  };
  const kinds = 'play playPlain ability buy endTurn card borrow option manual accept decline'.split(' ');
  const anything = () => Object.fromEntries(Object.entries(fields).map(([field, value]) => [field, value()]));
  const nearMiss = () => {
    const [field, value] = pick(Object.entries(fields), random);
    return { ...pick(options, random), [field]: value() };
  };
  const tries = [
    { ...anything(), kind: pick(kinds, random) },
    { kind: pick(['play', 'buy', 'card'], random), card: fields.card() },
    { kind: 'ability', card: fields.card(), ability: 0 },
    nearMiss(),
    nearMiss(),
  ];
  return tries.map((choice) => shippuden.schemas.choice.parse(choice));
}

/** Deals again the cards that the viewer cannot place. Who owns what is public, so none is swapped for another. */
function redeal(player: Player, seesHand: boolean, random: Random) {
  const seen = seesHand ? player.hand : player.shown;
  const under = player.deck.slice(0, player.deck.length - player.knownTop.length);
  const unseen = shuffle([...seen.reduce(without, player.hand), ...under], random);
  player.hand = [...seen, ...unseen.splice(0, player.hand.length - seen.length)];
  player.deck = [...unseen, ...player.knownTop];
}

function alterSecrets(state: State, viewer: Viewer, random: Random) {
  const twin = rules.clone(state);
  // Each secret is sometimes left alone, so that a twin can last long enough for a slow leak to show.
  twin.players.forEach((player, seat) => {
    if (oneIn(2, random)) redeal(player, seat === viewer || state.options.openHands, random);
  });
  if (oneIn(2, random)) shuffle(twin.mainDeck, random);
  if (oneIn(2, random)) twin.seed = seedFrom(random);
  if (state.phase === 'characters') twin.first = random.below(state.players.length);
  const out = [state.archenemy, ...state.destroyed, ...state.players.flatMap(({ owned }) => owned)];
  const unseenAt = (level: number) => archenemiesAt(state, level).filter(({ id }) => !out.includes(id));
  const unseen = [1, 2, 3, 4].map((level) => shuffle(unseenAt(level), random));
  twin.faceDownArchenemies = state.faceDownArchenemies.map((id) => unseen[cardOf(state, id).design.level - 1].pop().id);
  return twin;
}

/** S2.13: a card comes face up from a hand, a deck or the Archenemy stack, or is drawn by someone who may look. */
function shows(event: ShippudenEvent, viewer: Viewer, { options }: Setup) {
  switch (event.type) {
    case 'began':
    case 'character':
    case 'refilled':
    case 'archenemy':
    case 'revealed':
    case 'turnEnded':
      return true;
    // The table is tidied all at once, so the hand that is left is already in the discard pile.
    case 'returned':
      return true;
    case 'gained':
    case 'discarded':
    case 'destroyed':
      return ['hand', 'deck', 'mainDeck'].includes(event.from);
    // A shuffle in the middle of a draw comes after the first cards are in hand.
    case 'shuffled':
    case 'drew':
      return event.seat === viewer || options.openHands;
    default:
      return false;
  }
}

function entitles(events: (ShippudenEvent | undefined)[], viewer: Viewer, setup: Setup) {
  // Playing every plain card at once shows how many there were.
  if (events.some((event) => event?.type === 'played' && !event.borrowed)) return true;
  return events.every((event) => event && event.type === events[0].type && shows(event, viewer, setup));
}

/** The Characters just dealt (S3.1), or a number of discards counted from a hand, as for Nagato (S4.12). */
function announced({ offered, frames }: View) {
  if (offered.length > 0) return String(offered);
  const frame = frames.at(-1);
  if (frame?.kind !== 'effect') return undefined;
  const { amount } = frame.steps[frame.step];
  return ['hand', 'handAndDiscard'].includes(amount?.per) ? frame.left : undefined;
}

export const subject: Subject<Shippuden> = {
  game: shippuden,
  deals: {
    'two players': dealing(2, []),
    'three players': dealing(3, [STRONG_PUNCH, ODDITIES]),
    'four players': dealing(4, [STRONG_PUNCH]),
    'five players': dealing(5, [STRONG_PUNCH]),
  },
  guess: null,
  games: 1,
  longest: 10_000,
  steer,
  attempts,
  alterSecrets,
  outwardly: (choice) => choice,
  entitles,
  announced,
};
