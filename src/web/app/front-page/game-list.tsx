import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import ScrollIcon from '~icons/game-icons/scroll-unfurled';
import { t } from '../../../words/messages.ts';
import { useAction } from '../../platform/api/use-action.ts';
import { allClients } from '../../play/client/registry.ts';
import { deleteGames, type ListedGame } from '../../play/saved/stored-games.ts';
import { Button } from '../../ui/kit/button.tsx';
import { FileButton } from '../../ui/kit/file-button.tsx';
import { Grid, Stack } from '../../ui/kit/layout.tsx';
import { type ItemKind, LazyList } from '../../ui/kit/lazy-list.tsx';
import { List } from '../../ui/kit/list.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { Section } from '../../ui/kit/panel.tsx';
import { Hint } from '../../ui/kit/text.tsx';
import { GameRow, titleOf } from './game-row.tsx';
import { type ListedMatch, matchesIn } from './listed-matches.ts';

const FIRST_FEW = 5;

const GAMES: ItemKind<ListedMatch> = { keyOf: ({ id }) => id, nameOf: titleOf, height: 110, first: FIRST_FEW };

interface GameGroupProps {
  title: string;
  games: ListedMatch[];
  onDelete(game: ListedMatch): void;
}

function GameGroup({ title, games, onDelete }: GameGroupProps): ReactNode {
  const [showAll, setShowAll] = useState(false);
  if (games.length === 0) return null;
  const shown = showAll ? games : games.slice(0, FIRST_FEW);
  return (
    <Stack gap={2}>
      <h3>{title}</h3>
      <LazyList items={shown} kind={GAMES} into={<List look="boxed" aria-label={title} />}>
        {(game) => <GameRow game={game} onDelete={() => onDelete(game)} />}
      </LazyList>
      {shown.length < games.length && (
        <Button variant="quiet" onClick={() => setShowAll(true)}>
          {t('Show all {count}', { count: games.length })}
        </Button>
      )}
    </Stack>
  );
}

export function GameList({ listed }: { listed: ListedGame[] }): ReactNode {
  const games = matchesIn(listed);
  const navigate = useNavigate();
  const remove = useAction(
    async (match: ListedMatch) => {
      for (const client of allClients()) await (await client.loadRuns?.())?.keepOutcomes(match.id);
      await deleteGames(match.games.map(({ id }) => id));
    },
    { keyOf: ({ id }) => id },
  );
  const open = useAction(async ([file]: [File, ...File[]]) =>
    navigate(await (await import('../../play/saved/new-game.ts')).openRecordFile(file)),
  );
  return (
    <Section
      title={t('Your games')}
      tool={
        <FileButton accept=".json,application/json" onFiles={open.run}>
          <ScrollIcon aria-hidden />
          {t('Open a record')}
        </FileButton>
      }
    >
      {open.failure && <Note tone="bad">{open.failure}</Note>}
      {remove.failure && <Note tone="bad">{remove.failure}</Note>}
      {games.length === 0 && (
        <Hint>{t('None yet. Every move is kept in this browser, so you can stop at any time.')}</Hint>
      )}
      <Grid min={420}>
        <GameGroup
          title={t('Unfinished')}
          games={games.filter(({ summary }) => !summary?.outcome)}
          onDelete={remove.run}
        />
        <GameGroup
          title={t('Finished')}
          games={games.filter(({ summary }) => summary?.outcome)}
          onDelete={remove.run}
        />
      </Grid>
    </Section>
  );
}
