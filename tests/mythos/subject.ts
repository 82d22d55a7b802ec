// Mythos as the game-blind properties need it.
import { pick, type Random, seedFrom, shuffle } from '../../src/core/random.ts';
import type { Viewer } from '../../src/core/rules.ts';
import { deckDealer } from '../../src/games/mythos/decks/random-deck.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { opponentOf, RANKS, SIDES } from '../../src/games/mythos/rules/basics.ts';
import type { MythosEvent } from '../../src/games/mythos/rules/events.ts';
import { knows, only } from '../../src/games/mythos/rules/knowledge.ts';
import { ANY_CARD } from '../../src/games/mythos/rules/sample.ts';
import type { State } from '../../src/games/mythos/rules/state.ts';
import { reface } from '../../src/games/mythos/rules/upkeep.ts';
import type { Mythos } from '../../src/games/mythos/types.ts';
import type { Subject } from '../properties.ts';

const { rules } = mythos;
const randomDeck = deckDealer([1, 2]);

const inSet = (set: number, numbers: string) =>
  numbers ? numbers.split(' ').map((number) => `${set}-${number.padStart(3, '0')}`) : [];
const ids = (first: string, second = '') => [...inSet(1, first), ...inSet(2, second)];

/** Cards that meet each other far more often here than in a random deck. */
const THEMES = {
  hands: ids('4 12 14 13 24 32 55 72 73 88 90 91 97 112 140 141'),
  decks: ids('11 25 26 27 28 52 64 65 73 88 89 96 97 109 135 53'),
  hiddenCards: ids('4 20 41 45 50 52 68 69 78 77 99 100 108 111 118 139'),
  grantedPlays: ids('2 1 7 8 16 15 53 52 62 61 67 96 103 109 125 132'),
  control: ids('16 19 20 9 10 29 25 50 52 63 106 108 127 138 54 137'),
  fates: ids('3 4 48 49 54 56 75 85 103 115 119 120 123 133 136 35'),
  rescues: ids('49 48 26 108 4'),
  copies: ids('15 16 57 60 61 62'),
  tokens: ids('17 30 74 92 104'),
  roundEnds: ids('27 51 67 85 97 99 103 117'),
  forcedDiscards: ids('12 11 24 88 72'),
  forcedReveals: ids('68 69 101 134'),
  moves: ids('6 17 18 22 51 57 59 60 67 92 99 104 107 110 117 143'),
  attachments: ids('20 26 47', '20 22 38 56 65 73 48 79 80 83 84 86 88 89 92 85 110'),
  borrowedAttachments: ids('52 50 20 119 54', '127 79 80 83 88 103 107 109'),
  searches: ids('99 100 11', '4 23 28 46 58 74 80 95 98 132 141 149 59'),
  shownCards: ids('57 91 88', '2 9 17 28 29 31 36 37 44 45 107 113 139'),
  lookedAtCards: ids('47 91', '5 11 14 25 30 45 59 86 100 118 109'),
  duels: ids('16 13 25 9', '53 77 78 119 121 123 124 126 127 148 15 7'),
  watchedCards: ids('91 9', '100'),
  alteredLines: ids('11 109 135 9 108 133 88 89 90 91 13 14 74', '114 20'),
  payments: ids('', '15 23 28'),
  stadium: ids('', '108 78 119 117'),
  soundFour: ids('62 57 94', '32 33 34 35 36 37 38 39 40 105 107'),
};

function themedDeck(pool: string[], random: Random) {
  // Up to six of a card: past the limit, but hands with doubles are where a skipped question would tell.
  const kinds = shuffle([...pool], random).slice(0, pick([5, 10, 15], random));
  return { ...randomDeck(random), cards: Array.from({ length: 30 }, (_, index) => kinds[index % kinds.length]) };
}

/** E11.2, E11.3. */
function draftedDeck(random: Random) {
  const { name, cards, missions } = themedDeck(pick(Object.values(THEMES), random), random);
  return { name, cards: cards.slice(0, 20), missions: Array.from({ length: 4 }, () => pick(missions, random)) };
}

/** The deals whose games are played against a clock, with the calls that each can hear. */
const OUT_OF_TIME = SIDES.map((seat) => ({ kind: 'outOfTime', seat }));
const CALLS = { timed: [{ kind: 'time' }], chess: OUT_OF_TIME, bothClocks: [{ kind: 'time' }, ...OUT_OF_TIME] };

const dealing = (deck) => (random: Random) => ({
  decks: [deck(random), deck(random)],
  layout: pick(['slots', 'shuffled'], random),
});

function steer(options, random: Random) {
  const active = options.filter(({ kind }) => kind !== 'pass' && kind !== 'decline');
  if (active.length === 0 || random.below(8) === 0) return pick(options, random);
  const sortOf = ({ kind, onto }) => (onto ? 'upgrade' : kind);
  const sort = pick([...new Set(active.map(sortOf))], random);
  return pick(
    active.filter((option) => sortOf(option) === sort),
    random,
  );
}

function attempts(state: State, options, random: Random) {
  const held = state.players.flatMap(({ hand }) => hand.map(({ card }) => card));
  const fields = () => ({
    card: pick([...held, '1-009', '1-M01'], random),
    mission: pick(RANKS, random),
    character: 1 + random.below(state.nextId),
    attachment: 1 + random.below(state.nextId),
    onto: random.below(2) ? 1 + random.below(state.nextId) : undefined,
    amount: random.below(8),
    line: random.below(2),
  });
  const kinds =
    'play play playHidden reveal reveal pass accept decline character attachment mission card amount line'.split(' ');
  const nearMisses = Array.from({ length: 8 }, () => {
    const [field, value] = pick(Object.entries(fields()), random);
    return { ...pick(options, random), [field]: value };
  });
  return [...kinds.map((kind) => ({ kind, ...fields() })), ...nearMisses].map((choice) =>
    mythos.schemas.choice.parse(choice),
  );
}

/** Swaps a few or all of this owner's cards that the viewer has not seen, and changes a decklist that is not theirs. */
function alterCards(twin: State, owner, viewer: Viewer, random: Random) {
  const { hand, deck, strayed } = twin.players[owner];
  const places = [hand, deck, ...twin.characters.map(({ stack }) => stack)].flatMap((zone) =>
    zone.flatMap((copy, index) => (copy.owner === owner && !knows(viewer, copy) ? [{ zone, index, copy }] : [])),
  );
  const oneIn = pick([1, 2, 4], random);
  const altered = places.filter(() => random.below(oneIn) === 0);
  const cards = shuffle(
    altered.map(({ copy }) => copy.card),
    random,
  );
  altered.forEach(({ zone, index, copy }, place) => {
    const replaceable = viewer !== owner && !strayed.includes(cards[place]) && random.below(4) === 0;
    zone[index] = { ...copy, card: replaceable ? pick(ANY_CARD.cards, random) : cards[place] };
  });
}

/** A spectator cannot tell which of a player's hidden cards the opponent has seen. */
function alterKnowledge(twin: State, random: Random) {
  for (const character of twin.characters) {
    character.stack = character.stack.map((copy) =>
      knows('spectator', copy) || random.below(2) === 0
        ? copy
        : { ...copy, seen: copy.seen ^ only(opponentOf(character.controller)) },
    );
  }
}

function alterSecrets(state: State, viewer: Viewer, random: Random) {
  const twin = JSON.parse(JSON.stringify(state));
  for (const side of SIDES) {
    alterCards(twin, side, viewer, random);
    if (side === viewer) continue;
    shuffle(twin.players[side].hand, random);
    twin.players[side].brought = randomDeck(random).missions;
  }
  if (viewer === 'spectator') alterKnowledge(twin, random);
  twin.missions = twin.missions.map((card, slot) => (slot < twin.round ? card : pick(ANY_CARD.missions, random)));
  twin.seed = seedFrom(random);
  // What the state keeps of the cards that were there would make the twins agree.
  twin.asked = null;
  for (const character of twin.characters) reface(twin, character);
  return rules.clone(twin);
}

/** M19.1, M19.2, M7.5, M7.12, M17.6 and the cards that look or show. */
function shows(event: MythosEvent, viewer: Viewer) {
  switch (event.type) {
    case 'roundBegan':
    case 'shown':
    case 'showedCards':
    case 'discarded':
      return true;
    case 'defeated':
      return event.who.card === undefined && (event.to === 'discard' || ['1-118', '2-118'].includes(event.cause?.card));
    case 'drew':
    case 'control':
    case 'lookedAt':
    case 'lookedAtHand':
    case 'lookedAtDeck':
    case 'searched':
      return event.side === viewer;
    case 'putHidden':
      return event.who.side === viewer;
    default:
      return false;
  }
}

const isReveal = (event) => ['played', 'playedAttachment'].includes(event?.type) && event.from === 'hidden';

function entitles(events: (MythosEvent | undefined)[], viewer: Viewer) {
  if (events.every(isReveal)) return true;
  // Revealed as an Attachment, the same hidden card first drops what it carried (M12.12).
  const revealed = events.find(isReveal)?.who;
  if (revealed && events.some((event) => event?.type === 'detached' && event.attachment.host?.id === revealed.id))
    return true;
  // 1-026 and 1-065 draw every match, so drawing nothing says something too.
  if (events.some((event) => event?.type === 'tookIntoHand' && event.from === 'deck')) return true;
  return events.every((event) => event && event.type === events[0].type && shows(event, viewer));
}

export const subject: Subject<Mythos> = {
  game: mythos,
  deals: {
    random: dealing(randomDeck),
    drafted: dealing(draftedDeck),
    ...Object.fromEntries(Object.keys(CALLS).map((name) => [name, dealing(draftedDeck)])),
    ...Object.fromEntries(
      Object.entries(THEMES).map(([name, pool]) => [name, dealing((random) => themedDeck(pool, random))]),
    ),
  },
  guess: ANY_CARD,
  games: 1,
  longest: 1000,
  steer,
  interrupt: (deal, random) => (deal in CALLS && random.below(20) === 0 ? pick(CALLS[deal], random) : undefined),
  attempts,
  alterSecrets,
  outwardly: ({ price: _price, ...choice }, prompt) =>
    choice.kind === 'playHidden' || (prompt.kind === 'card' && prompt.verb === 'putOnDeck')
      ? { ...choice, card: undefined }
      : choice,
  entitles,
};
