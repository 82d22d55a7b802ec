import { useCallback, useLayoutEffect, useRef } from 'react';

/** A handler that keeps its identity, so that a memoised part is not drawn again for it. It runs the latest `act`. */
export function useSteady<Given extends unknown[]>(act: (...given: Given) => void): (...given: Given) => void {
  const latest = useRef(act);
  useLayoutEffect(() => {
    latest.current = act;
  });
  return useCallback((...given) => latest.current(...given), []);
}
