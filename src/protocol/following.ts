// How a page keeps up with an event: when it asks, and how it adds an answer to what it holds.
import type { DeskView, EventTally, EventView, RoundView, StandingsView } from './events.ts';

export const ASK_EVERY_MS = 3000;
/** With more players than this, only the desk follows each result or drop as it comes in. */
const SMALL_HALL = 128;

/** A list is asked for again when `version` changes, and every `everyMs` besides. */
export interface Pace {
  version: number;
  everyMs?: number;
}

/** The pace's version and the view's `now` when a list was last asked for. */
export interface Asked {
  version: number;
  at: number;
}

export function isDue(
  { version, everyMs = Number.POSITIVE_INFINITY }: Pace,
  last: Asked | undefined,
  now: number,
): boolean {
  return last?.version !== version || now - last.at >= everyMs;
}

/** In a large hall, a change to one row must not set every phone asking at once. */
function listPace({ role, seq }: EventView, players: number, revision: number): Pace {
  return role || players <= SMALL_HALL ? { version: seq } : { version: revision, everyMs: 10 * ASK_EVERY_MS };
}

export function roundPace(view: EventView, number: number): Pace {
  return listPace(view, 2 * (view.rounds[number - 1]?.tables ?? 0), view.revisions.seating);
}

export function standingsPace(view: EventView): Pace {
  return listPace(view, view.entered, view.revisions.ranking);
}

export function deskPace({ seq, settings, next }: EventView): Pace {
  // Who has come to an online table is not among the things that raise `seq`.
  return {
    version: seq,
    everyMs: settings.play === 'online' && next?.do === 'awaitResults' ? ASK_EVERY_MS : undefined,
  };
}

/** `held` is what the request's `since` was taken from. Rows that have not changed stay the same objects. */
export type CatchUp<Whole, Answer = Whole> = (held: Whole | undefined, answer: Answer) => Whole;

function withRows<Row>(held: Row[], changed: Row[], keyOf: (row: Row) => number): Row[] {
  if (changed.length === 0) return held;
  return [...new Map([...held, ...changed].map((row) => [keyOf(row), row])).values()];
}

export const catchUpEvent: CatchUp<EventView, EventView | EventTally> = (held, answer) => {
  if ('code' in answer) return answer;
  if (!held) throw new Error('A tally came for an event that the page does not hold');
  const { round, graceLeft, ...tally } = answer;
  return { ...held, ...tally, graceLeft, rounds: round ? held.rounds.with(-1, round) : held.rounds };
};

export const catchUpRound: CatchUp<RoundView> = (held, { isPartial, ...round }) =>
  held && isPartial ? { ...round, matches: withRows(held.matches, round.matches, ({ table }) => table) } : round;

export const catchUpStandings: CatchUp<StandingsView> = (held, { isPartial, ...standings }) =>
  held && isPartial ? { ...standings, rows: withRows(held.rows, standings.rows, ({ id }) => id) } : standings;

export const catchUpDesk: CatchUp<DeskView> = (held, { isPartial, ...desk }) => {
  if (!held || !isPartial) return desk;
  const entrants = withRows(held.entrants, desk.entrants, ({ id }) => id);
  return {
    ...desk,
    entrants: entrants === held.entrants ? entrants : entrants.filter(({ status }) => status !== 'removed'),
  };
};
