import { setImmediate } from 'node:timers/promises';
import { Host } from '../../src/host/host.ts';

/** A host over a store in memory, with a listener in every seat. Each step waits until the host is idle. */
export async function openTable(game, record, runBot = async ({ decision }) => decision.options[0]) {
  const stored = JSON.parse(JSON.stringify(record));
  const store = {
    failing: false,
    async append(seq, entry) {
      if (store.failing) throw new Error('The disk is full');
      if (seq !== stored.entries.length) throw new Error('Out of sequence');
      stored.entries.push(JSON.parse(JSON.stringify(entry)));
    },
  };
  const host = await Host.open(game, structuredClone(stored), { store, runBot });
  const join = (viewer) => {
    const connection = host.connect(viewer);
    const heard = [];
    const leave = connection.subscribe((message) => heard.push(message));
    const status = () => heard.findLast((message) => message.status).status;
    const send = async (...requests) => {
      for (const request of requests) connection.send(request);
      await setImmediate();
      return heard.at(-1);
    };
    return {
      heard,
      leave,
      status,
      send,
      choose: (choice) => send({ type: 'choose', seq: status().seq, choice }),
      takeBack: () => send({ type: 'takeBack', seq: status().seq }),
    };
  };
  const seats = record.seats.map((_, seat) => join(seat));
  const spectator = join('spectator');
  await setImmediate();
  return { host, store, stored, seats, spectator, join };
}
