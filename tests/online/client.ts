import { EventEmitter, once } from 'node:events';
import { io } from 'socket.io-client';
import { newSecret } from '../../src/core/deal.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { STANDARD_OPTIONS } from '../../src/games/shippuden/rules/setup-options.ts';
import { PROTOCOL, SOCKET_PATH } from '../../src/protocol/online.ts';
import { sayRefusal } from '../../src/protocol/refusals.ts';
import { shardOf } from '../../src/protocol/shard.ts';
import { unpacker } from '../../src/protocol/wire.ts';

/** Only a request with a time limit is told that its socket has closed. */
const LONGEST_WAIT_MS = 120_000;

const casual = { listed: false, rated: false, terms: { bestOf: 1, takeBacks: 'byConsent' } };
export const MYTHOS = {
  ...casual,
  game: 'mythos',
  seats: 2,
  variant: { layout: 'slots', cards: { format: 'constructed' } },
};
export const SHIPPUDEN = { ...casual, game: 'shippuden', seats: 2, variant: { options: STANDARD_OPTIONS, packs: [] } };
export const DRAFT = { ...casual, game: 'mythos-draft', seats: 4, variant: { set: 1 } };

export async function call(origin, player, path, body = undefined, headers = {}) {
  const response = await fetch(`${origin}/api${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { ...headers, cookie: player?.cookie ?? '', ...(body && { 'content-type': 'application/json' }) },
    body: body && JSON.stringify(body),
  });
  const cookie = response.headers.getSetCookie().map((line) => line.split(';')[0]);
  return { status: response.status, body: await response.json(), cookie: cookie.join('; ') };
}

export async function guest(origin, name, headers = {}) {
  const { status, body, cookie } = await call(origin, undefined, '/account/guest', { name }, headers);
  if (status !== 200) throw new Error(await sayRefusal(body));
  return { ...body.account, cookie };
}

/** One socket at a table, as the web client holds it. With `keep`, it remembers every message and every byte. */
export class Client {
  info;
  gameId;
  status;
  pulse;
  chat = [];
  messages = [];
  frames = [];
  #changes = new EventEmitter();
  #unpack = unpacker();
  #keep;

  constructor(origin, player, code, { headers = {}, protocol = PROTOCOL, keep = true } = {}) {
    this.player = player;
    this.#keep = keep;
    this.socket = io(origin, {
      path: SOCKET_PATH,
      query: { shard: shardOf(code) },
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      auth: { protocol, table: code },
      extraHeaders: { cookie: player?.cookie ?? '', ...headers },
    });
    if (keep) this.socket.io.engine.on('message', (frame) => this.frames.push(frame));
    const on = (event, note) =>
      this.socket.on(event, (...args) => {
        note(...args);
        this.#changes.emit('change');
      });
    on('connect_error', ({ message }) => (this.ended = message));
    on('disconnect', (reason) => (this.ended = reason));
    on('table', (info) => (this.info = info));
    on('pulse', (pulse) => (this.pulse = pulse));
    this.socket.on('rollCall', (answer) => answer());
    on('chat', (lines) => this.chat.push(...lines));
    on('game', (id, packed) => this.#hear(id, packed));
  }

  #hear(id, packed) {
    const message = this.#unpack(packed);
    if (this.#keep) this.messages.push(message);
    this.last = message;
    if (message.status) [this.gameId, this.status] = [id, message.status];
  }

  static async join(...args) {
    const client = new Client(...args);
    await client.until(() => client.info && client.pulse && (client.info.games.length === 0 || client.status));
    return client;
  }

  async until(condition) {
    for (;;) {
      const found = condition(this);
      if (found) return found;
      if (this.ended) throw new Error(`The socket ended: ${this.ended}`);
      await once(this.#changes, 'change');
    }
  }

  act(action) {
    return this.socket.emitWithAck('act', action);
  }

  async do(action) {
    const answer = await this.act(action);
    if (!answer.ok) throw new Error(await sayRefusal(answer.refusal));
    return answer.code;
  }

  ready(brings = undefined) {
    return this.do({ type: 'ready', brings, nonce: newSecret() });
  }

  /** Resolves with the receipt. The message that comes with it is heard at once, before any that follows. */
  send(request, id = this.gameId) {
    return new Promise((resolve, reject) => {
      this.socket.timeout(LONGEST_WAIT_MS).emit('request', id, request, (error, receipt, packed) => {
        if (error) return reject(error);
        if (packed) this.#hear(id, packed);
        this.#changes.emit('change');
        resolve(receipt);
      });
    });
  }

  /** Resolves, once acknowledged, with the last message: an update if it was stored. */
  async request(request) {
    await this.send(request);
    return this.last;
  }

  choose(choice) {
    return this.request({ type: 'choose', seq: this.status.seq, choice });
  }

  /** Answers each decision with `choose(options)`, until the game ends or `stop` says so. */
  async play(choose, stop = () => false) {
    const isOver = () => this.status.result || stop(this);
    while (await this.until(() => isOver() || this.status.decision).then(() => !isOver())) {
      const answer = await this.choose(choose(this.status.decision.options));
      if (answer.type !== 'update') throw new Error(JSON.stringify(answer));
    }
  }

  close() {
    this.socket.close();
  }
}

/** Seats these players at a new table, each through the origin of the same place in `origins`, or else the first. */
export async function seatAt(origins, players, settings, options = undefined) {
  const { status, body } = await call(origins[0], players[0], '/tables', settings);
  if (status !== 200) throw new Error(await sayRefusal(body));
  const clients = [];
  for (const [seat, player] of players.entries()) {
    clients.push(await Client.join(origins[seat] ?? origins[0], player, body.code, options));
    if (seat > 0) await clients[seat].do({ type: 'sit' });
  }
  return clients;
}

/** Everyone gets ready, at a Mythos table with a ready-made deck. Resolves once each has the game. */
export async function start(clients, decks = READY_MADE) {
  for (const [seat, client] of clients.entries()) {
    await client.ready(client.info.settings.game === 'mythos' ? decks[seat] : undefined);
  }
  await Promise.all(clients.map((client) => client.until(() => client.status)));
  return clients;
}

/** A started game of new guests, who take the `origins` in turn, with genin in any other seat. */
export async function tableOf(origins, settings, people = settings.seats) {
  const players = await Promise.all(Array.from({ length: people }, (_, seat) => guest(origins[0], `Seat ${seat}`)));
  const clients = await seatAt(
    players.map((_, seat) => origins[seat % origins.length]),
    players,
    settings,
  );
  for (let seat = people; seat < settings.seats; seat++) await clients[0].do({ type: 'addBot', seat, bot: 'genin' });
  return start(clients);
}
