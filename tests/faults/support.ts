import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import pg from 'pg';
import { expect, onTestFinished } from 'vitest';
import { TableLink } from '../../src/web/features/online/link/table-link.ts';
import { WAIT } from '../online/event.ts';
import { startPostgres } from '../server/services.ts';

/** These faults are meant, so the nodes need not tell of them. */
export const QUIET = { LOG_LEVEL: 'silent' };

export const eventually = (read) => expect.poll(read, WAIT);

export const readiness = async ({ origin }) => (await fetch(`${origin}/readyz`)).status;

/** A PostgreSQL for one test, and the settings of a node that uses it. */
export async function postgresForTest(options = undefined) {
  const postgres = await startPostgres(options);
  onTestFinished(postgres.stop);
  const url = await postgres.newDatabase();
  return { ...postgres, url, env: { ...QUIET, DATABASE_URL: url } };
}

/** A session of the test's own, as an operator's would be. */
export async function sessionOn(url) {
  const session = new pg.Client(url);
  await session.connect();
  onTestFinished(() => session.end());
  return session;
}

/** Whoever must decide at this table, and a move for them. */
export async function nextMove(seats) {
  await eventually(() => seats.some(({ status }) => status.decision)).toBe(true);
  const mover = seats.find(({ status }) => status.decision);
  const { seq, decision } = mover.status;
  return { mover, request: { type: 'choose', seq, choice: decision.options[0] } };
}

/** Resolves with the move's receipt. */
export async function makeMove(seats) {
  const { mover, request } = await nextMove(seats);
  const receipt = await mover.send(request);
  if (receipt === 'stored')
    await Promise.all(seats.map((seat) => seat.until(({ status }) => status.seq > request.seq)));
  return receipt;
}

/** The web client's own link, in this client's seat. */
export async function pageOf(origin, { player, info, gameId }) {
  const link = new TableLink(info.code, origin);
  link.line.socket.io.opts.extraHeaders = { cookie: player.cookie };
  onTestFinished(() => link.line.hangUp());
  link.line.dial();
  await eventually(() => link.status(gameId)).toBeDefined();
  return link;
}

/**
 * Stands between a node and the test's PostgreSQL. `wire.onQuery(text, connection)` hears what the node sends, and may
 * set `connection.losesAnswer`. While `wire.isDead`, nothing gets through.
 */
export async function wireTo(url) {
  const target = new URL(url);
  const wire = { onQuery() {}, isDead: false };
  const server = createServer((near) => {
    const far = connect(Number(target.port), target.hostname);
    const connection = { losesAnswer: false };
    near.on('data', (chunk) => {
      wire.onQuery(chunk.toString('latin1'), connection);
      if (!wire.isDead) far.write(chunk);
    });
    far.on('data', (chunk) => (connection.losesAnswer ? near.destroy() : near.write(chunk)));
    for (const [one, other] of [
      [near, far],
      [far, near],
    ])
      one
        .setNoDelay()
        .on('error', () => one.destroy())
        .on('close', () => other.destroy());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  wire.env = { ...QUIET, DATABASE_URL: url.replace(`:${target.port}/`, `:${server.address().port}/`) };
  return wire;
}
