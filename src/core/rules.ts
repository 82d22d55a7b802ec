import { z } from 'zod';
import type { Random, Seed } from './random.ts';
import type { Pinned } from './revisions.ts';

export type Seat = number;

/** A spectator sees what is public. The referee sees everything, and exists only for replays and tests. */
export type Viewer = Seat | 'spectator' | 'referee';

export type Sink<E> = (event: E) => void;

export interface GameTypes {
  setup: Partial<Pinned>;
  state: unknown;
  prompt: unknown;
  choice: unknown;
  reason: unknown;
  event: unknown;
  position: Pinned;
  /** What the rules work out and a table shows, such as Power totals. Replays keep these as they were. */
  figures: unknown;
  view: { figures: unknown };
  guess: unknown;
}

export interface Decision<G extends GameTypes> {
  prompt: G['prompt'];
  /** Never empty. */
  options: G['choice'][];
}

/** Ends the game at once. The rules treat every kind alike, and the outcome tells them apart. */
export const concessionSchema = z.object({
  kind: z.literal('concede'),
  seat: z.int().min(0),
  /** It was done for a player who had gone, or had stopped answering. */
  absent: z.literal(true).optional(),
  /** With `absent`: nobody claimed the win, and the time limit for an abandoned game ran out. */
  unclaimed: z.literal(true).optional(),
  /** An event's desk settled the game: as this seat's loss, as a draw, or as a loss for everyone. */
  ruling: z.enum(['loss', 'draw', 'allLose']).optional(),
  /** It ends the match too. */
  match: z.literal(true).optional(),
  /** An event made this call, and counts these games as won by each seat, this one included. */
  wins: z.array(z.int().min(0)).optional(),
});
export type Concession = z.infer<typeof concessionSchema>;

/** An instruction to the rules that is no player's choice. They never read a clock: the host says when one runs out. */
export const callSchema = z.discriminatedUnion('kind', [
  concessionSchema,
  /** The whole game's time is up. */
  z.object({ kind: z.literal('time') }),
  /** This seat's chess clock has run out. */
  z.object({ kind: z.literal('outOfTime'), seat: z.int().min(0) }),
]);
export type Call = z.infer<typeof callSchema>;

/** The scores and winners by the rules alone. People are shown the Outcome, which also knows who left. */
export const resultSchema = z.object({
  winners: z.array(z.int().min(0)),
  scores: z.array(z.int()),
  by: z.enum(['score', 'tiebreak', 'concession']),
});
export type Result = z.infer<typeof resultSchema>;

/** A view with the state that it was made from, which nobody changes afterwards. */
export interface Sight<G extends GameTypes> {
  state: G['state'];
  view: G['view'];
}

/** Work already done that a view may share, which makes it quicker to build and to compare, and never different. */
export interface Reusable<G extends GameTypes> {
  /** Of this very state. */
  figures?: G['figures'];
  /** The same viewer's, of any state of this game. */
  earlier?: Sight<G>;
}

export interface Rules<G extends GameTypes> {
  start(setup: G['setup'], seed: Seed, events?: Sink<G['event']>): G['state'];
  /** Empty once the game is over. */
  waitingOn(state: G['state']): Seat[];
  decision(state: G['state'], seat: Seat): Decision<G>;
  /** What `pick` would take from the options of a seat that is waited on, for a game that can spare building the rest. */
  randomOption?(state: G['state'], seat: Seat, random: Random): G['choice'];
  refusal(state: G['state'], seat: Seat, choice: G['choice']): G['reason'] | undefined;
  /**
   * Mutates state, running until the next decision. The choice must be legal: ask `refusal` first.
   * The state can be viewed from inside `events`, which is how a table gets one picture per event.
   */
  apply(state: G['state'], seat: Seat, choice: G['choice'], events?: Sink<G['event']>): void;
  referee(state: G['state'], call: Call, events?: Sink<G['event']>): void;
  result(state: G['state']): Result | undefined;

  view(state: G['state'], viewer: Viewer, reusable?: Reusable<G>): G['view'];
  /** The same in every view. They may share with `earlier` ones whatever has not changed. */
  figures(state: G['state'], earlier?: G['figures']): G['figures'];
  eventFor(event: G['event'], viewer: Viewer): G['event'] | undefined;
  /** Whether someone learnt something by this event that a take-back could not make them forget. */
  discloses(event: G['event']): boolean;
  clone(state: G['state']): G['state'];
  /** Invents a state that fits the view, taking unseen cards from the guess. */
  sample(view: G['view'], guess: G['guess'], random: Random): G['state'];

  /** Undefined while an effect is resolving. */
  toPosition(state: G['state']): G['position'] | undefined;
  fromPosition(position: G['position']): G['state'];
}
