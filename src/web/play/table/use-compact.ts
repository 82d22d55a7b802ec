import { useSyncExternalStore } from 'react';

/** The table's style sheets repeat this query, since CSS cannot import it. */
const COMPACT = '(width < 1000px) or (height < 520px)';

function watchSize(changed: () => void): () => void {
  const query = matchMedia(COMPACT);
  query.addEventListener('change', changed);
  return () => query.removeEventListener('change', changed);
}

export function useCompact(): boolean {
  return useSyncExternalStore(watchSize, () => matchMedia(COMPACT).matches);
}
