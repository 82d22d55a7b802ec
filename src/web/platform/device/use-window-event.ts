import { useEffect, useEffectEvent } from 'react';

/** Listens for as long as the caller is shown, always with its latest `hear`. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  hear: (event: WindowEventMap[Type]) => void,
  { capture = false } = {},
): void {
  const hearLatest = useEffectEvent(hear);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener(type, (event) => hearLatest(event), { capture, signal: listening.signal });
    return () => listening.abort();
  }, [type, capture]);
}
