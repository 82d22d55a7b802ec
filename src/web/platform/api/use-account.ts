import type { Account } from '../../../protocol/accounts.ts';
import { HAS_SERVER } from '../site/site.ts';
import { storeAccount } from './after-write.ts';
import { useApiQuery } from './reads.ts';

interface AccountState {
  /** Null for a visitor. Undefined until the server has answered. */
  account: Account | null | undefined;
  /** Why the server has not answered. */
  failure: string | undefined;
  retry(): void;
}

export function useAccount(): AccountState {
  const { data, error, refetch } = useApiQuery('account', { enabled: HAS_SERVER, staleTime: 10_000 });
  if (!HAS_SERVER) return { account: null, failure: undefined, retry: () => {} };
  return { account: data?.account, failure: data ? undefined : error?.message, retry: () => void refetch() };
}

/** For when the server has said, unasked, that the session is over. */
export function becomeVisitor(): Promise<void> {
  return storeAccount({ account: null });
}
