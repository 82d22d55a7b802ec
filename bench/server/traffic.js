import { subscribe } from 'node:diagnostics_channel';

/** Returns a function that gives the bytes read and written so far by every connection opened from now on. */
export function countTraffic() {
  const bytesOf = (socket) => socket.bytesRead + socket.bytesWritten;
  const open = new Set();
  let ofClosed = 0;
  subscribe('net.client.socket', ({ socket }) => {
    open.add(socket);
    socket.once('close', () => {
      open.delete(socket);
      ofClosed += bytesOf(socket);
    });
  });
  return () => [...open].reduce((sum, socket) => sum + bytesOf(socket), ofClosed);
}
