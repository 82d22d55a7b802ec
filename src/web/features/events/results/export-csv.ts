import { stringify } from 'csv-stringify/browser/esm/sync';
import type { EventResults } from '../../../../protocol/events.ts';

/** A name such as "=1+1" stays text, and the mark at the start tells Excel how to read accents. */
export const csv = (rows: object[]): string => stringify(rows, { header: true, escape_formulas: true, bom: true });

export function standingsCsv({ standings, champion }: EventResults): string {
  return csv(
    standings.map(({ id, rank, name, points, wins, losses, draws, byes, buchholz, extended, status, top }) => {
      return {
        rank,
        name,
        points,
        wins,
        losses,
        draws,
        byes,
        buchholz,
        extended,
        status: status === 'checkedIn' ? '' : status,
        'reached top': top ?? '',
        champion: id === champion?.id ? 'yes' : '',
      };
    }),
  );
}

/** Games won are two numbers, since a spreadsheet would take "2-1" for a date. */
export function resultsCsv({ rounds }: EventResults): string {
  const rows = rounds.flatMap(({ number, name: stage, matches }) =>
    matches.map(({ table, players, games, outcome }) => {
      const [one, other] = players.map(({ id, name }) => ({
        name,
        won: games.filter((winner) => winner === id).length,
      }));
      const win = outcome?.kind === 'win' ? outcome : undefined;
      return {
        round: number,
        stage,
        table,
        player: one?.name,
        opponent: other?.name ?? '',
        'player games': one?.won,
        'opponent games': other?.won ?? 0,
        winner: players.find(({ id }) => id === win?.winner)?.name ?? '',
        result: other ? (win?.how ?? outcome?.kind ?? '') : 'bye',
      };
    }),
  );
  return csv(rows);
}
