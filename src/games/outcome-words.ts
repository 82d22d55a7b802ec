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
import type { Seat } from '../core/rules.ts';
import { playerNoun, type Voice } from '../core/voice.ts';
import { listed } from '../words/lists.ts';
import { type Label, messages, msg, t } from '../words/messages.ts';
import { capitalised, Noun, sayText } from '../words/phrase.ts';
import { engineOf, isGameId } from './registry.ts';

/** Tells a game's log. Without an outcome, as for a position file, its last line goes by the bare result. */
export interface Narrator extends Voice {
  outcome?: Outcome;
}

const ANY_TIEBREAK = msg('{winners} won on the tiebreak, at {score, plural, one {# point} other {# points}} each');
const VERDICTS: Record<Verdict, Label> = messages({ won: 'Won', drew: 'Drew', lost: 'Lost' });
const TITLES: Record<Verdict, Label> = messages({ won: 'Victory', drew: 'A draw', lost: 'Defeat // a lost game' });

/** What a seat did that is worth telling. */
const DEEDS: Partial<Record<Reason, Label>> = messages({
  conceded: '{player} conceded',
  left: '{player} left the game',
  claimed: '{player} stayed away too long',
  clock: '{player} ran out of time',
});

const REASON_NOTES: Partial<Record<Reason, Label>> = messages({
  tiebreak: 'on the tiebreak',
  clock: 'out of time',
  ruling: 'judge’s ruling',
  conceded: 'conceded',
  left: 'left // the game',
  claimed: 'away too long',
});

/** Beside a place. Empty where the scores say it all. */
export function reasonNote(reason: Reason): string {
  const note = REASON_NOTES[reason];
  return note ? t(note) : '';
}

function winnersNoun(outcome: Outcome, { name, you }: Voice): Noun<never> {
  const winners = winnersOf(outcome);
  return new Noun<never>([listed(winners.map((seat) => name(seat)))], {
    number: winners.length === 1 ? 'one' : 'other',
    person: you !== undefined && winners.includes(you) ? 'you' : 'other',
  });
}

function deedsIn({ seats }: Outcome, voice: Voice): string {
  return listed(
    seats.flatMap(({ reason }, seat) => {
      const deed = DEEDS[reason];
      return deed ? sayText(deed, { player: playerNoun(voice, seat) }) : [];
    }),
  );
}

function onPoints(game: string, outcome: Outcome, winners: Noun<never>, { score, reason }: Placing): string {
  const { seats } = outcome;
  const count = winnersOf(outcome).length;
  const values = { winners, score };
  if (count === seats.length)
    return sayText('{winners} drew, sharing the win at {score, plural, one {# point} other {# points}} each', values);
  if (count > 1)
    return sayText('{winners} shared the win, at {score, plural, one {# point} other {# points}} each', values);
  if (reason === 'tiebreak') return sayText(isGameId(game) ? engineOf(game).wonOnTiebreak : ANY_TIEBREAK, values);
  if (seats.length > 2) return sayText('{winners} won with {score, plural, one {# point} other {# points}}', values);
  return sayText('{winners} won {score} to {lost}', { ...values, lost: rankedIn(outcome)[1]?.score ?? 0 });
}

function sentencesOf(game: string, outcome: Outcome, voice: Voice): string[] {
  const { seats } = outcome;
  const winners = winnersNoun(outcome, voice);
  const first = seats[winnersOf(outcome)[0] ?? -1];
  const deeds = deedsIn(outcome, voice);
  if (seats.some(({ reason }) => reason === 'ruling')) {
    if (!first) return [t('nobody won, by a judge’s ruling')];
    if (winnersOf(outcome).length === seats.length) return [t('a judge ruled the game a draw')];
    return [sayText('{winners} won by a judge’s ruling', { winners })];
  }
  if (!first) return [t('nobody won, because {deeds}', { deeds })];
  if (first.reason === 'stayed') {
    const isClaim = seats.some(({ reason }) => reason === 'claimed');
    const values = { winners, deeds };
    return [sayText(isClaim ? '{winners} claimed the win because {deeds}' : '{winners} won because {deeds}', values)];
  }
  const points = onPoints(game, outcome, winners, first);
  if (!deeds) return [points];
  return [points, seats.some(({ reason }) => isForfeit(reason)) ? t('{deeds}, and came last', { deeds }) : deeds];
}

/** Who won and why, in a sentence or two. The last has no full stop. */
export function outcomeLine(game: string, outcome: Outcome, voice: Voice): string {
  const sentences = [...(outcome.timeCalled ? [t('time was called')] : []), ...sentencesOf(game, outcome, voice)];
  return sentences.map(capitalised).join('. ');
}

/** "Won", or with more than two seats a loser's place. */
export function placeWord(outcome: Outcome, seat: Seat): string {
  const verdict = verdictOf(outcome, seat);
  const place = outcome.seats[seat]?.place;
  if (verdict !== 'lost' || outcome.seats.length <= 2 || !place) return t(VERDICTS[verdict]);
  return t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { place });
}

/** "Won", "Lost (conceded)", "3rd (left)". */
export function placeLine(outcome: Outcome, seat: Seat): string {
  const note = reasonNote(outcome.seats[seat]?.reason ?? 'score');
  return `${placeWord(outcome, seat)}${note && ` (${note})`}`;
}

/** An end screen's heading. `own` is the seat of the one person who is looking. */
export function outcomeTitle(outcome: Outcome, { name }: Voice, own?: Seat): string {
  const [winner, ...others] = winnersOf(outcome);
  const verdict = verdictOf(outcome, own ?? winner ?? 0);
  if (verdict === 'won' && others.length > 0) return t('A shared win');
  if (own !== undefined || verdict === 'drew') return t(TITLES[verdict]);
  return winner === undefined ? t('Nobody wins') : t('{player} wins', { player: name(winner) });
}

/** "Ana won the match". */
export function matchLine(winner: Seat | undefined, voice: Voice): string {
  if (winner === undefined) return t('Nobody won the match');
  return capitalised(sayText('{player} won the match', { player: playerNoun(voice, winner) }));
}
