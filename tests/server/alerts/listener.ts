import { once } from 'node:events';
import { WebSocket } from 'ws';
import { ALERTS_PATH, ANSWER, ASK, DISMISS } from '../../../src/protocol/alerts.ts';

/** A page's socket for alerts. It resolves once the first list has come, or the server has closed it with `closed`. */
export async function listen(origin, cookie, { headers = {}, onList = (_list) => {}, ...options } = {}) {
  const socket = new WebSocket(origin.replace('http', 'ws') + ALERTS_PATH, {
    ...options,
    headers: { cookie, ...headers },
  });
  const ear = {
    socket,
    alerts: [],
    lists: 0,
    closed: undefined,
    dismiss: (key) => socket.send(DISMISS + key),
    close: () => socket.terminate(),
  };
  socket.on('close', (code) => (ear.closed = code));
  const listed = new Promise((resolve) =>
    socket.on('message', (data) => {
      const message = String(data);
      if (message === ASK) socket.send(ANSWER);
      if (message === ASK || message === ANSWER) return;
      Object.assign(ear, JSON.parse(message), { lists: ear.lists + 1 });
      resolve();
      onList(ear);
    }),
  );
  await Promise.race([listed, once(socket, 'close')]);
  return ear;
}
