import { type ReactNode, useEffect, useState } from 'react';
import { Navigate } from 'react-router';
import CrossedSwords from '~icons/game-icons/crossed-swords';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { QUICK_MATCH } from '../../../../protocol/quick-match.ts';
import { messages, t } from '../../../../words/messages.ts';
import styles from '../../../features/online/lobby/lobby.module.css';
import { NamedPage } from '../../../features/online/parts/named-page.tsx';
import { settingsWords } from '../../../features/online/parts/wording.ts';
import { fetchTable } from '../../../features/online/room/game-room.tsx';
import { crowdWords } from '../../../features/online/search-alerts.ts';
import { useAlerts } from '../../../platform/alerts/alerts.ts';
import { useUnfinishedGame } from '../../../play/saved/use-unfinished-game.ts';
import { minutesAndSeconds } from '../../../play/table/time-left.ts';
import { Button, LinkButton } from '../../../ui/kit/button.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { Message } from '../../../ui/page/error-pages.tsx';
import { Loading } from '../../../ui/page/page.tsx';
import { SetupLayout } from '../../../ui/page/setup-frame.tsx';
import { DeckPanel } from './deck-panel.tsx';
import { type Status, useSearch } from './use-search.ts';

const LOSSES = messages({
  away: 'You lost your place in the queue while the app was closed or offline.',
  unconfirmed: 'An opponent was found, but you were not there to confirm. No game was played.',
  ended: 'Your search has ended. It may have been cancelled in another tab.',
});

type SearchingProps = Extract<Status, { state: 'searching' }> & { failure: string | undefined };

function Searching({ deck, waited, letDown, failure }: SearchingProps): ReactNode {
  const [alert] = useAlerts('searching');
  const unfinished = useUnfinishedGame();
  return (
    <Panel title={t('Looking for an opponent…')} side={1}>
      {failure && (
        <Note tone="warning">{t('{problem} Your place is kept for half a minute.', { problem: failure })}</Note>
      )}
      {letDown && !failure && (
        <Note tone="warning">{t('That game did not start. You have kept your place in the queue.')}</Note>
      )}
      <List look="boxed">
        <li>
          <CrossedSwords aria-hidden className={styles.searching} />
          <ItemText>
            <b>{deck}</b>
            <Hint role="timer">
              {t('Searching for {time}', { time: minutesAndSeconds(Math.floor(waited / 1000)) })}
            </Hint>
            {alert && <Hint>{crowdWords(alert.params)}</Hint>}
          </ItemText>
        </li>
      </List>
      <p>{t('The search goes on wherever you are in the app, and you are told when an opponent is found.')}</p>
      <Row>
        <LinkButton to="/mythos/setup">{t('Play a bot while you wait')}</LinkButton>
        {unfinished && <LinkButton to={unfinished}>{t('Resume your saved game')}</LinkButton>}
      </Row>
    </Panel>
  );
}

function Queue(): ReactNode {
  const { status, failure, isStarting, start, cancel } = useSearch();
  const [deck, setDeck] = useState<Deck>();
  useEffect(() => fetchTable(QUICK_MATCH.game), []);
  if (!status) return <Loading />;
  if (status.state === 'paired') return <Navigate to={`/t/${status.code}`} replace />;
  if (status.state === 'playing') {
    const back = { to: `/t/${status.code}`, label: t('Return to your game') };
    return (
      <Message title={t('Your quick match has begun')} text={t('Finish it before you search again.')} back={back} />
    );
  }
  const isSearching = status.state === 'searching';
  const lost = status.state === 'idle' ? status.lost : undefined;
  const trouble = failure ?? (lost && t(LOSSES[lost]));
  const advice = trouble ? <Note tone="warning">{trouble}</Note> : !deck && <p>{t('You need a legal deck.')}</p>;
  const bar = (
    <>
      {!isSearching && advice}
      <Button variant="primary" large disabled={isSearching || isStarting || !deck} onClick={() => deck && start(deck)}>
        {isSearching ? t('Searching…') : lost ? t('Search again') : t('Search // for an opponent')}
      </Button>
    </>
  );
  return (
    <SetupLayout
      title={t('Quick match')}
      lead={settingsWords(QUICK_MATCH)}
      bar={bar}
      leave={isSearching && <Button onClick={() => cancel()}>{t('Cancel')}</Button>}
    >
      {isSearching ? <Searching {...status} failure={failure} /> : <DeckPanel onDeck={setDeck} />}
    </SetupLayout>
  );
}

export function QuickMatchPage(): ReactNode {
  return (
    <NamedPage title={t('Quick match')}>
      <Queue />
    </NamedPage>
  );
}
