import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { resultOf } from '../../core/record.ts';
import { checkRecord } from '../../core/record-file.ts';
import { findGame, type GameId } from '../../games/registry.ts';
import { api } from '../app/api.ts';
import { Loading } from '../app/page.tsx';
import { Button } from '../design/button.tsx';
import { OFFERS } from '../front/games.ts';
import { type Recorded, recordedOf } from '../review/recorded.ts';
import { Replay } from '../review/replay.tsx';
import { Review } from '../review/review.tsx';
import { saveRecordFile } from '../solo/record-download.ts';
import styles from './account.module.css';
import { DealCheck } from './deal-check.tsx';
import { Awaited, Frame } from './frame.tsx';
import { CopyField, useShareLink } from './share-link.tsx';
import tables from './tables.module.css';
import { useAccount } from './use-account.ts';

const DECIDED = { score: 'Decided on points', tiebreak: 'Decided by the tiebreak', concession: 'Ended by concession' };

async function open(id: string): Promise<Recorded> {
  const record = await checkRecord(await api(`/games/${encodeURIComponent(id)}`), findGame);
  return recordedOf(id, record, { replay: `/games/${id}/replay`, review: `/games/${id}/review` });
}

function useOpenedGame(): UseQueryResult<Recorded> {
  const { id = '' } = useParams();
  return useQuery({
    queryKey: ['/games', id],
    queryFn: () => open(id),
    staleTime: Number.POSITIVE_INFINITY,
  });
}

function Summary({ id, record, screens, links }: Recorded): ReactNode {
  const result = resultOf(record);
  const link = useShareLink(`/games/${id}`);
  const seats = record.seats.map((holder, seat) => ({ ...holder, seat, won: result?.winners.includes(seat) }));
  return (
    <section className={styles.panel} aria-label="The result">
      <h2>{result ? DECIDED[result.by] : 'Not finished'}</h2>
      <p className={styles.hint}>{screens.caption(record.setup)}</p>
      <ul className={tables.scores}>
        {seats.map(({ name, bot, seat, won }) => (
          <li key={seat}>
            <span>
              {bot ? `${name} (bot)` : name} {won && <b data-verdict="won">won</b>}
            </span>
            <b>{result?.scores[seat]}</b>
          </li>
        ))}
      </ul>
      <div className={styles.actions}>
        <Button variant="primary" asChild>
          <Link to={links.replay}>Watch the replay</Link>
        </Button>
        <Button asChild>
          <Link to={links.review}>Review</Link>
        </Button>
        <Button onClick={() => saveRecordFile(id, record)}>Save the record</Button>
      </div>
      <CopyField label="Anyone with this link can watch" value={link?.href ?? ''} />
    </section>
  );
}

export function GamePage(): ReactNode {
  const query = useOpenedGame();
  const { data } = query;
  if (!data) {
    return (
      <Frame title="A past game">
        <Awaited query={query} />
      </Frame>
    );
  }
  return (
    <Frame title={`A game of ${OFFERS[data.record.game as GameId].title}`}>
      <div className={styles.halves}>
        <Summary {...data} />
        <DealCheck {...data} />
      </div>
    </Frame>
  );
}

export function GameReplayPage(): ReactNode {
  const { data } = useOpenedGame();
  return data ? <Replay key={data.id} {...data} /> : <GamePage />;
}

export function GameReviewPage(): ReactNode {
  const { data } = useOpenedGame();
  const { account, failure } = useAccount();
  if (!data) return <GamePage />;
  if (account === undefined && !failure) return <Loading />;
  const own = data.record.seats.findIndex(({ name, bot }) => !bot && name === account?.name);
  return <Review key={data.id} {...data} own={own < 0 ? undefined : own} />;
}
