import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { Gauge } from 'prom-client';
import { type WebSocket, WebSocketServer } from 'ws';
import { ALERTS_PATH, ANSWER_WITHIN_SECONDS, CLOSED } from '../../protocol/alerts.ts';
import { repeatWhileListening } from '../base/repeat.ts';
import type { Services } from '../base/services.ts';
import { doorman } from '../http/doorman.ts';
import { betweenMoves } from '../storage/in-parts.ts';
import type { Channel } from './channel.ts';
import { LIMITS, TIMES } from './limits.ts';
import { Rota } from './rota.ts';
import { Tab } from './tab.ts';

/** Plain WebSockets: socket.io's timers and state for each would be most of an idle page's cost. */
function openSockets(server: FastifyInstance, services: Services, channel: Channel, rota: Rota<Tab>): void {
  const { log, metrics, sessionOf } = services;
  const mayEnter = doorman(services);
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: LIMITS.messageBytes,
    verifyClient: ({ req }, decide) => void mayEnter(req).then((may) => decide(may, 403)),
  });
  const open = new Gauge({ name: 'shinobi_alert_sockets', help: 'Signed-in pages connected', registers: [metrics] });
  const noteBreak = (err: Error): void => log.debug({ err }, 'a socket for alerts broke');
  const attend = (tab: Tab): void => {
    rota.add(tab);
    open.inc();
    tab.socket.on('message', (message) => {
      const key = tab.hear(message.toString());
      if (key === undefined) return;
      channel.dismiss(tab, key).catch((err) => {
        // The page connects again, and repeats it.
        log.warn({ err }, 'a dismissal could not be stored');
        tab.socket.terminate();
      });
    });
    tab.socket.on('close', () => {
      channel.leave(tab);
      rota.delete(tab);
      open.dec();
    });
  };
  // After the upgrade, since a page cannot tell why one was refused.
  const admit = async (socket: WebSocket, headers: IncomingHttpHeaders): Promise<void> => {
    const session = await sessionOf(headers);
    if (!session) return socket.close(CLOSED.signedOut);
    if (socket.readyState !== socket.OPEN) return;
    const tab = new Tab(socket, session.player.id, session.token);
    if (channel.join(tab)) attend(tab);
    else socket.close(CLOSED.overLimit);
  };
  server.server.on('upgrade', (request, stream, head) => {
    if (request.url !== ALERTS_PATH) return;
    sockets.handleUpgrade(request, stream, head, (socket) => {
      admit(socket.on('error', noteBreak), request.headers).catch((err) => {
        log.warn({ err }, 'a socket for alerts could not be admitted');
        socket.terminate();
      });
    });
  });
  server.addHook('preClose', async () => {
    sockets.close();
    for (const socket of sockets.clients) socket.terminate();
  });
}

/** The sockets over which alerts go, and the jobs that serve them. */
export function registerAlerts(server: FastifyInstance, services: Services, channel: Channel): void {
  const { log, uptime } = services;
  const { about, nudges } = channel;
  const rota = new Rota<Tab>();
  const [toAsk, toCheck, toHaveAnswered] = [rota.turns(), rota.turns(), rota.turns(ANSWER_WITHIN_SECONDS + 2)];
  const repeat = (ms: number, job: () => Promise<void>): void => repeatWhileListening(server, ms, job);
  repeat(TIMES.tick, () => channel.hearNudges());
  repeat(TIMES.tick / 2, () => channel.sendChanges());
  repeat(TIMES.tick, () => about.store());
  repeat(TIMES.tick, async () => {
    for (const tab of toHaveAnswered()) tab.dropIfSilent();
    await betweenMoves(toAsk(), (tabs) => {
      for (const tab of tabs) tab.ask();
    });
  });
  // A session is also looked up before anything is sent to it, so this only frees the socket and can be slow.
  repeat(TIMES.tick, () => betweenMoves(toCheck(), (tabs) => channel.stillSignedIn(tabs)));
  repeat(
    TIMES.nudgeKept / 2,
    uptime.ifOnDuty(() => nudges.sweep()),
  );
  repeat(
    TIMES.nodeSweep,
    uptime.ifOnDuty(() => about.sweep()),
  );
  openSockets(server, services, channel, rota);
  server.addHook('preClose', () => about.endLease().catch((err) => log.warn({ err }, 'a lease is left to lapse')));
}
