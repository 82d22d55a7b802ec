import { type ReactNode, Suspense } from 'react';
import { z } from 'zod';
import NinjaHead from '~icons/game-icons/ninja-head';
import Robot from '~icons/game-icons/vintage-robot';
import Chair from '~icons/game-icons/wooden-chair';
import { LEVELS } from '../../../../bots/bots.ts';
import type { Seat } from '../../../../core/rules.ts';
import type { SeatInfo } from '../../../../protocol/online.ts';
import { sayName } from '../../../../text/placeholder-names.ts';
import { t } from '../../../../words/messages.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import type { BroughtDeck } from '../../../play/client/online-table.ts';
import { BotLevels } from '../../../play/setup/bot-levels.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Hint, Status } from '../../../ui/kit/text.tsx';
import { KeptSeat } from './kept-seat.tsx';
import { useAwaySeats } from './notices.tsx';
import { freeSeats, hasFreeSeat, isKept, useRoom, waitingPartsOf } from './room-context.ts';

const botLevel = storedValue('online-bot', z.enum(LEVELS), 'genin');

export function TakenSeat({
  holder,
  seat,
  children,
}: {
  holder: SeatInfo;
  seat: Seat;
  children?: ReactNode;
}): ReactNode {
  const { you, owner, stage } = useRoom().info;
  const away = useAwaySeats().includes(seat);
  const roles = [
    seat === you?.seat && t('you // marks the reader’s own seat or row'),
    seat === owner && t('host // who opened the table'),
    holder.bot && t('bot'),
    away && t('away // not connected'),
  ];
  const role = roles.filter(Boolean).join(', ');
  return (
    <li>
      {holder.bot ? <Robot aria-hidden /> : <NinjaHead aria-hidden />}
      <ItemText>
        <b>{sayName(holder.name)}</b> {role && <Hint as="span">({role})</Hint>}
        {stage === 'open' && <Hint>{holder.ready ? <Status tone="good">{t('Ready')}</Status> : t('Not ready')}</Hint>}
      </ItemText>
      {children}
    </li>
  );
}

export function Seats(): ReactNode {
  const { info, act } = useRoom();
  const { seats, you, owner, settings } = info;
  const bot = useObservable(botLevel);
  const owning = you !== undefined && you.seat === owner;
  const takesBots = owning && !settings.rated && hasFreeSeat(info);
  const free = freeSeats(info);
  const { BotDeck } = waitingPartsOf(info);
  const addBots = async (where: Seat[], brings?: BroughtDeck): Promise<void> => {
    for (const seat of where) await act({ type: 'addBot', seat, bot, brings });
  };
  return (
    <>
      <List look="boxed" aria-label={t('Seats')}>
        {[...seats.entries()].map(([seat, holder]) =>
          holder ? (
            <TakenSeat key={seat} holder={holder} seat={seat}>
              {owning && seat !== owner && (
                <Button
                  variant="quiet"
                  aria-label={t('Remove {name}', { name: holder.name })}
                  onClick={() => act({ type: 'remove', seat })}
                >
                  {t('Remove')}
                </Button>
              )}
            </TakenSeat>
          ) : isKept(info, seat) ? (
            <KeptSeat key={seat} />
          ) : (
            <li key={seat} data-vacant>
              <Chair aria-hidden />
              <ItemText>{t('Free seat')}</ItemText>
              {takesBots && (
                <Button aria-label={t('Add a bot in seat {seat}', { seat: seat + 1 })} onClick={() => addBots([seat])}>
                  {t('Add a bot')}
                </Button>
              )}
            </li>
          ),
        )}
      </List>
      {takesBots && free.length > 1 && (
        <Button onClick={() => addBots(free)}>{t('Fill the free seats with bots')}</Button>
      )}
      {takesBots && <BotLevels label={t('Level of the next bot')} value={bot} onChange={botLevel.set} />}
      {takesBots && BotDeck && (
        <Suspense>
          <BotDeck onAdd={(deck) => addBots(free, deck)} />
        </Suspense>
      )}
    </>
  );
}
