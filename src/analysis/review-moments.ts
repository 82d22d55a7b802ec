// A finished game as one player went through it. This is the only part of a review that touches the real state.
import { perform } from '../core/action.ts';
import { present } from '../core/assert.ts';
import type { Game } from '../core/game.ts';
import type { Outcome } from '../core/outcome.ts';
import { outcomeOf } from '../core/outcome-of.ts';
import { type GameRecord, keptMoves, type Move } from '../core/record.ts';
import { eachStep, replayView } from '../core/replay.ts';
import type { Decision, GameTypes, Seat } from '../core/rules.ts';

/** A decision with several options, and what the player did about it. */
export interface Decided<G extends GameTypes> {
  decision: Decision<G>;
  choice: G['choice'];
  /** The player's next choices: up to the end of the action, and up to the end of the round or turn. */
  sequels: G['choice'][][];
}

/** Between two actions, or at one of the player's decisions within an action. */
export interface Moment<G extends GameTypes = GameTypes> {
  /** How many of the record's kept moves have been made. */
  move: number;
  period: number;
  view: G['view'];
  /** What the player has seen happen since the moment before. */
  events: G['event'][];
  /** Whether any of that brought a card to light, such as a draw. */
  hasNews: boolean;
  /** Whose choice led on from the moment before. Nobody's, if a concession or a clock had a part in it. */
  mover?: Seat;
  decided?: Decided<G>;
  /** Only the last moment has it. */
  outcome?: Outcome;
}

/** How many of the player's choices cannot be reviewed, by cause. */
export interface Unreviewed {
  /** Today's rules refuse it, or an earlier choice of its action. */
  refused: number;
  standIn: number;
  unreadable: number;
}

export interface Story<G extends GameTypes = GameTypes> {
  moments: Moment<G>[];
  unjudged: Unreviewed;
}

/** All that the player had seen happen by this moment. */
export function logUpTo<G extends GameTypes>(moments: Moment<G>[], at: number): G['event'][] {
  return moments.slice(0, at + 1).flatMap(({ events }) => events);
}

function madeByStandIns<G extends GameTypes>({ entries }: GameRecord<G>, seat: Seat): Set<unknown> {
  let away = false;
  return new Set(
    entries.filter((entry) => {
      if ((entry.kind === 'standIn' || entry.kind === 'returned') && entry.seat === seat)
        away = entry.kind === 'standIn';
      return away;
    }),
  );
}

function addSequels<G extends GameTypes>(moments: Moment<G>[], moves: Move<G>[], seat: Seat): void {
  for (const { move, period, decided } of moments) {
    if (!decided) continue;
    const later = moves.slice(move + 1);
    const actionEnd = moves.slice(move).findIndex(({ patch }) => patch);
    const periodEnd = (moments.find((other) => other.period > period)?.move ?? moves.length) - move - 1;
    const [short = [], long = []] = [actionEnd, periodEnd].map((end) =>
      later.slice(0, end).flatMap((made) => (made.kind === 'choice' && made.seat === seat ? [made.choice] : [])),
    );
    decided.sequels = (long.length > short.length ? [short, long] : [short]).filter(({ length }) => length > 0);
  }
}

/** Each action starts from the record's own Position, so one that today's rules refuse spoils no other. */
export function storyOf<G extends GameTypes>(game: Game<G>, record: GameRecord<G>, seat: Seat): Story<G> {
  const { rules } = game;
  const { periodOf, isUnreadable } = present(game.reviewing, 'review of this game');
  const moves = keptMoves(record);
  const byStandIns = madeByStandIns(record, seat);
  const moments: Moment<G>[] = [];
  const unjudged = { refused: 0, standIn: 0, unreadable: 0 };
  let move = 0;
  let events = [...record.opening.events];

  const pause = (state: G['state'], view: G['view'], outcome?: Outcome): Moment<G> => {
    const seen = events.map((event) => rules.eventFor(event, seat)).filter((event) => event !== undefined);
    const since = moves.slice(moments.at(-1)?.move, move);
    const mover = since.every((made) => made.kind === 'choice') ? since[0]?.seat : undefined;
    const hasNews = events.some((event) => rules.discloses(event));
    const moment = { move, period: periodOf(state), view, events: seen, hasNews, mover, outcome };
    moments.push(moment);
    events = [];
    return moment;
  };
  const noteChoice = (state: G['state'], choice: G['choice'], opening: Moment<G>): void => {
    const decision = rules.decision(state, seat);
    if (decision.options.length === 1) return;
    const view = rules.view(state, seat);
    if (byStandIns.has(moves[move])) unjudged.standIn++;
    else if (isUnreadable?.(view, decision, choice)) unjudged.unreadable++;
    else (opening.move === move ? opening : pause(state, view)).decided = { decision, choice, sequels: [] };
  };

  for (const step of eachStep(record)) {
    const state = rules.fromPosition(step.position);
    const opening = pause(state, replayView(rules, step, seat), step.result && outcomeOf(game, record));
    let follows = true;
    for (let made = moves[move]; made; made = made.patch ? undefined : moves[move]) {
      follows &&=
        (move === opening.move || rules.toPosition(state) === undefined) &&
        (made.kind === 'call' || rules.refusal(state, made.seat, made.choice) === undefined);
      if (made.kind === 'choice' && made.seat === seat) {
        if (follows) noteChoice(state, made.choice, opening);
        else unjudged.refused++;
      }
      if (follows && !made.patch) perform(rules, state, made);
      events.push(...made.events);
      move++;
    }
  }
  addSequels(moments, moves, seat);
  return { moments, unjudged };
}
