import { type ReactNode, useEffect } from 'react';
import { useLoaderData, useRevalidator } from 'react-router';
import { present } from '../../../core/assert.ts';
import { LEARNER } from '../../../core/lesson.ts';
import type { GameTypes } from '../../../core/rules.ts';
import { findGame, type GameId } from '../../../games/registry.ts';
import { t } from '../../../words/messages.ts';
import { useObservable } from '../../platform/storage/observable.ts';
import { randomId } from '../../platform/storage/random-id.ts';
import { loadValues } from '../../platform/storage/stored-value.ts';
import type { GameScreens } from '../../play/client/game-screens.ts';
import { clientOf, loadScreens } from '../../play/client/registry.ts';
import type { Guide } from '../../play/table/guide.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Coach } from './coach.tsx';
import { type LessonInPlay, openLesson } from './lesson-in-play.ts';
import { keepPlace, placeIn } from './progress.ts';
import { WhatNext } from './what-next.tsx';

const LOCAL_SEATS = [LEARNER];

interface Classroom {
  key: string;
  id: GameId;
  screens: GameScreens;
  inPlay: LessonInPlay<GameTypes>;
}

export async function loadLesson(id: GameId): Promise<Classroom> {
  const [game, lesson, screens] = await Promise.all([findGame(id), clientOf(id).lesson.load(), loadScreens(id)]);
  // Loaders run side by side, so the root's may not have finished.
  await loadValues();
  const inPlay = await openLesson(present(game, id), lesson, placeIn(id)?.step ?? 0);
  return { key: randomId(), id, screens, inPlay };
}

export function LessonPage(): ReactNode {
  const { key, id, screens, inPlay } = useLoaderData<Classroom>();
  const { revalidate } = useRevalidator();
  const { host, stops, at, connect } = inPlay;
  const { index, strayed } = useObservable(at);
  const stop = present(stops[index], 'step');
  const isLast = index === stops.length - 1;
  useEffect(() => keepPlace(id, index, isLast), [id, index, isLast]);
  useEffect(
    () => () => {
      host.close();
    },
    [host],
  );

  const goTo = (wanted: number): void => {
    const { script, made } = present(stops[wanted], 'step');
    if (script === stop.script && made === stop.made) at.set({ index: wanted });
    else {
      // The table must be laid afresh, which is what a reload does.
      keepPlace(id, wanted);
      revalidate();
    }
  };
  const guide: Guide = {
    viewer: LEARNER,
    question: stop.made,
    id: String(index),
    prompt: stop.move === undefined && !isLast ? t('Read the coach’s note, then press Next.') : undefined,
    move: stop.move,
    spots: stop.at,
    strict: true,
    panel: <Coach step={stop} index={index} count={stops.length} strayed={strayed} screens={screens} goTo={goTo} />,
  };
  return (
    <screens.Table
      key={key}
      connect={connect}
      localSeats={LOCAL_SEATS}
      takeBacks="never"
      guide={guide}
      menuItems={<Button onClick={() => goTo(0)}>{t('Start the lesson again')}</Button>}
      endActions={<WhatNext game={id} />}
    />
  );
}
