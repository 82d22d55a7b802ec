// Everything that follows from a record, as one value. Each entry leads from one HostState to the next.
import type { Action } from '../core/action.ts';
import type { Game } from '../core/game.ts';
import { type Outcome, outcomeOfResult } from '../core/outcome.ts';
import { outcomeOf } from '../core/outcome-of.ts';
import {
  type Arrangement,
  type GameRecord,
  keptMoves,
  type RecordEntry,
  type TakeBack,
  type Timestamp,
  termsOf,
} from '../core/record.ts';
import type { Call, GameTypes, Result, Seat } from '../core/rules.ts';
import { CASUAL_TERMS, type Terms, withClockOf } from '../core/terms.ts';
import { retimed, stamp } from './clocks.ts';
import { advance, type LiveGame, restore, type Watch } from './live-game.ts';

/** An entry before it is carried out. */
export type Act<G extends GameTypes> = Action<G> | TakeBack | Arrangement;

interface Arrangements {
  calls: Call[];
  standIns: Extract<Arrangement, { kind: 'standIn' }>[];
  /** The take-back asked for since the last move. It is kept when refused, so that nobody can nag. */
  asking?: { by: Seat; seq: number; agreed: Seat[]; refused: boolean };
  /** Those who have asked for a hint since they last chose. */
  hinted: Seat[];
  time: Timestamp;
  /** When the decisions now awaited began, give or take a simultaneous one. */
  movedAt: number;
}

export interface HostState<G extends GameTypes> extends Arrangements {
  game: Game<G>;
  record: GameRecord<G>;
  terms: Terms;
  live: LiveGame<G>;
  waitingOn: Seat[];
  result: Result | undefined;
  /** Once there is a result, unless this is a draft. */
  outcome: Outcome | undefined;
  /** By seat, the `seq` at which its question was put. An answer to an earlier status is stale. */
  askedAt: number[];
}

function arrange<G extends GameTypes>(before: Arrangements, entry: RecordEntry<G>, seq: number): Arrangements {
  const { calls, standIns, asking, hinted, movedAt } = before;
  const time = entry.time ?? before.time;
  const same = { calls, standIns, asking, hinted, movedAt, time };
  const moved = { ...same, asking: undefined, hinted: [], movedAt: time.at };
  switch (entry.kind) {
    case 'choice':
      return { ...moved, hinted: hinted.filter((seat) => seat !== entry.seat) };
    case 'hint':
      return { ...same, hinted: [...hinted, entry.seat] };
    case 'call':
      return { ...moved, calls: [...calls, entry.call] };
    case 'askTakeBack':
      return { ...same, asking: { by: entry.seat, seq, agreed: [], refused: false } };
    case 'answerTakeBack':
      return {
        ...same,
        asking: asking && { ...asking, agreed: [...asking.agreed, entry.seat], refused: !entry.agreed },
      };
    case 'ruling':
      return same;
    case 'standIn':
    case 'returned': {
      const others = standIns.filter(({ seat }) => seat !== entry.seat);
      return { ...moved, hinted, standIns: entry.kind === 'standIn' ? [...others, entry] : others };
    }
    default:
      return moved;
  }
}

function endingOf<G extends GameTypes>(
  game: Game<G>,
  record: GameRecord<G>,
  { state }: LiveGame<G>,
): Pick<HostState<G>, 'result' | 'outcome'> {
  const result = game.rules.result(state);
  if (!result) return { result, outcome: undefined };
  // The sandbox can open on a game that is over.
  return { result, outcome: record.entries.length > 0 ? outcomeOf(game, record) : outcomeOfResult(result) };
}

/** `keep` is set if this release cannot finish the action that was under way: only that many moves are kept. */
export function hostStateOf<G extends GameTypes>(
  game: Game<G>,
  record: GameRecord<G>,
): { hostState: HostState<G>; keep?: number } {
  const moves = keptMoves(record);
  const { live, keep } = restore(game.rules, record, moves);
  const untouched: Arrangements = { calls: [], standIns: [], hinted: [], time: { at: 0 }, movedAt: 0 };
  const hostState = {
    ...record.entries.reduce(arrange, untouched),
    // A call that was undone along with a half-resolved action falls due again.
    calls: moves.slice(0, keep).flatMap((move) => (move.kind === 'call' ? [move.call] : [])),
    game,
    record,
    terms: termsOf(record) ?? CASUAL_TERMS,
    live,
    waitingOn: game.rules.waitingOn(live.state),
    ...endingOf(game, record, live),
    askedAt: record.seats.map(() => record.entries.length),
  };
  return keep < moves.length ? { hostState, keep } : { hostState };
}

function carryOut<G extends GameTypes>(
  { game, record, live }: HostState<G>,
  act: Act<G>,
  watch: Watch<G>,
): { live: LiveGame<G>; entry: RecordEntry<G> } {
  if (act.kind === 'choice' || act.kind === 'call') {
    const advanced = advance(game.rules, live, act, watch);
    return { live: advanced.live, entry: { ...act, ...advanced.consequences } };
  }
  if (act.kind !== 'takeBack') return { live, entry: act };
  return { live: restore(game.rules, record, keptMoves(record).slice(0, act.keep)).live, entry: act };
}

function withEntry<G extends GameTypes>(before: HostState<G>, entry: RecordEntry<G>, live: LiveGame<G>): HostState<G> {
  const { game, record, terms } = before;
  const entries = [...record.entries, entry];
  const waitingOn = game.rules.waitingOn(live.state);
  const undisturbed = (seat: Seat): boolean =>
    live === before.live || (entry.kind === 'choice' && entry.seat !== seat && before.waitingOn.includes(seat));
  const { calls, standIns, asking, hinted, time, movedAt } = arrange(before, entry, record.entries.length);
  return {
    calls,
    standIns,
    asking,
    hinted,
    time,
    movedAt,
    game,
    record: { ...record, entries },
    terms: entry.kind === 'ruling' ? withClockOf(terms, entry.seconds) : terms,
    live,
    waitingOn,
    ...endingOf(game, { ...record, entries }, live),
    askedAt: before.askedAt.map((seq, seat) => (undisturbed(seat) ? seq : entries.length)),
  };
}

/** Leaves `before` as it was, so that a fault midway, or a failure to store the entry, loses nothing. */
export function step<G extends GameTypes>(
  before: HostState<G>,
  act: Act<G>,
  now: number,
  watch: Watch<G>,
): { hostState: HostState<G>; entry: RecordEntry<G> } {
  const done = carryOut(before, act, watch);
  const time = stamp(before, done.live.state, now);
  const entry = { ...done.entry, time: act.kind === 'ruling' ? retimed(before, time, act.seconds) : time };
  const hostState = withEntry(before, entry, done.live);
  // Kept with the last move, so that no later release works it out otherwise.
  if ('events' in entry && hostState.outcome) entry.outcome = hostState.outcome;
  return { hostState, entry };
}

/** Applies another host's entry. Undefined if this release's rules give other events, as during an upgrade. */
export function follow<G extends GameTypes>(
  before: HostState<G>,
  entry: RecordEntry<G>,
  watch: Watch<G>,
): HostState<G> | undefined {
  const { rules } = before.game;
  if (entry.kind === 'choice' && rules.refusal(before.live.state, entry.seat, entry.choice) !== undefined) {
    return undefined;
  }
  const done = carryOut(before, entry, watch);
  const story = (told: RecordEntry<G>): string => JSON.stringify('events' in told ? [told.events, told.patch] : []);
  return story(done.entry) === story(entry) ? withEntry(before, entry, done.live) : undefined;
}

/** A draft has no hints. Its terms name them for the games that follow it. */
export function allowsHints<G extends GameTypes>({ terms, game }: HostState<G>): boolean {
  return terms.hints === true && game.advising !== undefined;
}

/** The people who are playing their own seats. */
export function peopleIn<G extends GameTypes>({ record, standIns }: HostState<G>): Seat[] {
  const seats = record.seats.map((_, seat) => seat);
  return seats.filter((seat) => record.seats[seat]?.bot === undefined && !standIns.some((each) => each.seat === seat));
}
