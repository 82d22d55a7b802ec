import type { ReactNode } from 'react';
import type { Outcome } from '../../../core/outcome.ts';
import type { GameRecord, SeatHolder } from '../../../core/record.ts';
import type { GameTypes, Seat } from '../../../core/rules.ts';

/** The table at one moment of a recorded game, as the view's viewer saw it. */
export interface StillProps<G extends GameTypes> {
  record: GameRecord<G>;
  view: G['view'];
  log: G['event'][];
  /** The end of the log, which led to this moment. */
  latest: G['event'][];
  /** At the game's last moment. */
  outcome?: Outcome;
  menu: ReactNode;
  /** In place of the line that tells what just happened. */
  caption?: ReactNode;
  controls: ReactNode;
}

/** Or the first seat, if bots held them all. */
export function firstPerson(seats: SeatHolder[]): Seat {
  return Math.max(
    0,
    seats.findIndex(({ bot }) => bot === undefined),
  );
}
