import type { EventView, MatchView, RoundHeading } from '../../../../protocol/events.ts';

/** Whether there is a clock to give extra time on. With paper cards, the cut's are the players' own. */
export function isTimed({ settings }: EventView, { begunAt, endsAt }: RoundHeading): boolean {
  return (settings.play === 'online' ? begunAt : endsAt) !== undefined;
}

export function secondsLeft(endsAt: number, extraMinutes: number, now: number): number {
  return Math.max(0, Math.ceil((endsAt + extraMinutes * 60_000 - now) / 1000));
}

export interface TableTimes {
  /** The tables still playing that have a time of their own, soonest to end first. */
  own: { minutes: number; seconds: number; tables: number[] }[];
  /** Where time is called: nowhere, at these tables, or at all but those. */
  called?: { only: number[] } | { except: number[] };
}

/** `endsAt` is the room's. */
export function tableTimes(
  matches: Pick<MatchView, 'table' | 'outcome' | 'extraMinutes'>[],
  endsAt: number,
  now: number,
): TableTimes {
  const playing = matches.filter(({ outcome }) => !outcome);
  const groups = [...new Set(playing.map(({ extraMinutes }) => extraMinutes))]
    .sort((one, other) => one - other)
    .map((minutes) => ({
      minutes,
      seconds: secondsLeft(endsAt, minutes, now),
      tables: playing.flatMap(({ table, extraMinutes }) => (extraMinutes === minutes ? table : [])),
    }));
  const own = groups.filter(({ minutes }) => minutes !== 0);
  const over = groups.flatMap(({ seconds, tables }) => (seconds === 0 ? tables : []));
  if (over.length === 0) return { own };
  const going = groups.flatMap(({ seconds, tables }) => (seconds > 0 ? tables : []));
  return { own, called: now < endsAt ? { only: over } : { except: going } };
}
