// Who may open a socket, and at which table.
import type { IncomingMessage } from 'node:http';
import { codeSchema, type HandshakeProblem, handshakeSchema, PROTOCOL } from '../../../protocol/online.ts';
import type { Player, Session } from '../../base/services.ts';
import type { TablesContext } from '../common/context.ts';
import { LIMITS } from '../common/limits.ts';
import { seatOf } from '../common/table.ts';
import type { Room } from './room.ts';
import type { Rooms } from './rooms.ts';

function hasPlaceFor({ table, attendees }: Room, player: Player | undefined): boolean {
  const seat = seatOf(table, player?.id);
  const alike = [...attendees].filter((attendee) => seatOf(table, attendee.player?.id) === seat).length;
  return alike < (seat === undefined ? LIMITS.spectatorsPerTable : LIMITS.tabsPerSeat);
}

export interface Admission {
  room: Room;
  session: Session | undefined;
}

export async function admit(
  { sessionOf }: TablesContext,
  rooms: Rooms,
  { auth, headers }: { auth: unknown; headers: IncomingMessage['headers'] },
): Promise<Admission | HandshakeProblem> {
  const handshake = handshakeSchema.safeParse(auth).data;
  if (handshake?.protocol !== PROTOCOL) return 'outdated';
  const code = codeSchema.safeParse(handshake.table).data;
  const room = code === undefined ? undefined : await rooms.open(code);
  if (!room) return 'noSuchTable';
  const session = await sessionOf(headers);
  if (handshake.signedIn && !session) return 'signedOut';
  return hasPlaceFor(room, session?.player) ? { room, session } : 'tooManyConnections';
}
