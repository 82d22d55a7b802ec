import type { GameTypes, Seat } from '../../../core/rules.ts';
import type { Connection, HostMessage, Status, TableRequest } from '../../../protocol/messages.ts';

/**
 * Several people who hide nothing from each other, as one Connection. It carries the decision of whichever
 * of them must decide, and sends each request through that person's own Connection.
 */
export function sharedConnection<G extends GameTypes>(own: ReadonlyMap<Seat, Connection<G>>): Connection<G> {
  const statuses = new Map<Seat, Status<G>>();
  const whose = (test: (status: Status<G>) => unknown): Seat | undefined =>
    [...statuses].find(([, status]) => test(status))?.[0];
  const sender = ({ type }: TableRequest): Seat | undefined =>
    whose((status) => (type === 'takeBack' ? status.canTakeBack : status.decision));
  return {
    viewer: 'spectator',
    subscribe: (listener) => {
      // The host tells every seat of each change, so a change is passed on once the last has heard.
      const heard = new Set<Seat>();
      const hear = (seat: Seat, message: HostMessage<G>): void => {
        if (!('status' in message)) {
          listener(message);
          return;
        }
        statuses.set(seat, message.status);
        if (heard.add(seat).size < own.size) return;
        heard.clear();
        const all = [...statuses.values()];
        const status = all.find(({ decision }) => decision) ?? message.status;
        listener({ ...message, status: { ...status, canTakeBack: all.some(({ canTakeBack }) => canTakeBack) } });
      };
      const stops = [...own].map(([seat, connection]) => connection.subscribe((message) => hear(seat, message)));
      return () => {
        for (const stop of stops) stop();
      };
    },
    send: (request) => {
      const seat = sender(request);
      if (seat !== undefined) own.get(seat)?.send(request);
    },
  };
}
