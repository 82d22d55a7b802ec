// A socket outlives the request that opened it, so its session is looked up again and again. Only the database is
// asked, which is why it makes no difference what ended the session, or in which process.
import { endedAmong, whyEnded } from '../../accounts/sessions.ts';
import type { Session } from '../../base/services.ts';
import { betweenMoves } from '../../storage/in-parts.ts';
import type { TablesContext } from '../common/context.ts';
import type { Attendee } from './room.ts';

const SESSIONS_A_QUERY = 500;

export async function cutEndedSessions(
  { db }: TablesContext,
  sockets: { socket: Attendee['socket']; session: Session }[],
): Promise<void> {
  const check = async (some: typeof sockets): Promise<void> => {
    const tokens = some.map(({ session }) => session.token);
    const ended = await endedAmong(db, tokens);
    for (const { socket, session } of some.filter(({ session }) => ended.has(session.token))) {
      try {
        socket.emit('sessionEnded', await whyEnded(db, session));
      } finally {
        socket.disconnect(true);
      }
    }
  };
  await betweenMoves(sockets, check, SESSIONS_A_QUERY);
}
