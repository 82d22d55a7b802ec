import { createContext, type ReactNode, use } from 'react';
import { useParams } from 'react-router';
import { present } from '../../../../core/assert.ts';
import type { ClubCommand, ClubView } from '../../../../protocol/clubs.ts';
import { t } from '../../../../words/messages.ts';
import { ApiError } from '../../../platform/api/api.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { useAccount } from '../../../platform/api/use-account.ts';
import { useApiMutation, write } from '../../../platform/api/writes.ts';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Message } from '../../../ui/page/error-pages.tsx';
import { Loading } from '../../../ui/page/page.tsx';

/** Someone at the counter is scanning a link, and the desk waits to see that it worked. */
export const WHILE_A_LINK_SHOWS = { refetchInterval: 3000 };

/** An open page follows a change of office. */
const ASK_EVERY_MS = 30_000;

interface Club {
  club: ClubView;
  /** For its routes. */
  params: { code: string };
  busy: boolean;
  /** Shows any refusal. Resolves with whether it was carried out. */
  send(command: ClubCommand): Promise<boolean>;
  /** Throws a refusal, for a form or an Undo to show. */
  ask(command: ClubCommand): Promise<unknown>;
}

const ClubContext = createContext<Club | undefined>(undefined);

export function useClub(): Club {
  return present(use(ClubContext), 'club');
}

export function ClubProvider({ children }: { children: ReactNode }): ReactNode {
  const params = { code: useParams().code ?? '' };
  // Subscribing makes a change of account ask again at once.
  useAccount();
  const { data: club, error } = useApiQuery('club', { params, refetchInterval: ASK_EVERY_MS });
  const sending = useApiMutation('commandClub', { params, keyOf: (command) => JSON.stringify(command) });
  if (!club || (error instanceof ApiError && error.status === 404)) {
    if (!error) return <Loading />;
    const back = { to: '/clubs', label: t('Clubs') };
    return <Message title={t('This club cannot be shown')} text={error.message} back={back} />;
  }
  const ask = (body: ClubCommand): Promise<unknown> => write('commandClub', { params, body });
  return (
    <ClubContext value={{ club, params, busy: sending.isPending, send: sending.run, ask }}>
      {children}
      <Dialog title={t('That did not work')} open={sending.failure !== undefined} onOpenChange={sending.reset}>
        {sending.failure}
      </Dialog>
    </ClubContext>
  );
}
