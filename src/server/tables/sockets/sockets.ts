import type { Server as HttpServer } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Server } from 'socket.io';
import {
  type Answer,
  type ClientEvents,
  type Reply,
  type ServerEvents,
  SOCKET_PATH,
  tableActionSchema,
} from '../../../protocol/online.ts';
import { Refusal } from '../../base/services.ts';
import { doorman, isWithin } from '../../http/doorman.ts';
import { nextBatch } from '../../storage/batches.ts';
import type { TablesContext } from '../common/context.ts';
import { LIMITS } from '../common/limits.ts';
import { act } from './actions.ts';
import { type Admission, admit } from './handshake.ts';
import type { Attendee, Room } from './room.ts';
import type { Rooms } from './rooms.ts';
import { cutEndedSessions } from './session-watch.ts';

/**
 * What each kind of message counts towards the rate limit. A `sync` carries the whole log, and an action writes the
 * whole table.
 */
const COST = { request: 1, act: 5, resync: 15 };

interface Limiters {
  messages: RateLimiterMemory;
  chat: RateLimiterMemory;
}

/** One socket's messages. Each is untrusted, its acknowledgement included. */
function attend(context: TablesContext, limiters: Limiters, room: Room, attendee: Attendee): void {
  const { socket, player } = attendee;
  const { log, meters } = context;
  const isAllowed = (kind: keyof typeof COST): Promise<boolean> =>
    isWithin(limiters.messages, `${room.table.code} ${player?.id ?? socket.id}`, COST[kind]);
  // The client connects again and starts from a sync.
  const hangUp = (error: unknown): void => {
    log.error({ err: error }, 'a socket was closed after a fault');
    socket.conn.close();
  };
  const joined = room.join(attendee).catch(hangUp);

  const answerAction = async (sent: unknown): Promise<Answer> => {
    if (!(await isAllowed('act'))) throw new Refusal(429, 'tooManyActions');
    const action = tableActionSchema.safeParse(sent).data;
    if (!action) throw new Refusal(400, 'unknownAction');
    const current = await context.playerOf(socket.handshake.headers);
    if (!current || current.id !== player?.id) throw new Refusal(401, 'signInFirst');
    if (action.type === 'say' && !(await isWithin(limiters.chat, current.id))) {
      throw new Refusal(429, 'chatTooFast');
    }
    await joined;
    const code = await act(context, room, current, action);
    // So that the table has been sent by the time the answer arrives.
    await room.refresh();
    return { ok: true, code };
  };

  const answerRequest = async (id: string, sent: unknown, reply: Reply): Promise<void> => {
    await nextBatch(context.db);
    if (!(await isAllowed('request'))) return reply('refused', { type: 'rejected', problem: 'tooFast' });
    await joined;
    const { feed } = attendee;
    if (feed?.game.id !== id) return reply('refused', { type: 'rejected', problem: 'stale' });
    return feed.request(room.viewerOf(attendee), sent, reply);
  };

  socket.on('act', async (sent, answer) => {
    if (typeof answer !== 'function') return;
    try {
      answer(await answerAction(sent));
    } catch (error) {
      if (!(error instanceof Refusal)) log.error({ err: error }, 'an action at a table failed');
      answer({ ok: false, refusal: error instanceof Refusal ? error.reason : { code: 'serverFailed' } });
    }
  });
  socket.on('request', (id, sent, reply) => {
    if (typeof id !== 'string' || typeof reply !== 'function') return;
    const arrivedAt = performance.now();
    answerRequest(id, sent, reply).then(
      () => meters.requestSeconds.observe((performance.now() - arrivedAt) / 1000),
      hangUp,
    );
  });
  socket.on('resync', async () => {
    if (!(await isAllowed('resync'))) return;
    await room.refresh().catch(hangUp);
    if (room.attendees.has(attendee)) room.listen(attendee);
  });
  meters.sockets.inc();
  socket.on('disconnect', () => {
    meters.sockets.dec();
    room.leave(attendee).catch((error) => log.error({ err: error }, 'a departure could not be stored'));
  });
}

interface Sockets {
  /** Disconnects the sockets whose session has ended. */
  checkSessions(): Promise<void>;
  /** Disconnects everyone. Clients then try again, and reach another node or this one restarted. */
  hangUp(): void;
}

export function openSockets(http: HttpServer, context: TablesContext, rooms: Rooms): Sockets {
  const mayEnter = doorman(context);
  const io = new Server<ClientEvents, ServerEvents, Record<string, never>, Admission>(http, {
    path: SOCKET_PATH,
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    pingInterval: 10_000,
    pingTimeout: 15_000,
    connectTimeout: 20_000,
    allowRequest: async (request, decide) => decide(null, !isClosed && (await mayEnter(request))),
  });
  let isClosed = false;
  const limiters = {
    messages: new RateLimiterMemory({ points: LIMITS.messagesPerTenSeconds, duration: 10 }),
    chat: new RateLimiterMemory({ points: LIMITS.chatLinesPerTenSeconds, duration: 10 }),
  };
  io.use(async (socket, next) => {
    try {
      const admission = await admit(context, rooms, socket.handshake);
      if (typeof admission === 'string') return next(new Error(admission));
      socket.data = admission;
      next();
    } catch (error) {
      context.log.error({ err: error }, 'a socket could not be admitted');
      socket.conn.close();
    }
  });
  io.on('connection', (socket) => {
    const { room, session } = socket.data;
    attend(context, limiters, room, { socket, player: session?.player });
  });
  return {
    checkSessions() {
      const signedIn = [...io.sockets.sockets.values()].flatMap((socket) => {
        const { session } = socket.data;
        return session ? { socket, session } : [];
      });
      return cutEndedSessions(context, signedIn);
    },
    hangUp() {
      isClosed = true;
      io.engine.close();
    },
  };
}
