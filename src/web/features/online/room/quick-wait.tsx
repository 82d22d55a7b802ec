import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { newSecret } from '../../../../core/deal.ts';
import { t } from '../../../../words/messages.ts';
import { write } from '../../../platform/api/writes.ts';
import { isUsedWithin } from '../../../platform/device/attention.ts';
import { useSecondsUntil } from '../../../platform/device/use-now.ts';
import { useTurnNotice } from '../../../platform/device/use-turn-notice.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { useObservable } from '../../../platform/storage/observable.ts';
import { minutesAndSeconds } from '../../../play/table/time-left.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { SetupLayout } from '../../../ui/page/setup-frame.tsx';
import { settingsWords } from '../parts/wording.ts';
import { useLineTrouble } from './notices.tsx';
import { isReady, useRoom } from './room-context.ts';
import { Seats } from './seats.tsx';
import { Commitments, useWaitingLine } from './waiting-room.tsx';

/** Whoever has used the page this lately is there, and need not say so. */
const JUST_NOW_MS = 20_000;

function Countdown({ until }: { until: number }): ReactNode {
  const seconds = useSecondsUntil(until);
  const time = <span role="timer">{minutesAndSeconds(seconds)}</span>;
  return (
    <Hint>
      {richText(
        'Unless both confirm within {time}, no game is played, and whoever did confirm keeps their place in the queue.',
        { time },
      )}
    </Hint>
  );
}

/** Going to another page calls the pairing off at once, so that the other searcher does not wait out the countdown. */
function useCancelOnLeaving(): void {
  const { link } = useRoom();
  useEffect(() => {
    const { pathname } = location;
    return () => {
      const info = link.info.get();
      if (location.pathname === pathname || info?.stage !== 'open' || !info.you) return;
      write('cancelSearch').catch((error) => console.warn('The pairing is left to lapse', error));
    };
  }, [link]);
}

/** Two searchers have been paired. Each confirms, after the hash of the deal has reached them. */
export function QuickWait(): ReactNode {
  const { link, info, act } = useRoom();
  const trouble = useLineTrouble();
  const waitingLine = useWaitingLine();
  const confirmBy = useObservable(link.confirmBy);
  const [isAttending] = useState(() => isUsedWithin(JUST_NOW_MS));
  const isDue = info.you !== undefined && !isReady(info);
  const confirm = (): Promise<void> => act({ type: 'ready', nonce: newSecret() });
  const confirmUnasked = useEffectEvent(() => isDue && isAttending && confirm());
  useEffect(() => void confirmUnasked(), []);
  useCancelOnLeaving();
  useTurnNotice(info.you && t('Opponent found'));
  const leave = info.you && <Button onClick={() => act({ type: 'stand' })}>{t('Cancel')}</Button>;
  const bar = (
    <>
      <p role="status">{isDue ? t('Are you there?') : waitingLine}</p>
      {isDue && (
        <Button variant="primary" large onClick={confirm}>
          {t('Play // a button that starts a game')}
        </Button>
      )}
    </>
  );
  return (
    <SetupLayout title={t('Opponent found')} lead={settingsWords(info.settings)} bar={bar} leave={leave}>
      <Panel title={t('Players')} side={1}>
        {trouble && <Note tone="warning">{trouble}</Note>}
        <Seats />
        {confirmBy !== undefined && <Countdown until={confirmBy} />}
        <Commitments />
      </Panel>
    </SetupLayout>
  );
}
