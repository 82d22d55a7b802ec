import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { present } from '../../../core/assert.ts';
import { GAME_IDS, type GameId, isGameId } from '../../../games/registry.ts';
import { t } from '../../../words/messages.ts';
import { allClients } from '../../play/client/registry.ts';
import { Segmented } from '../../ui/kit/segmented.tsx';

/** Kept in the address, so that a link and the Back button lead to the same game. */
export function useGameChoice(): { game: GameId; chooser: ReactNode } {
  const [search, setSearch] = useSearchParams();
  const named = search.get('game') ?? '';
  const game = isGameId(named) ? named : present(GAME_IDS[0], 'game');
  const options = allClients().map(({ id, title }) => ({ value: id, label: title }));
  const choose = (chosen: GameId): void => setSearch({ game: chosen }, { replace: true });
  return { game, chooser: <Segmented label={t('Game')} hideLabel options={options} value={game} onChange={choose} /> };
}
