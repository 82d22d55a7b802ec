import type { EventView, MatchView, StandingRow } from '../../../../protocol/events.ts';
import { withHow } from '../../../../tournaments/result-words.ts';
import { formatName, TIEBREAKER_NAMES, TIER_NAMES } from '../../../../tournaments/setting-words.ts';
import type { Tiebreaker } from '../../../../tournaments/settings.ts';
import type { Entrant, Tournament } from '../../../../tournaments/tournament.ts';
import { type Label, messages, t } from '../../../../words/messages.ts';

export const STAGE_NAMES: Record<Tournament['stage'], Label> = messages({
  registration: 'Taking entries',
  building: 'Building decks',
  running: 'Under way',
  finished: 'Finished',
  cancelled: 'Cancelled',
});

export const STATUS_NAMES: Record<Entrant['status'], Label> = messages({
  waiting: 'On the waiting list',
  registered: 'Not checked in',
  checkedIn: 'Checked in',
  dropped: 'Dropped',
  disqualified: 'Disqualified',
  removed: 'Removed',
});

export const TIEBREAKER_MEANINGS: Record<Tiebreaker, Label> = messages({
  buchholz: 'the sum of the opponents’ match points. A bye adds no opponent.',
  extended: 'the sum of the opponents’ Buchholz.',
  headToHead: 'who won when they met, if exactly two are level.',
});

const CAUSES = {
  ...TIEBREAKER_NAMES,
  ...messages({ points: 'Points', order: 'Drawn order', cut: 'Top Cut', disqualification: 'Disqualified' }),
};

export function causeOf({ behindOn }: StandingRow): string {
  return behindOn === undefined ? '' : t(CAUSES[behindOn]);
}

function planWords({ plan: { rounds, cut }, seeding }: EventView): string {
  if (seeding?.use === 'bracket') return t('A seeded bracket');
  if (rounds === 0) return '';
  return cut > 0
    ? t('{rounds, plural, one {# Swiss round} other {# Swiss rounds}}, then Top {cut}', { rounds, cut })
    : t('{rounds, plural, one {# Swiss round} other {# Swiss rounds}}', { rounds });
}

export function eventWords(view: EventView): string {
  const { tier, format, play } = view.settings;
  const parts = [
    t(TIER_NAMES[tier]),
    formatName(format),
    play === 'paper' ? t('Paper cards') : t('Played on this site'),
    planWords(view),
  ];
  return parts.filter(Boolean).join(' · ');
}

export function recordWords({ wins, losses, draws }: Pick<StandingRow, 'wins' | 'losses' | 'draws'>): string {
  return [wins, losses, ...(draws > 0 ? [draws] : [])].join('–');
}

type Played = Pick<MatchView, 'games' | 'outcome'> & { players: { id: number; name: string }[] };

export function gameScore({ games, players }: Played): number[] {
  return players.map(({ id }) => games.filter((winner) => winner === id).length);
}

/** Empty while nothing has been played. With `own`, it speaks to that player and gives their games first. */
export function resultWords(match: Played, own?: number): string {
  const { players, outcome, games } = match;
  const scoreFor = (id: number | undefined): string => {
    const score = gameScore(match);
    return (players[1]?.id === id ? score.reverse() : score).join('–');
  };
  if (players.length === 1) return t('Bye // a round with no opponent');
  if (!outcome) return games.length > 0 ? t('Playing, {score}', { score: scoreFor(own) }) : '';
  if (outcome.kind !== 'win') return outcome.kind === 'draw' ? t('Draw // a tied game') : t('Both lost');
  const { winner, how } = outcome;
  const score = games.length > 1 ? scoreFor(own ?? winner) : 'none';
  const name = players.find(({ id }) => id === winner)?.name ?? '';
  const toPlayer =
    own === winner
      ? t('{score, select, none {You won} other {You won {score}}}', { score })
      : t('{score, select, none {You lost} other {You lost {score}}}', { score });
  const verdict =
    own === undefined ? t('{score, select, none {{name} won} other {{name} won {score}}}', { name, score }) : toPlayer;
  return withHow(verdict, how);
}

/** Empty unless a game loss gave someone a game. */
export function awardedWords({ players, games, awarded = [] }: MatchView): string {
  const lines = awarded.map((game) => {
    const [winner = '', loser = ''] = [true, false].map(
      (won) => players.find(({ id }) => (id === games[game]) === won)?.name,
    );
    return t('Game {game} was awarded to {winner}, by a game loss for {loser}', { game: game + 1, winner, loser });
  });
  return lines.join('. ');
}

/** What the desk must know of a match with no result. */
export function waitWords({ reports = [], players }: MatchView): string {
  const name = (id: number): string => players.find((player) => player.id === id)?.name ?? '';
  const [said] = reports;
  if (reports.length > 1) return t('Disputed');
  return said ? t('{name} says that {winner} won', { name: name(said.by), winner: name(said.winner) }) : '';
}
