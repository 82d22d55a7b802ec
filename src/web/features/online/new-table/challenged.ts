import { useSearchParams } from 'react-router';
import { canChallenge, type Person } from '../../../../protocol/people.ts';
import { t } from '../../../../words/messages.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { useAccount } from '../../../platform/api/use-account.ts';

/** A table's form makes a challenge when its address names someone from the player's list. */
export function useChallengedHandle(): string | undefined {
  return useSearchParams()[0].get('challenge') ?? undefined;
}

export function useChallenged(handle: string | undefined): { person?: Person; obstacle?: string } {
  const { account } = useAccount();
  const { data, error } = useApiQuery('people', { enabled: handle !== undefined && Boolean(account) });
  if (handle === undefined) return {};
  if (!data) return { obstacle: error?.message ?? t('Loading…') };
  const person = data.people.find((known) => known.handle === handle && canChallenge(known));
  return person ? { person } : { obstacle: t('That person is not on your list any more.') };
}
