import type { ReactNode } from 'react';
import { type LoaderFunctionArgs, useLoaderData } from 'react-router';
import { present } from '../../../core/assert.ts';
import { resultOf } from '../../../core/record.ts';
import { t } from '../../../words/messages.ts';
import { storedRecord } from '../../play/saved/stored-games.ts';
import { NotOver } from './not-over.tsx';
import { type Recorded, recordedOf } from './recorded.ts';
import { Replay } from './replay.tsx';

export async function loadReplay({ params }: LoaderFunctionArgs): Promise<Recorded> {
  const id = present(params.id, 'game id');
  return recordedOf(id, await storedRecord(id), { replay: `/replay/${id}`, review: `/review/${id}` });
}

export function ReplayPage(): ReactNode {
  const recorded = useLoaderData<Recorded>();
  const { id, record } = recorded;
  const people = record.seats.filter(({ bot }) => bot === undefined);
  if (people.length > 1 && !resultOf(record)) {
    return (
      <NotOver
        id={id}
        text={t('Its replay would show the players each other’s cards, so it opens once it has ended.')}
      />
    );
  }
  return <Replay key={recorded.id} {...recorded} />;
}
