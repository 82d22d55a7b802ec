import type { GameTypes, Seat } from '../../../core/rules.ts';
import { t } from '../../../words/messages.ts';
import type { Playback } from './playback.ts';

/** What conceding would come to. Where several people share the screen, it speaks of the seat `byName`. */
export function concessionWarning(
  { seats, status }: Pick<Playback<GameTypes>, 'seats' | 'status'>,
  seat: Seat,
  byName: boolean,
): string {
  const { botTakesOver, match, standIns } = status;
  const player = { name: seats[seat]?.name ?? '', byName };
  if (botTakesOver) {
    return t(
      '{byName, select, true {{name} comes} other {You come}} last. A bot takes the seat for good, and the others play on.',
      player,
    );
  }
  if (match) {
    const isDecisive = match.wins.some((won, other) => other !== seat && won > 0);
    return t(
      isDecisive
        ? '{byName, select, true {{name} loses} other {You lose}} this game at once, and with it the match.'
        : '{byName, select, true {{name} loses} other {You lose}} this game at once, and the match goes on.',
      player,
    );
  }
  const ends = t('{byName, select, true {{name} loses} other {You lose}} at once, and the game ends.', player);
  if (standIns.length < seats.length - 1) return ends;
  return `${ends} ${t('Nobody wins it, since everyone else has left. Whoever stays to the end comes ahead of those who left.')}`;
}
