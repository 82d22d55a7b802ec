import { BUILT_IN_LEGALITY, type Legality } from '../../../../games/mythos/decks/legality.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { HAS_SERVER } from '../../../platform/site/site.ts';

/** The server's formats, dates and bans. Until it answers, or if it cannot, the built-in ones. */
export function useLegality(): Legality {
  const { data } = useApiQuery('legality', { staleTime: 60_000, enabled: HAS_SERVER });
  return data ?? BUILT_IN_LEGALITY;
}
