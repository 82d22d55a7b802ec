import { useQuery } from '@tanstack/react-query';
import type { Account, WhoAmI } from '../../../protocol/accounts.ts';
import { HAS_SERVER } from '../site/site.ts';
import { api, queries } from './api.ts';

const KEY = 'account';

interface AccountState {
  /** Null for a visitor. Undefined until the server has answered. */
  account: Account | null | undefined;
  /** Why the server has not answered. */
  failure: string | undefined;
  retry(): void;
}

export function useAccount(): AccountState {
  const { data, error, refetch } = useQuery({
    queryKey: [KEY],
    queryFn: (): Promise<WhoAmI> | WhoAmI => (HAS_SERVER ? api('/account') : { account: null }),
    staleTime: 10_000,
  });
  return { account: data?.account, failure: data ? undefined : error?.message, retry: () => void refetch() };
}

async function become(account: Account | null): Promise<void> {
  const before = queries.getQueryData<WhoAmI>([KEY])?.account;
  await queries.cancelQueries({ queryKey: [KEY] });
  queries.setQueryData<WhoAmI>([KEY], { account });
  if (before?.id === account?.id) return;
  // What was fetched for one person must not be shown to the next.
  const others = { predicate: ({ queryKey }: { queryKey: readonly unknown[] }) => queryKey[0] !== KEY };
  if (before) queries.removeQueries(others);
  else void queries.invalidateQueries(others);
}

/** For when the server has said, unasked, that the session is over. */
export function becomeVisitor(): Promise<void> {
  return become(null);
}

/** Calls a route under /api/account that answers with who one now is. */
export async function changeAccount<Answer extends WhoAmI = WhoAmI>(
  path: string,
  method: string,
  body?: unknown,
): Promise<Answer> {
  const answer = await api<Answer>(`/account${path}`, method, body);
  await become(answer.account);
  return answer;
}
