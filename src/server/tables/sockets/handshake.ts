// Who may open a socket, and at which table.
import type { IncomingMessage } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { codeSchema, type HandshakeProblem, handshakeSchema, PROTOCOL } from '../../../protocol/online.ts';
import type { Player, Session } from '../../base/services.ts';
import type { TablesContext } from '../common/context.ts';
import { LIMITS } from '../common/limits.ts';
import { seatOf } from '../common/table.ts';
import type { Room } from './room.ts';
import type { Rooms } from './rooms.ts';

/** Counts, and says whether the key is still within its limit. */
export async function isWithin(limiter: RateLimiterMemory, key: string, points = 1): Promise<boolean> {
  return (await limiter.penalty(key, points)).consumedPoints <= limiter.points;
}

/** Checks a request before it becomes a WebSocket. */
export function doorman({ isOwnOrigin, addressOf }: TablesContext): (request: IncomingMessage) => Promise<boolean> {
  const attempts = new RateLimiterMemory({ points: LIMITS.handshakesPerMinute, duration: 60 });
  const open = new Map<string, number>();
  const count = (address: string, change: number): void => {
    const total = (open.get(address) ?? 0) + change;
    if (total > 0) open.set(address, total);
    else open.delete(address);
  };
  return async (request) => {
    const address = addressOf(request);
    if (!isOwnOrigin(request.headers) || !(await isWithin(attempts, address))) return false;
    if (request.socket.destroyed || (open.get(address) ?? 0) >= LIMITS.connectionsPerAddress) return false;
    count(address, 1);
    request.socket.once('close', () => count(address, -1));
    return true;
  };
}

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
