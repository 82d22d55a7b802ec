import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { GAME_IDS, type GameId } from '../../../games/registry.ts';
import { t } from '../../../words/messages.ts';
import { useAction } from '../../platform/api/use-action.ts';
import { clientOf } from '../../play/client/registry.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { LessonLink } from './lesson-link.tsx';

/** For a lesson's end screen. */
export function WhatNext({ game }: { game: GameId }): ReactNode {
  const navigate = useNavigate();
  const play = useAction(async () => navigate(await clientOf(game).quickPlay()));
  return (
    <>
      {play.failure && <Note tone="bad">{t('The game could not start. {problem}', { problem: play.failure })}</Note>}
      {GAME_IDS.filter((other) => other !== game).map((other) => (
        <Button key={other} asChild>
          <LessonLink game={other} data-lit>
            {t('Learn {game}', { game: clientOf(other).title })}
          </LessonLink>
        </Button>
      ))}
      <Button variant="primary" data-lit data-lead disabled={play.isPending} onClick={() => play.run()}>
        {t('Play against Genin')}
      </Button>
    </>
  );
}
