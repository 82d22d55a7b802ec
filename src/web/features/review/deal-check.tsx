import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { present } from '../../../core/assert.ts';
import type { GameRecord } from '../../../core/record.ts';
import { CHECK_SUMMARIES, type Check, overallStatus, verifyRecord } from '../../../core/verify.ts';
import { findGame } from '../../../games/registry.ts';
import { seenCommitment, sentNonce } from '../../play/saved/seen-commitments.ts';
import { Note } from '../../ui/kit/note.tsx';
import { Awaited } from '../../ui/page/online-frame.tsx';
import styles from '../../ui/page/sections.module.css';
import tables from '../../ui/page/tables.module.css';

const TONES = { passed: 'good', unchecked: 'warning', failed: 'bad' } as const;
const MARKS = { passed: '✓', unchecked: '?', failed: '✕' };

async function check(id: string, record: GameRecord): Promise<Check[]> {
  const game = present(await findGame(record.game), 'game');
  return verifyRecord(game, record, { commitment: seenCommitment(id), nonce: sentNonce(id) });
}

function Findings({ checks }: { checks: Check[] }): ReactNode {
  const overall = overallStatus(checks);
  return (
    <>
      <Note tone={TONES[overall]}>{CHECK_SUMMARIES[overall]}</Note>
      <ul className={tables.checks}>
        {checks.map(({ name, status, message }) => (
          <li key={name}>
            <b role="img" aria-label={status} data-status={status}>
              {MARKS[status]}
            </b>
            {message}
          </li>
        ))}
      </ul>
    </>
  );
}

export function DealCheck({ id, record }: { id: string; record: GameRecord }): ReactNode {
  const query = useQuery({
    queryKey: ['deal-check', id],
    queryFn: () => check(id, record),
    staleTime: Number.POSITIVE_INFINITY,
  });
  return (
    <section className={styles.panel} aria-label="The deal">
      <h2>The deal</h2>
      {query.data ? <Findings checks={query.data} /> : <Awaited query={query} />}
      {record.deal && (
        <p className={styles.hint}>
          The record's hash: <code className={styles.code}>{record.deal.commitment}</code>
        </p>
      )}
      <p className={styles.hint}>
        This browser made the check. To make it without this server's code, save the record and run{' '}
        <code className={styles.code}>shinobi replay FILE --verify</code>
      </p>
    </section>
  );
}
