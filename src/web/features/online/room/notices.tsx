import { type ReactNode, useEffect, useState } from 'react';
import { type Label, messages, t } from '../../../../words/messages.ts';
import { useSecondsUntil } from '../../../platform/device/use-now.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { useObservable } from '../../../platform/storage/observable.ts';
import { onlineTableOf } from '../../../play/client/registry.ts';
import { minutesAndSeconds } from '../../../play/table/time-left.ts';
import { Button } from '../../../ui/kit/button.tsx';
import type { LineState } from '../link/line.ts';
import type { Missing } from '../link/table-link.ts';
import { nameAt, useRoom } from './room-context.ts';

/** A banner moves the table, so a reload or a blip passes without one. */
const GRACE_MS = { line: 700, others: 2500 };

export const LINE_TROUBLES: Partial<Record<LineState, Label>> = messages({
  down: 'No connection to the server. Reconnecting…',
  outdated: 'This page and the server are different versions, and reloading has not mended it. Still trying…',
  tooManyConnections: 'This table has no room for another spectator, or for another of your tabs. Still trying…',
});

function useLasting(condition: boolean, ms: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasted(condition), condition ? ms : 0);
    return () => clearTimeout(timer);
  }, [condition, ms]);
  return condition && lasted;
}

function absenceLine(player: string, why: Missing['why'], more: number): string {
  return why === 'away'
    ? t('{player} is away{more, plural, =0 {} other { (and # more)}}.', { player, more })
    : t('{player} has not moved for a long time{more, plural, =0 {} other { (and # more)}}.', { player, more });
}

function claimCountdown(canWin: boolean, canReplace: boolean, time: ReactNode): ReactNode {
  if (!canWin) return richText('You can seat a bot in {time}.', { time });
  return canReplace
    ? richText('You can claim the win or seat a bot in {time}.', { time })
    : richText('You can claim the win in {time}.', { time });
}

function useTimeUntil(moment: number): ReactNode {
  const seconds = useSecondsUntil(moment);
  // A timer, so that a screen reader does not read the banner out every second.
  return seconds > 0 && <span role="timer">{minutesAndSeconds(seconds)}</span>;
}

function IdleWarning({ claimAt }: Pick<Missing, 'claimAt'>): ReactNode {
  const time = useTimeUntil(claimAt);
  return (
    <p>
      {time
        ? richText('The game is waiting for you. You can be claimed against in {time}.', { time })
        : t('The game is waiting for you. You can be claimed against.')}
    </p>
  );
}

function MissingNotice({ missing: { seat, why, claimAt }, more }: { missing: Missing; more: number }): ReactNode {
  const { link, info, act } = useRoom();
  const time = useTimeUntil(claimAt);
  const fact = absenceLine(nameAt(info, seat), why, more);
  if (!info.you) return <p>{fact}</p>;
  const canWin = info.seats.length === 2;
  const canReplace = onlineTableOf(info.settings.game).botsStandIn;
  if (time)
    return (
      <p>
        {fact} {claimCountdown(canWin, canReplace, time)}
      </p>
    );
  const isBetweenGames = link.status(info.games.at(-1) ?? '')?.outcome !== undefined;
  return (
    <>
      <p>{isBetweenGames ? `${fact} ${t('A claim now takes the whole match.')}` : fact}</p>
      {canWin && <Button onClick={() => act({ type: 'claim', seat, how: 'win' })}>{t('Claim the win')}</Button>}
      {canReplace && <Button onClick={() => act({ type: 'claim', seat, how: 'replace' })}>{t('Seat a bot')}</Button>}
    </>
  );
}

/** What is wrong with this page's own connection, if anything. */
export function useLineTrouble(): string | undefined {
  const { link } = useRoom();
  const trouble = LINE_TROUBLES[useObservable(link.line.state)];
  const holding = useObservable(link.unsent).length > 0;
  const lasting = useLasting(trouble !== undefined, GRACE_MS.line);
  const stalled = useLasting(useObservable(link.stalled), GRACE_MS.line);
  if (lasting && trouble) return holding ? `${t(trouble)} ${t('Your move will be sent then.')}` : t(trouble);
  return stalled ? t('The server cannot save your move just now. It is kept here, and will be sent again.') : undefined;
}

/** What to say above a running game: trouble with the connection, or else who is awaited. */
export function useBanner(): ReactNode {
  const { link, info } = useRoom();
  const trouble = useLineTrouble();
  const missing = useObservable(link.missing);
  const own = missing.find(({ seat, why }) => seat === info.you?.seat && why === 'idle');
  const [first, ...rest] = missing
    .filter(({ seat }) => seat !== info.you?.seat)
    .toSorted((one, other) => one.claimAt - other.claimAt);
  const isPlaying = info.stage === 'playing';
  const isAwaited = useLasting(own !== undefined && isPlaying, GRACE_MS.others);
  const isOtherMissing = useLasting(first !== undefined && isPlaying, GRACE_MS.others);
  if (trouble) return <p>{trouble}</p>;
  if (!isAwaited && !isOtherMissing) return undefined;
  return (
    <>
      {isAwaited && own && <IdleWarning claimAt={own.claimAt} />}
      {isOtherMissing && first && <MissingNotice missing={first} more={rest.length} />}
    </>
  );
}

export function useAwaySeats(): number[] {
  return useObservable(useRoom().link.missing).flatMap(({ seat, why }) => (why === 'away' ? [seat] : []));
}
