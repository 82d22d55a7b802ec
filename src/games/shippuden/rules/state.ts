import { present } from '../../../core/assert.ts';
import type { Random, Seed } from '../../../core/random.ts';
import type { Pinned } from '../../../core/revisions.ts';
import type { Result, Seat } from '../../../core/rules.ts';
import type { CardId, Pack, StackName } from '../cards/card.ts';
import type { Frame } from '../effects/frames.ts';
import type { Filter } from '../effects/vocabulary.ts';
import { mapped, NONE } from './lists.ts';
import type { Options } from './setup-options.ts';

/** Everything about a player that is public. Its lists are replaced, never changed, so views and clones share them. */
export interface OpenPlayer {
  /** Null until dealt or chosen. */
  character: CardId | null;
  /** The Naruto Character that lends its Chakra Points to one from another game (S15.3). */
  partner: CardId | null;
  /** When a face-down Character turns back. */
  faceDown: 'turnStart' | 'turnEnd' | null;
  /** Top card last. */
  discard: readonly CardId[];
  locations: readonly CardId[];
  /** Every card of theirs, wherever it is, sorted. All gains are public, so this is too. */
  owned: readonly CardId[];
  /** What `owned` is worth (S13.3). */
  vp: number;
  /** The cards that everyone knows to be in the hand. */
  shown: readonly CardId[];
  /** The top cards of the deck that everyone knows, top card last. */
  knownTop: readonly CardId[];
}

export interface Player extends OpenPlayer {
  hand: CardId[];
  /** Top card last. */
  deck: CardId[];
}

/** A card played this turn. A Location is listed here too, although it lies with its owner's Locations. */
export interface Played {
  readonly card: CardId;
  /** Which of the Character's four points it went into. */
  readonly point: number | null;
  /** The Line-Up slot that a borrowed card returns to (S14.7). */
  readonly slot: number | null;
  /** A Positive Attack that was defended (S10.14). */
  readonly stopped: boolean;
}

/** One use of an ability this turn. */
export interface Use {
  card: CardId;
  ability: number;
}

/** Its lists are replaced, never changed. */
export interface Turn {
  seat: Seat;
  /** Counted over all players, from 1. */
  number: number;
  power: number;
  chakra: number;
  /** S14.10, S14.11. */
  chakraFactor: number;
  played: readonly Played[];
  discounts: readonly { amount: number; of?: Filter }[];
  used: readonly Use[];
}

export type Ending = 'archenemies' | 'lineUp' | 'stalled' | 'concession';

/** What a state and a view have in common. Lists are replaced, never changed. */
export interface Table extends Pinned {
  options: Options;
  packs: readonly Pack[];
  phase: 'characters' | 'turn' | 'betweenTurns' | 'over';
  turn: Turn;
  /** Who must answer the pending question. */
  decider: Seat;
  /** The Characters that the decider may choose from (S3.1). */
  offered: readonly CardId[];
  lineUp: readonly (CardId | null)[];
  stacks: Readonly<Record<StackName, number>>;
  /** The face-up Archenemy. Null from its defeat until the next is turned up (S11.7). */
  archenemy: CardId | null;
  /** S11.8, S11.9. */
  level: number;
  destroyed: readonly CardId[];
  /** The last turn in which a Line-Up slot was refilled or an Archenemy turned up (S13.7). */
  lastProgress: number;
  /** What is resolving, newest last. */
  frames: Frame[];
  result: Result | null;
  ending: Ending | null;
}

export interface State extends Table {
  /** Drawn at the deal, but a secret until the Characters are settled (S3.8). */
  first: Seat;
  players: Player[];
  /** Top card last, like `faceDownArchenemies`. */
  mainDeck: CardId[];
  faceDownArchenemies: CardId[];
  seed: Seed;
}

export function playerAt<P>(table: { players: P[] }, seat: Seat): P {
  return present(table.players[seat], 'player');
}

/** Quicker than `player[zone]`, which V8 looks up by name. */
export function pileOf(
  player: OpenPlayer & { hand: readonly CardId[] },
  zone: 'hand' | 'discard' | 'locations',
): readonly CardId[] {
  return zone === 'hand' ? player.hand : zone === 'discard' ? player.discard : player.locations;
}

export function newTurn(seat: Seat, number: number): Turn {
  return { seat, number, power: 0, chakra: 0, chakraFactor: 1, played: NONE, discounts: NONE, used: NONE };
}

/** The `| 0` unboxes the number: V8 would otherwise box every field that ever holds a seat. */
export function randomSeat(players: number, random: Random): Seat {
  return random.below(players) | 0;
}

/** Every seat, clockwise from this one. */
export function clockwise(table: { players: unknown[] }, from: Seat): Seat[] {
  return mapped(table.players, (_, step) => (from + step) % table.players.length);
}
