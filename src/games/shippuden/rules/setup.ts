// S3.

import { pick, type Seed, shuffle, withRandom } from '../../../core/random.ts';
import type { Seat } from '../../../core/rules.ts';
import { boxOf, cardOf } from '../cards/box.ts';
import { NEWEST_REVISION } from '../cards/built-in.ts';
import { type CardId, PUNCH, STACK_CARDS, VULNERABILITY } from '../cards/card.ts';
import { vpOf } from './counts.ts';
import { beginTurn, HAND_SIZE, refill, turnUpArchenemy } from './end-of-turn.ts';
import type { Emit } from './events.ts';
import { mapped, NONE } from './lists.ts';
import { archenemiesAt, characterPool, LINE_UP_SIZE, levelsFor, type Setup, shortages } from './setup-options.ts';
import { clockwise, newTurn, type Player, playerAt, randomSeat, type State } from './state.ts';
import { draw } from './zones.ts';

/** S3.3, sorted. */
export const STARTING_DECK: readonly CardId[] = Array<CardId>(10).fill(PUNCH).fill(VULNERABILITY, 7);

function newPlayer(setup: Setup, deck: CardId[]): Player {
  return {
    character: null,
    partner: null,
    faceDown: null,
    discard: NONE,
    locations: NONE,
    owned: STARTING_DECK,
    vp: vpOf(setup, STARTING_DECK),
    shown: NONE,
    knownTop: NONE,
    hand: NONE.slice(),
    deck,
  };
}

/** The next seat that lacks a Character, or else the next whose Character lacks Chakra Points (S15.3). */
function nextToChoose(state: State): Seat | undefined {
  const seats = clockwise(state, 0);
  return (
    seats.find((seat) => playerAt(state, seat).character === null) ??
    seats.find((seat) => {
      const { character, partner } = playerAt(state, seat);
      return character !== null && partner === null && cardOf(state, character).points.length === 0;
    })
  );
}

function assign(state: State, seat: Seat, card: CardId, emit: Emit): void {
  const player = playerAt(state, seat);
  const partner = player.character !== null;
  player[partner ? 'partner' : 'character'] = card;
  emit?.({ type: 'character', seat, card, partner });
}

/** S3.1, S3.2. Deals Characters until someone has a choice, and once all have one, the rest of the table. */
function dealOn(state: State, emit: Emit): void {
  for (let seat = nextToChoose(state); seat !== undefined; seat = nextToChoose(state)) {
    const isTaken = (id: CardId): boolean => state.players.some((each) => each.character === id || each.partner === id);
    const needsPoints = playerAt(state, seat).character !== null;
    const free = characterPool(state).filter(({ id, points }) => !isTaken(id) && (points.length > 0 || !needsPoints));
    const pool = mapped(free, ({ id }) => id);
    const { deal } = state.options;
    const offered =
      deal === 'choose'
        ? pool
        : withRandom(state, (random) => (deal === 'random' ? [pick(pool, random)] : shuffle(pool, random).slice(0, 2)));
    if (offered.length > 1) {
      state.offered = offered;
      state.turn = newTurn(seat, 0);
      return;
    }
    assign(state, seat, offered[0] as CardId, emit);
  }
  state.offered = NONE;
  refill(state, emit);
  turnUpArchenemy(state, emit);
  emit?.({ type: 'began', first: state.first });
  for (const seat of clockwise(state, state.first)) draw(state, seat, HAND_SIZE, emit);
  beginTurn(state, state.first, emit);
}

export function chooseCharacter(state: State, card: CardId, emit: Emit): void {
  assign(state, state.turn.seat, card, emit);
  dealOn(state, emit);
}

export function start(setup: Setup, seed: Seed, emit: Emit): State {
  if (setup.packs.length > 0 && shortages(setup).length > 0)
    throw new Error('These packs leave too few cards for this game');
  const holder = { seed };
  const levels = levelsFor(setup.options.archenemies);
  const { first, players, mainDeck, archenemies } = withRandom(holder, (random) => {
    const byLevel = [1, 2, 3, 4].map((level) => shuffle(archenemiesAt(setup, level), random));
    return {
      first: setup.first ?? randomSeat(setup.players, random),
      players: mapped(Array<undefined>(setup.players), () => newPlayer(setup, shuffle(STARTING_DECK.slice(), random))),
      mainDeck: shuffle(boxOf(setup).mainDeck.slice(), random),
      archenemies: mapped(levels.toReversed(), (level) => byLevel[level - 1]?.pop()?.id as CardId),
    };
  });
  const copies = (id: CardId): number => cardOf(setup, id).copies;
  const state: State = {
    revision: setup.revision ?? NEWEST_REVISION,
    options: setup.options,
    packs: setup.packs,
    phase: 'characters',
    first,
    turn: newTurn(0, 0),
    decider: 0,
    offered: NONE,
    lineUp: Array<null>(LINE_UP_SIZE).fill(null),
    stacks: {
      kick: copies(STACK_CARDS.kick),
      handSign: copies(STACK_CARDS.handSign),
      weakness: copies(STACK_CARDS.weakness),
    },
    archenemy: null,
    level: 1,
    destroyed: NONE,
    lastProgress: 0,
    frames: [],
    result: null,
    ending: null,
    players,
    mainDeck,
    faceDownArchenemies: archenemies,
    seed: holder.seed,
  };
  dealOn(state, emit);
  state.decider = state.turn.seat;
  return state;
}
