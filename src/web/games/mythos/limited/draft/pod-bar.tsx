import type { ReactNode } from 'react';
import { Link } from 'react-router';
import Check from '~icons/game-icons/check-mark';
import Door from '~icons/game-icons/exit-door';
import Hourglass from '~icons/game-icons/sands-of-time';
import type { Seat } from '../../../../../core/rules.ts';
import {
  BOOSTERS,
  boosterAt,
  directionAt,
  PACK_SIZE,
  seatAfter,
} from '../../../../../games/mythos/limited/draft-state.ts';
import { t } from '../../../../../words/messages.ts';
import { SettingsButton } from '../../../../features/settings/settings-button.tsx';
import { Clock } from '../../../../play/table/clock.tsx';
import { Button, IconButton, LinkButton } from '../../../../ui/kit/button.tsx';
import { Dialog } from '../../../../ui/kit/dialog.tsx';
import styles from './draft-table.module.css';
import type { Pod } from './use-draft.ts';

/** With `onGiveUp`, others are drafting too, and will not wait for ever. */
export function Leave({ to, onGiveUp }: { to: string; onGiveUp?(): void }): ReactNode {
  if (!onGiveUp) {
    return (
      <IconButton label={t('Leave the draft')} asChild>
        <Link to={to}>
          <Door aria-hidden />
        </Link>
      </IconButton>
    );
  }
  const trigger = (
    <IconButton label={t('Leave the draft')}>
      <Door aria-hidden />
    </IconButton>
  );
  const actions = (
    <>
      <Button variant="danger" onClick={onGiveUp}>
        {t('Give up my seat')}
      </Button>
      <LinkButton to={to}>{t('Leave for now')}</LinkButton>
    </>
  );
  return (
    <Dialog title={t('Leave the draft?')} trigger={trigger} actions={actions}>
      {t(
        'If you leave for now, your seat and your picks wait for you, but the draft does not pause. If you give up your seat, a bot takes it for good.',
      )}
    </Dialog>
  );
}

interface PodBarProps {
  pod: Pod;
  absent: Seat[];
  leave: ReactNode;
  tool: ReactNode;
}

export function PodBar({ pod: { seats, status }, absent, leave, tool }: PodBarProps): ReactNode {
  const { view, waitingOn, clock, result, standIns } = status;
  const { turn, viewer, players } = view;
  const you = typeof viewer === 'number' ? viewer : undefined;
  const direction = directionAt(turn);
  const next = you === undefined ? undefined : seats[seatAfter(you, 1, turn, players)];
  const timed = you !== undefined && waitingOn.includes(you) ? you : waitingOn[0];
  // The seat on your left is drawn on your left, with you in the middle.
  const order = seats.map((_, place) => ((you ?? 0) + Math.floor(players / 2) - place + players) % players);
  return (
    <header className={styles.bar}>
      {leave}
      <div className={styles.progress}>
        <h1>
          {result
            ? t('Booster Draft')
            : t('Booster {booster}/{boosters}, pick {pick}', {
                booster: boosterAt(turn),
                boosters: BOOSTERS,
                pick: (turn % PACK_SIZE) + 1,
              })}
        </h1>
        {!result && (
          <p>
            {next
              ? t('Passing {direction, select, left {left} other {right}}, to {player}', {
                  direction,
                  player: next.name,
                })
              : t('Passing {direction, select, left {left} other {right}}', { direction })}
          </p>
        )}
      </div>
      <ol className={styles.pod} aria-label={t('The pod')} data-direction={direction}>
        {order.map((seat) => {
          const name = seat === you ? t('You') : seats[seat]?.name;
          const picking = waitingOn.includes(seat);
          const away = absent.includes(seat) || standIns.some((standIn) => standIn.seat === seat);
          const progress = t(picking ? 'Yet to pick:' : 'Has picked:');
          const Mark = picking ? Hourglass : Check;
          return (
            <li key={seat} title={name} data-you={seat === you} data-picking={picking} data-away={away}>
              <Mark role="img" aria-label={away ? t('Away. {progress}', { progress }) : progress} />
              <span data-clamped>{name}</span>
            </li>
          );
        })}
      </ol>
      {clock && timed !== undefined && (
        <Clock clock={clock} seat={timed} label={t('Pick timer')} warns={timed === you} />
      )}
      {tool}
      <SettingsButton />
    </header>
  );
}
