import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { newSecret } from '../../../../core/deal.ts';
import { t } from '../../../../words/messages.ts';
import { useSecondsUntil } from '../../../platform/device/use-now.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { useObservable } from '../../../platform/storage/observable.ts';
import { onlineTableOf } from '../../../play/client/registry.ts';
import { minutesAndSeconds } from '../../../play/table/time-left.ts';
import { LinkButton } from '../../../ui/kit/button.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { SetupLayout } from '../../../ui/page/setup-frame.tsx';
import { settingsWords } from '../parts/wording.ts';
import { Chat } from './chat.tsx';
import { fetchTable } from './game-room.tsx';
import { useLineTrouble } from './notices.tsx';
import { exitFrom, isReady, useRoom } from './room-context.ts';
import { RulingsNote } from './rulings.tsx';
import { Seats } from './seats.tsx';
import { TableJudge } from './table-judge.tsx';
import { Commitments, useWaitingLine } from './waiting-room.tsx';

function Grace({ until }: { until: number }): ReactNode {
  const time = <b role="timer">{minutesAndSeconds(useSecondsUntil(until))}</b>;
  return (
    <p>
      {onlineTableOf(useRoom().info.settings.game).SideRoom
        ? richText('It starts anyway in {time}.', { time })
        : richText('Time left to come: {time}. Whoever has not shown up by then loses the match.', { time })}
    </p>
  );
}

/** An event has fixed the seats and the decks, so to come is to be ready. */
export function EventWait(): ReactNode {
  const { link, info, act } = useRoom();
  const graceEnds = useObservable(link.confirmBy);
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
        <RulingsNote />
        <p>{t('It starts by itself once everyone is here.')}</p>
        {graceEnds !== undefined && <Grace until={graceEnds} />}
        <Row>
          <TableJudge />
        </Row>
      </Panel>
      <Panel title={t('Chat')}>
        <Chat />
        <Commitments />
      </Panel>
    </SetupLayout>
  );
}
