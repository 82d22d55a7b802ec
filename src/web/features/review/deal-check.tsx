import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { present } from '../../../core/assert.ts';
import type { GameRecord } from '../../../core/record.ts';
import { CHECK_SUMMARIES, type Check, overallStatus, verifyRecord } from '../../../core/verify.ts';
import { findGame } from '../../../games/registry.ts';
import { msg, t } from '../../../words/messages.ts';
import { richText } from '../../platform/language/rich-text.tsx';
import { seenCommitment, sentNonce } from '../../play/saved/seen-commitments.ts';
import { Awaited } from '../../ui/kit/awaited.tsx';
import { Stack } from '../../ui/kit/layout.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { Panel } from '../../ui/kit/panel.tsx';
import { Hint, Status } from '../../ui/kit/text.tsx';

const MARKS = {
  passed: { sign: '✓', tone: 'good', word: msg('passed // a check') },
  unchecked: { sign: '?', tone: 'warning', word: msg('unchecked') },
  failed: { sign: '✕', tone: 'bad', word: msg('failed // a check') },
} as const;

async function check(id: string, record: GameRecord): Promise<Check[]> {
  const game = present(await findGame(record.game), 'game');
  return verifyRecord(game, record, { commitment: seenCommitment(id), nonce: sentNonce(id) });
}

function Findings({ checks }: { checks: Check[] }): ReactNode {
  const overall = overallStatus(checks);
  return (
    <>
      <Note tone={MARKS[overall].tone}>{t(CHECK_SUMMARIES[overall])}</Note>
      <Stack as="ul" gap={2}>
        {checks.map(({ name, status, message }) => (
          <li key={name}>
            <Status role="img" aria-label={t(MARKS[status].word)} tone={MARKS[status].tone}>
              {MARKS[status].sign}
            </Status>{' '}
            {message}
          </li>
        ))}
      </Stack>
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
    <Panel title={t('The deal')}>
      {query.data ? <Findings checks={query.data} /> : <Awaited query={query} />}
      {record.deal && (
        <Hint>
          {richText("The record's hash: {hash}", { hash: <code translate="no">{record.deal.commitment}</code> })}
        </Hint>
      )}
      <Hint>
        {richText(
          "This browser made the check. To make it without this server's code, save the record and run {command}",
          { command: <code translate="no">shinobi replay FILE --verify</code> },
        )}
      </Hint>
    </Panel>
  );
}
