import { type ReactNode, useDeferredValue } from 'react';

/** Draws its children just after whatever is around them, and in slices, so that they never hold up a tap's answer. */
export function Later({ children }: { children: ReactNode }): ReactNode {
  return useDeferredValue(children, null);
}
