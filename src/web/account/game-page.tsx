import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { type GameRecord, resultOf } from '../../core/record.ts';
import { checkRecord } from '../../core/record-file.ts';
import { findGame, type GameId } from '../../games/registry.ts';
import { api } from '../app/api.ts';
import { Button } from '../design/button.tsx';
import { OFFERS } from '../front/games.ts';
import type { GameScreens } from '../solo/game-screens.ts';
import { loadScreens } from '../solo/load-screens.ts';
import { saveRecordFile } from '../solo/record-download.ts';
import styles from './account.module.css';
import { DealCheck } from './deal-check.tsx';
import { Awaited, Frame } from './frame.tsx';
import { CopyField, useShareLink } from './share-link.tsx';
import tables from './tables.module.css';

interface Opened {
  id: string;
  record: GameRecord;
  screens: GameScreens;
}

const DECIDED = { score: 'Decided on points', tiebreak: 'Decided by the tiebreak', concession: 'Ended by concession' };

async function open(id: string): Promise<Opened> {
  const record = await checkRecord(await api(`/games/${encodeURIComponent(id)}`), findGame);
  return { id, record, screens: await loadScreens(record.game) };
}

function useOpenedGame(): UseQueryResult<Opened> {
  const { id = '' } = useParams();
  return useQuery({
    queryKey: ['/games', id],
    queryFn: () => open(id),
    staleTime: Number.POSITIVE_INFINITY,
  });
}

function Summary({ id, record, screens }: Opened): ReactNode {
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
          <Link to="replay">Watch the replay</Link>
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
  return data ? <data.screens.Replay key={data.id} record={data.record} /> : <GamePage />;
}
