// An online event on a server of its own, with the sockets of its players, beside the model.
import { deepStrictEqual, ok } from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { vi } from 'vitest';
import { winnersOf } from '../../../src/core/outcome.ts';
import { DEFAULT_SETTINGS } from '../../../src/tournaments/settings.ts';
import { temporaryFolder } from '../../server/folders.ts';
import { testServer } from '../../server/support.ts';
import { BOTH_LOSE, DRAW, Model, verdictOf, winsOf } from '../../tournaments/model/model.ts';
import { DESK } from '../../tournaments/model/steps.ts';
import { Client, call } from '../client.ts';
import { eventAt } from '../event.ts';

const NAMES = ['p0', 'p1', 'p2', 'p3'];

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 60 });

/** The games won and the match, by seat, as its last game ended at the table. */
function asPlayed({ match, outcome }) {
  const winners = winnersOf(outcome);
  const ending = winners.length === 1 ? winners[0] : [BOTH_LOSE, undefined, DRAW][winners.length];
  return { wins: match?.wins, ending };
}

export class Hall {
  /** For a failure's message. */
  script = [];
  /** By code, each with its `place` and `players`, and `clients` once they have come. */
  tables = new Map();
  /** Those that were carried out. */
  sent = [];
  #dataFolder = temporaryFolder();

  async open(settings) {
    await this.#serve();
    const { code, desk, players } = await eventAt(this.origin, NAMES, settings);
    Object.assign(this, { code, desk, players, model: new Model({ ...DEFAULT_SETTINGS, ...settings }) });
    for (const name of NAMES) this.model.hear(name, { type: 'join' });
  }

  async #serve() {
    this.site = await testServer({ dataFolder: this.#dataFolder, waits: { away: 1, idle: 600 }, logLevel: 'error' });
    this.origin = await this.site.server.listen({ port: 0, host: '127.0.0.1' });
  }

  async #stop() {
    for (const { clients = [] } of this.tables.values()) for (const client of clients) client.close();
    await this.site.close();
  }

  async restart() {
    await this.#stop();
    await this.#serve();
    for (const table of this.tables.values()) if (table.clients) await this.come(table);
  }

  async close() {
    await this.#stop();
    rmSync(this.#dataFolder, { recursive: true });
  }

  async get(who, path = '') {
    const { status, body } = await call(this.origin, who, `/events/${this.code}${path}`);
    ok(status === 200, JSON.stringify(body));
    return body;
  }

  post({ who, command, id }) {
    const sender = who === DESK ? this.desk : this.players[NAMES.indexOf(who)];
    return call(this.origin, sender, `/events/${this.code}`, command, { 'idempotency-key': id });
  }

  /** Resolves with whether it changed anything. */
  async send([who, asked]) {
    const { seq } = await this.get(this.desk);
    const seen = asked.table && (await this.get(this.desk, `/rounds/${asked.round}`));
    const was = seen?.matches.find(({ table }) => table === asked.table).stamp;
    const sending = { who, command: { ...asked, was }, id: randomUUID() };
    const { status, body } = await this.post(sending);
    this.script.push(`${who}: ${JSON.stringify(asked)} ${status === 200 ? '' : body.code}`);
    ok([200, 403, 409].includes(status), `the server answered ${status}`);
    const view = await this.get(this.desk);
    if (view.seq === seq) return false;
    ok(status === 200, 'a refusal changed the event');
    this.sent.push(sending);
    const paired = asked.type === 'pair' && view.stage === 'running' && (await this.#pairings(asked.round));
    this.model.hear(who, asked, paired);
    return true;
  }

  async #pairings(number) {
    const { top, matches } = await this.get(undefined, `/rounds/${number}`);
    const pairs = matches.map(({ table, players: [one, other] }) => ({ table, players: [one.id, other?.id ?? null] }));
    this.script.push(`    -> ${pairs.map(({ players }) => players.join(' v ')).join(', ')}`);
    return { top, matches: pairs };
  }

  /** Opens both players' sockets. */
  async come(table) {
    table.clients = await Promise.all(
      table.players.map((id) => Client.join(this.origin, this.players[id], table.code)),
    );
  }

  /** The table at which this match is now to be played. */
  tableOf(round, match) {
    return [...this.tables.values()].find(
      ({ place, isInUse }) => isInUse && place.round === round.number && place.table === match.table,
    );
  }

  #expected(number, table) {
    const [round, match] = [this.model.rounds[number - 1], this.model.matchAt({ round: number, table })];
    const { wins, verdict } = this.model.resultOf(round, match);
    return { players: match.players.filter((id) => id !== null), wins, verdict };
  }

  #checkMatchView(number, { table, players, games, outcome }) {
    const ids = players.map(({ id }) => id);
    const shown = { players: ids, wins: winsOf([ids[0], ids[1]], games), verdict: verdictOf(outcome) };
    deepStrictEqual(
      shown,
      this.#expected(number, table),
      `round ${number}, table ${table} shows ${JSON.stringify(shown)}`,
    );
  }

  async #checkPage() {
    const { model, tables } = this;
    const codes = [];
    for (const round of model.rounds) {
      for (const view of (await this.get(this.desk, `/rounds/${round.number}`)).matches) {
        const { code, table, players, outcome } = view;
        this.#checkMatchView(round.number, view);
        ok(code || outcome || !round.isBegun, 'an open match has no table');
        codes.push(code);
        const place = { round: round.number, table };
        if (code && !tables.has(code))
          tables.set(code, { code, place, players: players.map(({ id }) => id), outcomes: [] });
      }
    }
    for (const table of tables.values()) table.isInUse = codes.includes(table.code);
  }

  #checkSocket({ place, players, isInUse, wasPlaying }, { info, status, gameId, ended }) {
    const { stage, ruled, games } = info;
    ok(!ended, `a socket ended: ${ended}`);
    ok(games.length === 0 || stage === 'closed' || gameId === games.at(-1), 'a socket has yet to get the game');
    if (!isInUse) return ok(stage === 'closed' || ruled?.isMoved, 'a table does not say that its match has moved');
    const round = this.model.rounds[place.round - 1];
    const { wins, verdict } = this.#expected(place.round, place.table);
    const ending = players.includes(verdict) ? players.indexOf(verdict) : verdict;
    const same = (told, expected) =>
      deepStrictEqual(
        told,
        expected,
        `a table that is ${stage} says ${JSON.stringify(told)}, not ${JSON.stringify(expected)}`,
      );
    same(stage === 'over' || stage === 'closed', verdict !== undefined);
    if (stage === 'open') same(ruled?.result?.wins ?? [0, 0], wins);
    if (stage === 'closed') ok(games.length === 0, 'a game was closed without a result');
    if (stage === 'playing') {
      same(status.match?.wins ?? [0, 0], wins);
      const minutes = this.model.extraMinutes(round) + this.model.extraMinutes(round, place.table);
      if (!status.outcome) same(status.clock.seconds, ((round.top ? 15 : 30) + minutes) * 60);
    }
    if (stage !== 'over') return;
    ok(status.outcome, 'a table is over, but not its game');
    // A single game has no score of its own.
    const scored = (result) => ({ wins: round.top && result.wins, ending: result.ending });
    same(scored(ruled?.result ?? asPlayed(status)), scored({ wins, ending }));
    if (wasPlaying) same(scored(asPlayed(status)), scored({ wins, ending }));
  }

  /** Waits until the event's page and every socket say what the model does. */
  async agree() {
    await eventually(() => this.#checkPage());
    for (const table of this.tables.values()) {
      if (!table.clients) continue;
      await eventually(() => {
        for (const client of table.clients) this.#checkSocket(table, client);
      });
      table.wasPlaying = table.clients[0].info.stage === 'playing';
      for (const { gameId, status } of table.clients)
        if (status?.outcome) table.outcomes.push([gameId, status.outcome]);
    }
    await eventually(async () => {
      const busy = await this.site.db.selectFrom('events').select('busy').executeTakeFirstOrThrow();
      ok(busy.busy === 0, 'the event never finishes telling its tables');
    });
    deepStrictEqual(this.site.logs, []);
  }

  /** Only at the end, since a look at one's own page counts as coming to the table. */
  async checkPlayers() {
    for (const [id, player] of this.players.entries()) {
      const { you } = await this.get(player);
      ok((you?.status ?? 'removed') === this.model.statusOf(id), `${id} is told that they are ${you?.status}`);
      for (const [index, view] of you?.matches.entries() ?? []) if (view) this.#checkMatchView(index + 1, view);
      const { games } = (await call(this.origin, player, '/history/mythos')).body;
      const own = [...this.tables.values()].filter(({ players, clients }) => clients && players.includes(id));
      const dealt = own.flatMap(({ clients }) => clients[0].info.games);
      deepStrictEqual(games.map((game) => game.id).sort(), dealt.sort(), 'History lacks a game');
      for (const { outcomes, players } of own) {
        for (const [gameId, outcome] of outcomes) {
          const past = games.find((game) => game.id === gameId);
          deepStrictEqual(
            [past.outcome, past.you.seat],
            [outcome, players.indexOf(id)],
            'History differs from the table',
          );
        }
      }
    }
  }
}
