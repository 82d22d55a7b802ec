import { type LoaderFunctionArgs, redirect } from 'react-router';
import type { Game } from '../../../core/game.ts';
import type { Notation } from '../../../core/notation.ts';
import { type GameId, isGameId } from '../../../games/registry.ts';
import { loadNotatedGame } from '../../../judge/position-file.ts';
import type { SandboxParts } from '../../play/client/game-client.ts';
import type { GameScreens } from '../../play/client/game-screens.ts';
import { clientOf, loadScreens } from '../../play/client/registry.ts';

/** All that the sandbox needs from one game. */
export interface Workbench extends SandboxParts {
  id: GameId;
  game: Game;
  notation: Notation;
  screens: GameScreens;
}

export async function loadWorkbench({ params: { game: id = '' } }: LoaderFunctionArgs): Promise<Workbench> {
  if (!isGameId(id)) throw redirect('/sandbox');
  const [notated, screens, { Editor }] = await Promise.all([
    loadNotatedGame(id),
    loadScreens(id),
    clientOf(id).loadSandbox(),
  ]);
  return { id, ...notated, screens, Editor };
}
