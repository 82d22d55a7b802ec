import type { SeasonResults } from '../../../../protocol/seasons.ts';
import { csv } from '../results/export-csv.ts';

/** A column for each night gives its points, whether or not they count. */
export function tableCsv({ nights, table }: SeasonResults): string {
  const played = nights.filter(({ number, stage }) => number !== undefined && stage === 'finished');
  return csv(
    table.map(({ rank, name = '', points, titles, wins, nights: count, bestNight, scores }) => {
      const byNight = new Map(scores.map((score) => [score.night, score.points]));
      const columns = played.map(({ id, number, date }) => [`night ${number} (${date})`, byNight.get(id) ?? '']);
      const total = {
        points,
        'nights won': titles,
        'match wins': wins,
        'nights played': count,
        'best night': bestNight,
      };
      return { rank, name, ...total, ...Object.fromEntries(columns) };
    }),
  );
}

/** A row for each regular at each night. */
export function nightsCsv({ nights, table }: SeasonResults): string {
  const byId = new Map(nights.map((night) => [night.id, night]));
  return csv(
    table.flatMap(({ rank, name = '', scores }) =>
      scores.map(({ night, showing, place, wins, draws, losses, byes, cutWins, points, counts }) => ({
        rank,
        name,
        night: byId.get(night)?.number,
        date: byId.get(night)?.date,
        showing,
        place,
        wins,
        draws,
        losses,
        byes,
        'cut wins': cutWins,
        points,
        counts: counts ? 'yes' : 'no',
      })),
    ),
  );
}
