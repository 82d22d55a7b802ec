import { createContext, type ReactNode, use } from 'react';
import { useParams } from 'react-router';
import { present } from '../../../../core/assert.ts';
import type { SeasonView } from '../../../../protocol/seasons.ts';
import type { SeasonCommand } from '../../../../seasons/commands.ts';
import { t } from '../../../../words/messages.ts';
import { ApiError } from '../../../platform/api/api.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { useAccount } from '../../../platform/api/use-account.ts';
import { useApiMutation } from '../../../platform/api/writes.ts';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Message } from '../../../ui/page/error-pages.tsx';
import { Loading } from '../../../ui/page/page.tsx';

/** A table on the store's wall follows a correction by itself. */
export const FOLLOWING = { refetchInterval: 15_000 };

interface Season {
  season: SeasonView;
  /** Shows any refusal. Resolves with whether it was carried out. */
  send(command: SeasonCommand): Promise<boolean>;
}

const SeasonContext = createContext<Season | undefined>(undefined);

export function useSeason(): Season {
  return present(use(SeasonContext), 'season');
}

export function useSeasonTable() {
  return useApiQuery('seasonTable', { params: { code: useParams().code ?? '' }, ...FOLLOWING });
}

export function SeasonProvider({ children }: { children: ReactNode }): ReactNode {
  const params = { code: useParams().code ?? '' };
  // Subscribing makes a change of account ask again at once.
  useAccount();
  const { data: season, error } = useApiQuery('season', { params, ...FOLLOWING });
  const { run, failure, reset } = useApiMutation('commandSeason', {
    params,
    keyOf: (command) => JSON.stringify(command),
  });
  const isRefused = error instanceof ApiError && (error.status === 403 || error.status === 404);
  if (error && (!season || isRefused)) {
    const back = { to: '/events', label: t('Events') };
    return <Message title={t('This season cannot be shown')} text={error.message} back={back} />;
  }
  if (!season) return <Loading />;
  return (
    <SeasonContext value={{ season, send: run }}>
      {children}
      <Dialog title={t('That did not work')} open={failure !== undefined} onOpenChange={reset}>
        {failure}
      </Dialog>
    </SeasonContext>
  );
}
