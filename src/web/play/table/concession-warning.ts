import type { GameTypes, Seat } from '../../../core/rules.ts';
import type { Playback } from './playback.ts';

/** What conceding would come to. Where several people share the screen, it speaks of the seat `byName`. */
export function concessionWarning(
  { seats, status }: Pick<Playback<GameTypes>, 'seats' | 'status'>,
  seat: Seat,
  byName: boolean,
): string {
  const { botTakesOver, match, standIns } = status;
  const name = seats[seat]?.name;
  const [loses, comesLast] = byName ? [`${name} loses`, `${name} comes last`] : ['You lose', 'You come last'];
  if (botTakesOver) return `${comesLast}. A bot takes the seat for good, and the others play on.`;
  if (match) {
    const isDecisive = match.wins.some((won, other) => other !== seat && won > 0);
    return `${loses} this game at once, ${isDecisive ? 'and with it the match' : 'and the match goes on'}.`;
  }
  const ends = `${loses} at once, and the game ends.`;
  if (standIns.length < seats.length - 1) return ends;
  return `${ends} Nobody wins it, since everyone else has left. Whoever stays to the end comes ahead of those who left.`;
}
