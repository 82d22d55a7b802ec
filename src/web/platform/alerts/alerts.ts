import type { Alert, AlertCode } from '../../../protocol/alerts.ts';
import { observable, useObservable } from '../storage/observable.ts';

/** `endsAt` is on `performance.now()` here. */
export const currentAlerts = observable<Alert[]>([]);

/** Those of one kind, for a page that has more to say of them than the notice does. */
export function useAlerts<Code extends AlertCode>(code: Code): Alert<Code>[] {
  return useObservable(currentAlerts).filter((alert) => alert.code === code) as Alert<Code>[];
}
