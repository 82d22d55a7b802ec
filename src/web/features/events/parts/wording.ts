import { counted } from '../../../../core/phrase.ts';
import { reasonNote } from '../../../../games/outcome-words.ts';
import type { EventView, MatchView, StandingRow } from '../../../../protocol/events.ts';
import type { Settings, Tiebreaker, Tier } from '../../../../tournaments/settings.ts';
import type { Entrant, Penalty, Tournament } from '../../../../tournaments/tournament.ts';
import { t } from '../../../../words/messages.ts';

export const FORMAT_NAMES: Record<Settings['format'], string> = {
  constructed: 'Constructed',
  sealed: 'Sealed',
  draft: 'Draft',
};

export const TIER_NAMES: Record<Tier, string> = {
  store: 'Store event',
  championship: 'Store Championship',
  regional: 'Regional',
};

export const STAGE_NAMES: Record<Tournament['stage'], string> = {
  registration: 'Taking entries',
  building: 'Building decks',
  running: 'Under way',
  finished: 'Finished',
  cancelled: 'Cancelled',
};

export function hasEnded(stage: Tournament['stage']): boolean {
  return stage === 'finished' || stage === 'cancelled';
}

export const STATUS_NAMES: Record<Entrant['status'], string> = {
  registered: 'Not checked in',
  checkedIn: 'Checked in',
  dropped: 'Dropped',
  disqualified: 'Disqualified',
  removed: 'Removed',
};

export const PENALTY_NAMES: Record<Penalty['penalty'], string> = {
  warning: 'Warning',
  gameLoss: 'Game loss',
  disqualification: 'Disqualification',
};

export const TIEBREAKER_WORDS: Record<Tiebreaker, { name: string; meaning: string }> = {
  buchholz: { name: 'Buchholz', meaning: 'the sum of the opponents’ match points. A bye adds no opponent.' },
  extended: { name: 'Extended', meaning: 'the sum of the opponents’ Buchholz.' },
  headToHead: { name: 'Their match', meaning: 'who won when they met, if exactly two are level.' },
};

export function causeOf({ behindOn }: StandingRow): string {
  if (behindOn === undefined) return '';
  const others = { points: 'Points', order: 'Drawn order', cut: 'Top Cut', disqualification: 'Disqualified' };
  return behindOn in others ? others[behindOn as keyof typeof others] : TIEBREAKER_WORDS[behindOn as Tiebreaker].name;
}

function planWords({ plan: { rounds, cut } }: EventView): string {
  return rounds === 0 ? '' : `${counted(rounds, 'Swiss round')}${cut > 0 ? `, then Top ${cut}` : ''}`;
}

export function eventWords(view: EventView): string {
  const { tier, format, play } = view.settings;
  const parts = [
    TIER_NAMES[tier],
    FORMAT_NAMES[format],
    play === 'paper' ? 'Paper cards' : 'Played on this site',
    planWords(view),
  ];
  return parts.filter(Boolean).join(' · ');
}

export function recordWords({ wins, losses, draws }: Pick<StandingRow, 'wins' | 'losses' | 'draws'>): string {
  return [wins, losses, ...(draws > 0 ? [draws] : [])].join('–');
}

type Played = Pick<MatchView, 'games' | 'outcome'> & { players: { id: number; name: string }[] };

function howNote(how: Extract<MatchView['outcome'], { kind: 'win' }>['how']): string {
  if (how === 'played') return '';
  if (how === 'absence' || how === 'penalty') return t(how === 'absence' ? 'no-show' : 'penalty');
  return reasonNote(how === 'concession' ? 'conceded' : how);
}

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
  if (players.length === 1) return 'Bye';
  if (!outcome) return games.length > 0 ? `Playing, ${scoreFor(own)}` : '';
  if (outcome.kind !== 'win') return outcome.kind === 'draw' ? 'Draw' : 'Both lost';
  const { winner, how } = outcome;
  const verdict =
    own === undefined
      ? `${players.find(({ id }) => id === winner)?.name} won`
      : `You ${own === winner ? 'won' : 'lost'}`;
  return `${verdict}${games.length > 1 ? ` ${scoreFor(own ?? winner)}` : ''}${howNote(how) && ` (${howNote(how)})`}`;
}

/** What the desk must know of a match with no result. */
export function waitWords({ reports = [], players }: MatchView): string {
  const name = (id: number): string => players.find((player) => player.id === id)?.name ?? '';
  const [said] = reports;
  if (reports.length > 1) return 'Disputed';
  return said ? `${name(said.by)} says that ${name(said.winner)} won` : '';
}

/** Whether a search for `typed` finds any of these, whatever their case or accents. */
export function isFound(typed: string, ...texts: (string | number)[]): boolean {
  const plain = (text: string): string => text.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();
  const sought = plain(typed.trim());
  return texts.some((text) => (typeof text === 'number' ? String(text) === sought : plain(text).includes(sought)));
}
