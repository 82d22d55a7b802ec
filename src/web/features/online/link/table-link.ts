import type { GameTypes, Seat, Viewer } from '../../../../core/rules.ts';
import type { Connection, Status, TableRequest } from '../../../../protocol/messages.ts';
import type { Answer, ChatLine, Pulse, TableAction, TableInfo } from '../../../../protocol/online.ts';
import { sayRefusal } from '../../../../protocol/refusals.ts';
import { unpacker, type WireMessage } from '../../../../protocol/wire.ts';
import { t } from '../../../../words/messages.ts';
import { CommandIds } from '../../../platform/api/command-ids.ts';
import { observable } from '../../../platform/storage/observable.ts';
import { GameFeed } from './game-feed.ts';
import { Line } from './line.ts';

const ANSWER_MS = 10_000;
const RESEND_MS = 1000;
/** A pulse can overtake the move that it counts, and a resync would cut that move's animation. */
const CATCH_UP_MS = 1000;
const CHAT_LINES_KEPT = 300;
/** Any other action leaves the table the same, however often it is sent. */
const COUNT_TWICE: TableAction['type'][] = ['say', 'remove', 'addBot'];
/** After this, the same line of chat is a new one, and the same seat may hold someone else. */
const RETYPE_MS = 60_000;

/** `claimAt` is on this device's `performance.now()`. */
export type Missing = Pick<Pulse['missing'][number], 'seat' | 'why'> & { claimAt: number };

interface Unsent {
  game: string;
  request: TableRequest;
}

/** A second answer to the question that the first is still on its way to answer. */
function repeats(one: Unsent, other: Unsent): boolean {
  const gist = ({ game, request }: Unsent): string => `${game} ${request.type} ${'seq' in request && request.seq}`;
  return gist(one) === gist(other);
}

/** All that this page knows of one of the server's tables, and its way to act there. */
export class TableLink {
  readonly line: Line;
  readonly info = observable<TableInfo | undefined>(undefined);
  readonly chat = observable<ChatLine[]>([]);
  readonly missing = observable<Missing[]>([]);
  /** The seats whose players are waiting at this table's rematch. */
  readonly atRematch = observable<Seat[]>([]);
  /** When a quick match is called off or a grace period ends, on this device's `performance.now()`. */
  readonly confirmBy = observable<number | undefined>(undefined);
  /** Requests that the server has not acknowledged, oldest first. Only the first is ever on its way. */
  readonly unsent = observable<Unsent[]>([]);
  /** The server has answered that it cannot store the first of them just now. */
  readonly stalled = observable(false);
  readonly #feeds = new Map<string, GameFeed>();
  readonly #unpack = unpacker();
  readonly #ids = new CommandIds(RETYPE_MS);
  #resend: ReturnType<typeof setTimeout> | undefined;

  constructor(code: string, origin: string, signedIn = false) {
    this.line = new Line(code, origin, signedIn);
    const { socket } = this.line;
    socket.on('connect', () => this.#sendFirst());
    socket.on('table', (info) => this.#hearTable(info));
    socket.on('game', (id, message) => this.#hearGame(id, message));
    socket.on('chat', (lines) => this.#hearChat(lines));
    socket.on('pulse', (pulse) => this.#hearPulse(pulse));
  }

  connection(game: string, viewer: Viewer): Connection<GameTypes> {
    return {
      viewer,
      subscribe: (listener) => this.#feed(game).subscribe(listener),
      send: (request) => this.send(game, request),
    };
  }

  status(game: string): Status<GameTypes> | undefined {
    return this.#feed(game).status;
  }

  /** Returns the code that the answer carries, if any. A refusal is thrown, in words for the player. */
  act(action: TableAction): Promise<string | undefined> {
    if (!COUNT_TWICE.includes(action.type)) return this.#act(action);
    return this.#ids.send(action, (id) => this.#act({ ...action, id }));
  }

  async #act(action: TableAction): Promise<string | undefined> {
    const answer: Answer = await this.line.socket
      .timeout(ANSWER_MS)
      .emitWithAck('act', action)
      .catch((cause) => {
        throw new Error(t('The server did not answer. Try again once you are connected.'), { cause });
      });
    if (!answer.ok) throw new Error(await sayRefusal(answer.refusal));
    return answer.code;
  }

  #feed(game: string): GameFeed {
    const feed = this.#feeds.get(game) ?? new GameFeed();
    this.#feeds.set(game, feed);
    return feed;
  }

  /** At once if the line is up, and otherwise when it is. */
  send(game: string, request: TableRequest): void {
    const next = { game, request };
    const waiting = this.unsent.get();
    if (waiting.some((earlier) => repeats(earlier, next))) return;
    this.unsent.set([...waiting, next]);
    if (waiting.length === 0) this.#sendFirst();
  }

  #sendFirst(): void {
    const { socket } = this.line;
    const [first] = this.unsent.get();
    clearTimeout(this.#resend);
    if (!first || !socket.connected) return;
    socket.timeout(ANSWER_MS).emit('request', first.game, first.request, (unanswered, receipt, message) => {
      if (unanswered) {
        // It stays first, and goes again on the next connection.
        if (socket.connected) this.line.drop();
        return;
      }
      this.line.heard();
      if (message) this.#hearGame(first.game, message);
      if (this.unsent.get()[0] !== first) return;
      this.stalled.set(receipt === 'unconfirmed');
      if (receipt === 'unconfirmed') {
        this.#resend = setTimeout(() => this.#sendFirst(), RESEND_MS * (0.5 + Math.random()));
      } else {
        this.unsent.set(this.unsent.get().slice(1));
        this.#sendFirst();
      }
    });
  }

  #hearGame(id: string, message: WireMessage): void {
    this.#feed(id).hear(this.#unpack(message));
  }

  #hearTable(info: TableInfo): void {
    if (info.erasures !== this.info.get()?.erasures) {
      this.chat.set([]);
      for (const game of info.games.slice(0, -1)) this.#feeds.get(game)?.rename(info.seats.map((seat) => seat?.name));
    }
    this.info.set(info);
  }

  #hearChat(lines: ChatLine[]): void {
    const old = this.chat.get();
    const known = new Set(old.map(({ id }) => id));
    this.chat.set([...old, ...lines.filter(({ id }) => !known.has(id))].slice(-CHAT_LINES_KEPT));
  }

  #hearPulse({ missing, game, atRematch = [], confirmIn }: Pulse): void {
    this.atRematch.set(atRematch);
    this.confirmBy.set(confirmIn === undefined ? undefined : performance.now() + confirmIn);
    this.missing.set(missing.map(({ seat, why, claimIn }) => ({ seat, why, claimAt: performance.now() + claimIn })));
    if (!game) return;
    const had = this.status(game.id)?.seq;
    if (had === game.seq) return;
    setTimeout(() => {
      if (this.status(game.id)?.seq === had && this.line.socket.connected) this.line.socket.emit('resync');
    }, CATCH_UP_MS);
  }
}
