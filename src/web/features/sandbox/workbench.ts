import type { ReactNode } from 'react';
import { type LoaderFunctionArgs, redirect } from 'react-router';
import type { Game } from '../../../core/game.ts';
import type { Notation } from '../../../core/notation.ts';
import type { GameTypes } from '../../../core/rules.ts';
import { type GameId, isGameId } from '../../../games/registry.ts';
import { judgingOf } from '../../../judge/position-file.ts';
import type { GameScreens } from '../../play/client/game-screens.ts';
import { loadScreens } from '../../play/client/load-screens.ts';

export interface EditorProps<Position> {
  /** It may be impossible. */
  position: Position;
  onChange(position: Position): void;
}

/** All that the sandbox needs from one game. */
export interface Workbench {
  id: GameId;
  game: Game;
  notation: Notation;
  screens: GameScreens;
  Editor(props: EditorProps<GameTypes['position']>): ReactNode;
}

const editors: Record<GameId, () => Promise<Pick<Workbench, 'Editor'>>> = {
  mythos: () => import('../../games/mythos/sandbox/editor.tsx'),
  shippuden: () => import('../../games/shippuden/sandbox/editor.tsx'),
};

export async function loadWorkbench({ params: { game: id = '' } }: LoaderFunctionArgs): Promise<Workbench> {
  if (!isGameId(id)) throw redirect('/sandbox');
  const [judging, screens, { Editor }] = await Promise.all([judgingOf(id), loadScreens(id), editors[id]()]);
  return { id, ...judging, screens, Editor };
}
