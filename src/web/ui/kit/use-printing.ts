import { useState } from 'react';
import { flushSync } from 'react-dom';
import { useWindowEvent } from '../../platform/device/use-window-event.ts';

/** True while the page is laid out for paper, where a list must be whole. */
export function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useWindowEvent('beforeprint', () => flushSync(() => setPrinting(true)));
  useWindowEvent('afterprint', () => setPrinting(false));
  return printing;
}
