// What an event has to tell one of its tables.
import type { TableNotice, TableRulings } from '../../protocol/table-rulings.ts';
import { isServedIn } from '../../tournaments/derived.ts';
import { matchAt } from '../../tournaments/facts.ts';
import { bearsOn, type Given, type PlayerRuling } from '../../tournaments/rulings.ts';
import type { EntrantId, Match, Round, Tournament } from '../../tournaments/tournament.ts';
import type { Table } from '../tables/common/table.ts';
import { linkOf } from './table-link.ts';

export function winsIn({ games }: Match, entrants: EntrantId[]): number[] {
  return entrants.map((id) => games.filter((winner) => winner === id).length);
}

function concerns(round: Round, match: Match, ruling: Given<PlayerRuling>): boolean {
  if (ruling.kind === 'warning') return ruling.round === round.number;
  const counts = ruling.kind === 'gameLoss' ? isServedIn(match, ruling) : match.byRuling;
  return bearsOn(ruling, round.number) && (counts || ruling.isWithdrawn === true);
}

function againstPlayers({ rulingsByEntrant }: Tournament, round: Round, match: Match): Given<PlayerRuling>[] {
  const rulings = match.players.flatMap((id) => (id === null ? [] : (rulingsByEntrant[id] ?? [])));
  return rulings.filter((ruling) => concerns(round, match, ruling));
}

/** The tables whose last screen may no longer be the last word. */
export function ruledTables(tournament: Tournament): string[] {
  return tournament.rounds.flatMap((round) =>
    round.matches.flatMap((match) => {
      const { code, formerCodes = [], entered } = match;
      const isRuled = code && (entered.byDesk || againstPlayers(tournament, round, match).length > 0);
      return isRuled ? [...formerCodes, code] : formerCodes;
    }),
  );
}

function noticesFor(tournament: Tournament, round: Round, match: Match, entrants: EntrantId[]): TableNotice[] {
  const times = tournament.extensions.filter(
    (ruling) => ruling.round === round.number && (ruling.kind === 'roomTime' || ruling.table === match.table),
  );
  const rulings = [...againstPlayers(tournament, round, match), ...times].sort((one, other) => one.id - other.id);
  return rulings.flatMap((ruling): TableNotice[] => {
    const { id, isWithdrawn } = ruling;
    if (!('entrant' in ruling)) return [{ id, isWithdrawn, kind: 'time', minutes: ruling.minutes }];
    const seat = entrants.indexOf(ruling.entrant);
    return seat < 0 ? [] : [{ id, isWithdrawn, kind: ruling.kind, seat }];
  });
}

/** Undefined while there is nothing to tell. */
export function rulingsFor(tournament: Tournament, table: Table): TableRulings | undefined {
  const { place, entrants = [] } = linkOf(table) ?? {};
  const [round, match] = place ? [tournament.rounds[place.round - 1], matchAt(tournament, place)] : [];
  if (!round || !match) return undefined;
  const notices = noticesFor(tournament, round, match, entrants);
  if (match.formerCodes?.includes(table.code)) return { notices, extraMinutes: 0, isMoved: true };
  const { games, outcome, entered } = match;
  const isAfresh = table.stage === 'open' && games.length > 0;
  if (notices.length === 0 && !entered.byDesk && !isAfresh) return undefined;
  const wins = winsIn(match, entrants);
  const ending = outcome?.kind === 'win' ? entrants.indexOf(outcome.winner) : outcome?.kind;
  return {
    notices,
    extraMinutes: round.extraMinutes + match.extraMinutes,
    entered: entered.byDesk && wins,
    result: table.stage === 'playing' ? undefined : { wins, ending },
  };
}
