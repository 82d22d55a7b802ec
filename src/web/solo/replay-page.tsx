import type { ReactNode } from 'react';
import { type LoaderFunctionArgs, useLoaderData } from 'react-router';
import { present } from '../../core/assert.ts';
import { type Recorded, recordedOf } from '../review/recorded.ts';
import { Replay } from '../review/replay.tsx';
import { storedRecord } from './stored-games.ts';

export async function loadReplay({ params }: LoaderFunctionArgs): Promise<Recorded> {
  const id = present(params.id, 'game id');
  return recordedOf(id, await storedRecord(id), { replay: `/replay/${id}`, review: `/review/${id}` });
}

export function ReplayPage(): ReactNode {
  const recorded = useLoaderData<Recorded>();
  return <Replay key={recorded.id} {...recorded} />;
}
