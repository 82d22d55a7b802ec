// What stands by a player's name, whichever the game.

import { type ReactNode, use } from 'react';
import Robot from '~icons/game-icons/robot-antennas';
import Unplugged from '~icons/game-icons/unplugged';
import { verdictOf } from '../../../core/outcome.ts';
import type { Seat } from '../../../core/rules.ts';
import { messages, msg, t } from '../../../words/messages.ts';
import { Clock } from './clock.tsx';
import { LiveTableContext, nameAt } from './live-table.ts';
import styles from './seat-marks.module.css';

const CLOCKS = messages({ game: 'Game clock', chess: 'Clock ({player})', turn: 'Turn timer ({player})' });

const MARKS = {
  bot: { Icon: Robot, word: msg('Bot'), meaning: msg('A bot is playing this seat') },
  away: { Icon: Unplugged, word: msg('Away'), meaning: msg('Away') },
};
type Mark = (typeof MARKS)[keyof typeof MARKS];

export function useSeatMark(seat: Seat): Mark | undefined {
  const live = use(LiveTableContext);
  if (live?.shown.status.standIns.some((standIn) => standIn.seat === seat)) return MARKS.bot;
  return live?.table.absent?.includes(seat) ? MARKS.away : undefined;
}

export function SeatMark({ mark }: { mark: Mark | undefined }): ReactNode {
  if (!mark) return null;
  return (
    <span className={styles.mark} role="img" aria-label={t(mark.meaning)} title={t(mark.meaning)}>
      <mark.Icon aria-hidden />
      <span>{t(mark.word)}</span>
    </span>
  );
}

/** A clock that everyone shares is drawn once, at the seat that is nearest. */
export function SeatClock({ seat }: { seat: Seat }): ReactNode {
  const live = use(LiveTableContext);
  const clock = live?.shown.status.clock;
  if (!clock || (clock.kind === 'game' && seat !== live.facing)) return null;
  const label = t(CLOCKS[clock.kind], { player: nameAt(live, seat) });
  return <Clock clock={clock} seat={seat} label={label} warns={live.people.includes(seat)} />;
}

/** The timer of whoever must decide. */
export function TurnTimer(): ReactNode {
  const [seat] = use(LiveTableContext)?.shown.status.clock?.running ?? [];
  return seat !== undefined && <SeatClock seat={seat} />;
}

export function MatchWins({ seat }: { seat: Seat }): ReactNode {
  const shown = use(LiveTableContext)?.shown;
  if (!shown?.status.match) return null;
  const { match, outcome } = shown.status;
  // The last scoring is still being played out, and the score must not give it away.
  const untold = shown.beats.length > 0 && outcome && verdictOf(outcome, seat) === 'won';
  const wins = (match.wins[seat] ?? 0) - (untold ? 1 : 0);
  const label = t('Game {game} of the match: {wins} won', { game: match.game, wins });
  return (
    <span className={styles.wins} role="img" aria-label={label} title={label}>
      <i data-won={wins > 0} />
      <i data-won={wins > 1} />
    </span>
  );
}
