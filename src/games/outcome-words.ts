// The words for how a game came out, wherever it is shown.
import {
  isForfeit,
  type Outcome,
  type Placing,
  type Reason,
  rankedIn,
  type Verdict,
  verdictOf,
  winnersOf,
} from '../core/outcome.ts';
import { capitalised, counted, series, type Voice } from '../core/phrase.ts';
import type { Seat } from '../core/rules.ts';
import { type GameId, isGameId } from './registry.ts';

/** Tells a game's log. Without an outcome, as for a position file, its last line goes by the bare result. */
export interface Narrator extends Voice {
  outcome?: Outcome;
}

type Namer = Pick<Voice, 'name'>;

const TIEBREAKS: Record<GameId, string> = { mythos: 'with the Edge', shippuden: 'by owning more Archenemies' };
const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th'];
const VERDICTS: Record<Verdict, string> = { won: 'Won', drew: 'Drew', lost: 'Lost' };
const TITLES: Record<Verdict, string> = { won: 'Victory', drew: 'A draw', lost: 'Defeat' };

/** What a seat did that is worth telling. */
const DEEDS: Partial<Record<Reason, string>> = {
  conceded: 'conceded',
  left: 'left the game',
  claimed: 'stayed away too long',
  clock: 'ran out of time',
};

/** Beside a place. Empty where the scores say it all. */
export const REASON_NOTES: Record<Reason, string> = {
  score: '',
  stayed: '',
  tiebreak: 'on the tiebreak',
  clock: 'out of time',
  ruling: 'judge’s ruling',
  conceded: 'conceded',
  left: 'left',
  claimed: 'claimed for absence',
};

function listed(items: string[]): string {
  return series(items.map((item) => [item])).join('');
}

function deedsIn({ seats }: Outcome, { name }: Namer): string {
  return listed(seats.flatMap(({ reason }, seat) => (DEEDS[reason] ? `${name(seat)} ${DEEDS[reason]}` : [])));
}

function onPoints(game: string, outcome: Outcome, names: string, { score, reason }: Placing): string {
  const { seats } = outcome;
  const points = counted(score, 'point');
  const winners = winnersOf(outcome).length;
  if (winners === seats.length) return `${names} drew, sharing the win at ${points} each`;
  if (winners > 1) return `${names} shared the win, at ${points} each`;
  if (reason === 'tiebreak') {
    return `${names} won ${isGameId(game) ? TIEBREAKS[game] : REASON_NOTES.tiebreak}, at ${points} each`;
  }
  return seats.length > 2 ? `${names} won with ${points}` : `${names} won ${score} to ${rankedIn(outcome)[1]?.score}`;
}

function sentencesOf(game: string, outcome: Outcome, voice: Namer): string[] {
  const { seats } = outcome;
  const winners = winnersOf(outcome);
  const names = listed(winners.map((seat) => voice.name(seat)));
  const first = seats[winners[0] ?? -1];
  const deeds = deedsIn(outcome, voice);
  if (seats.some(({ reason }) => reason === 'ruling')) {
    if (!first) return ['nobody won, by a judge’s ruling'];
    return [winners.length === seats.length ? 'a judge ruled the game a draw' : `${names} won by a judge’s ruling`];
  }
  if (!first) return [`nobody won, because ${deeds}`];
  if (first.reason === 'stayed') {
    const isClaim = seats.some(({ reason }) => reason === 'claimed');
    return [`${names} ${isClaim ? 'claimed the win' : 'won'} because ${deeds}`];
  }
  const hasForfeit = seats.some(({ reason }) => isForfeit(reason));
  return [onPoints(game, outcome, names, first), ...(deeds ? [hasForfeit ? `${deeds}, and came last` : deeds] : [])];
}

/** Who won and why, in a sentence or two. The last has no full stop. */
export function outcomeLine(game: string, outcome: Outcome, voice: Namer): string {
  const sentences = [...(outcome.timeCalled ? ['time was called'] : []), ...sentencesOf(game, outcome, voice)];
  return sentences.map(capitalised).join('. ');
}

/** "Won", or with more than two seats a loser's place. */
export function placeWord(outcome: Outcome, seat: Seat): string {
  const verdict = verdictOf(outcome, seat);
  const ordinal = ORDINALS[(outcome.seats[seat]?.place ?? 0) - 1];
  return verdict === 'lost' && outcome.seats.length > 2 && ordinal ? ordinal : VERDICTS[verdict];
}

/** "Won", "Lost (conceded)", "3rd (left)". */
export function placeLine(outcome: Outcome, seat: Seat): string {
  const note = REASON_NOTES[outcome.seats[seat]?.reason ?? 'score'];
  return `${placeWord(outcome, seat)}${note && ` (${note})`}`;
}

/** An end screen's heading. `own` is the seat of the one person who is looking. */
export function outcomeTitle(outcome: Outcome, { name }: Namer, own?: Seat): string {
  const [winner, ...others] = winnersOf(outcome);
  const verdict = verdictOf(outcome, own ?? winner ?? 0);
  if (verdict === 'won' && others.length > 0) return 'A shared win';
  if (own !== undefined || verdict === 'drew') return TITLES[verdict];
  return winner === undefined ? 'Nobody wins' : `${name(winner)} wins`;
}

/** "Ana won the match". */
export function matchLine(winner: Seat | undefined, { name }: Namer): string {
  return `${capitalised(winner === undefined ? 'nobody' : name(winner))} won the match`;
}
