import { useSyncExternalStore } from 'react';

/** The same test as in the style sheets. */
const COMPACT = '(width < 1000px) or (height < 520px)';

function watchSize(changed: () => void): () => void {
  const query = matchMedia(COMPACT);
  query.addEventListener('change', changed);
  return () => query.removeEventListener('change', changed);
}

export function useCompact(): boolean {
  return useSyncExternalStore(watchSize, () => matchMedia(COMPACT).matches);
}
