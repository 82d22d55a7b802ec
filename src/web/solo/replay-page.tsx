import type { ReactNode } from 'react';
import { type LoaderFunctionArgs, useLoaderData } from 'react-router';
import { present } from '../../core/assert.ts';
import type { GameRecord } from '../../core/record.ts';
import type { GameScreens } from './game-screens.ts';
import { loadScreens } from './load-screens.ts';
import { storedRecord } from './stored-games.ts';

interface Replay {
  id: string;
  record: GameRecord;
  screens: GameScreens;
}

export async function loadReplay({ params }: LoaderFunctionArgs): Promise<Replay> {
  const id = present(params.id, 'game id');
  const record = await storedRecord(id);
  return { id, record, screens: await loadScreens(record.game) };
}

export function ReplayPage(): ReactNode {
  const { id, record, screens } = useLoaderData<Replay>();
  return <screens.Replay key={id} record={record} />;
}
