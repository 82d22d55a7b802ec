import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { GameId } from '../../../games/registry.ts';
import { t } from '../../../words/messages.ts';
import { FOR_GOOD } from '../../play/glossary/books.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { Note } from '../../ui/kit/note.tsx';

/** Not `lazy`, whose failure to load would take the table down with it. */
function Loaded({ game }: { game: GameId }): ReactNode {
  const { data, error } = useQuery({
    queryKey: ['rule finder', game],
    queryFn: async () => {
      const [{ Finder }, { loadChapters }] = await Promise.all([import('./finder.tsx'), import('./passages.ts')]);
      return { Finder, chapters: await loadChapters(game) };
    },
    ...FOR_GOOD,
  });
  if (error) return <Note tone="bad">{t('The rules could not be loaded. Your game is not affected.')}</Note>;
  return data ? <data.Finder game={game} chapters={data.chapters} /> : <p role="status">{t('Loading the rules…')}</p>;
}

/** Opens the rules over the table. */
export function RulesButton({ game }: { game: GameId }): ReactNode {
  return (
    <Dialog title={t('Rules')} wide trigger={<Button>{t('Look up a rule')}</Button>}>
      <Loaded game={game} />
    </Dialog>
  );
}
