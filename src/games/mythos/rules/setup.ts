// M4.
import { pick, type Random, type Seed, shuffle, withRandom } from '../../../core/random.ts';
import type { CardId } from '../cards/card.ts';
import { NEWEST } from '../cards/pinned.ts';
import { type Deck, opponentOf, RANKS, ROUNDS, type Setup, SIDES, type Side } from './basics.ts';
import type { Emit } from './events.ts';
import { NOBODY, seenBy } from './knowledge.ts';
import { mapped, NONE, newList } from './lists.ts';
import { slotOf } from './places.ts';
import { beginRound } from './round.ts';
import { newTurn, type Player, type State } from './state.ts';
import { newState } from './upkeep.ts';
import { draw } from './zones.ts';

export const OPENING_HAND = 5;

function seatPlayer(deck: Deck, owner: Side, random: Random): Player {
  const copies = mapped(deck.cards, (card) => ({ card, owner, seen: NOBODY }));
  return {
    chakra: 0,
    points: 0,
    passed: false,
    passForced: false,
    outOfTime: false,
    hasPlayed: false,
    hand: newList(),
    deck: shuffle(copies, random),
    discard: newList(),
    strayed: NONE,
    brought: deck.missions.toSorted(),
  };
}

/** M4.3: the first player fills D and B, the second C and A. */
export function slotOwner(first: Side, slot: number): Side {
  return slot % 2 === 0 ? first : opponentOf(first);
}

function layOutMissions({ decks, layout }: Setup, first: Side, random: Random): CardId[] {
  if (layout === 'shuffled') return shuffle([...decks[0].missions, ...decks[1].missions], random).slice(0, ROUNDS);
  const piles = [shuffle(decks[0].missions.slice(), random), shuffle(decks[1].missions.slice(), random)] as const;
  return mapped(RANKS, (rank) => piles[slotOwner(first, slotOf(rank))].pop() as CardId);
}

export function start(setup: Setup, seed: Seed, emit: Emit): State {
  const holder = { seed };
  const { first, missions, players } = withRandom(holder, (random) => {
    // Not `random.below(2)`: that number comes boxed, and V8 would then box every field that ever holds a side.
    const first = setup.first ?? pick(SIDES, random);
    const missions = layOutMissions(setup, first, random);
    const players: State['players'] = [seatPlayer(setup.decks[0], 0, random), seatPlayer(setup.decks[1], 1, random)];
    return { first, missions, players };
  });
  const state = newState({
    revision: setup.revision ?? NEWEST.revision,
    phase: 'mulligan',
    round: 0,
    layout: setup.layout,
    first,
    edge: first,
    edgeLocked: false,
    lastTurns: null,
    turn: newTurn(first),
    previousTurn: null,
    decider: first,
    players,
    missions,
    characters: newList(),
    attachments: NONE,
    nextId: 1,
    frames: newList(),
    seed: holder.seed,
    result: null,
  });
  emit?.({ type: 'began', first });
  for (const side of SIDES) draw(state, side, OPENING_HAND, emit);
  return state;
}

/** M4.8. */
export function mulligan(state: State, side: Side, taken: boolean, emit: Emit): void {
  const player = state.players[side];
  if (taken) {
    for (const copy of player.hand) player.deck.push(seenBy(copy, NOBODY));
    player.hand = newList();
    withRandom(state, (random) => shuffle(player.deck, random));
  }
  emit?.({ type: 'mulligan', side, taken });
  if (taken) draw(state, side, OPENING_HAND, emit);
  if (side === state.first) state.turn = newTurn(opponentOf(side));
  else beginRound(state, emit);
}
