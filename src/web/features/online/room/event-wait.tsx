import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { newSecret } from '../../../../core/deal.ts';
import { t } from '../../../../words/messages.ts';
import { onlineTableOf } from '../../../play/client/registry.ts';
import { LinkButton } from '../../../ui/kit/button.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { SetupLayout } from '../../../ui/page/setup-frame.tsx';
import { settingsWords } from '../parts/wording.ts';
import { Chat } from './chat.tsx';
import { fetchTable } from './game-room.tsx';
import { useLineTrouble } from './notices.tsx';
import { exitFrom, isReady, useRoom } from './room-context.ts';
import { Seats } from './seats.tsx';
import { Commitments, useWaitingLine } from './waiting-room.tsx';

/** An event has fixed the seats and the decks, so to come is to be ready. */
export function EventWait(): ReactNode {
  const { info, act } = useRoom();
  const { settings, you } = info;
  const trouble = useLineTrouble();
  const waitingLine = useWaitingLine();
  const isDue = you !== undefined && !isReady(info) && !trouble;
  const getReady = useEffectEvent(() => act({ type: 'ready', nonce: newSecret() }));
  useEffect(() => fetchTable(settings.game), [settings.game]);
  useEffect(() => {
    if (isDue) void getReady();
  }, [isDue]);
  const exit = exitFrom(info);
  const bar = (
    <>
      {trouble ? <Note tone="warning">{trouble}</Note> : <p role="status">{waitingLine}</p>}
      <LinkButton to={exit.to}>{exit.label}</LinkButton>
    </>
  );
  return (
    <SetupLayout title={t('Event table')} lead={settingsWords(settings)} bar={bar}>
      <Panel title={t('Players')} side={1}>
        <Seats />
        <p>
          {t('It starts by itself once everyone is here.')}{' '}
          {onlineTableOf(settings.game).SideRoom
            ? t('After the event’s grace period, it starts anyway.')
            : t('Whoever has not come within the event’s grace period loses the match.')}
        </p>
      </Panel>
      <Panel title={t('Chat')}>
        <Chat />
        <Commitments />
      </Panel>
    </SetupLayout>
  );
}
