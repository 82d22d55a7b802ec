// Who has the app open. A node writes a row as a player comes or goes, and renews one lease for all of its rows.
import { randomUUID } from 'node:crypto';
import type { Kysely, RawBuilder } from 'kysely';
import type { Services } from '../base/services.ts';
import { shareCommit } from '../storage/batches.ts';
import type { Database } from '../storage/database.ts';
import { betweenMoves } from '../storage/in-parts.ts';
import { listIn, prepared, type Slots } from '../storage/prepared.ts';
import { TIMES } from './limits.ts';

type OnNode = { node: string; playerIds: string[] };

function liveConnections(db: Kysely<Database>, now: RawBuilder<number>) {
  return db.selectFrom('connections').innerJoin('nodes', 'id', 'node').where('seen_until', '>', now);
}

const selectAbout = prepared((db, slot: Slots<{ playerIds: string[]; now: number }>) =>
  liveConnections(db, slot('now'))
    .select('player_id')
    .where('player_id', 'in', listIn(db, slot('playerIds'))),
);

const countAbout = prepared((db, slot: Slots<{ now: number }>) =>
  liveConnections(db, slot('now')).select(({ fn }) => fn.count<number>('player_id').distinct().as('count')),
);

const insertConnections = prepared((db, slot: Slots<OnNode>) =>
  db
    .insertInto('connections')
    .columns(['player_id', 'node'])
    .expression(
      db
        .selectFrom('players')
        .select(['id', slot('node').as('node')])
        .where('id', 'in', listIn(db, slot('playerIds'))),
    )
    .onConflict((conflict) => conflict.doNothing()),
);

const deleteConnections = prepared((db, slot: Slots<OnNode>) =>
  db
    .deleteFrom('connections')
    .where('node', '=', slot('node'))
    .where('player_id', 'in', listIn(db, slot('playerIds'))),
);

const renewLease = prepared((db, slot: Slots<{ node: string; until: number }>) =>
  db
    .insertInto('nodes')
    .values({ id: slot('node'), seen_until: slot('until') })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ seen_until: slot('until') })),
);

export class About {
  readonly #db: Kysely<Database>;
  readonly #now: () => number;
  readonly #node = randomUUID();
  readonly #here = new Set<string>();
  readonly #unstored = new Set<string>();
  #renewedAt = Number.NEGATIVE_INFINITY;
  #counted: { at: number; count: Promise<number> } | undefined;

  constructor({ db, uptime }: Pick<Services, 'db' | 'uptime'>) {
    this.#db = db;
    this.#now = uptime.now;
  }

  note(playerId: string, isHere: boolean): void {
    if (isHere) this.#here.add(playerId);
    else this.#here.delete(playerId);
    this.#unstored.add(playerId);
  }

  async store(): Promise<void> {
    const node = this.#node;
    if (this.#here.size > 0 && this.#now() - this.#renewedAt >= TIMES.nodeRenewal) await this.#renew();
    await betweenMoves([...this.#unstored], async (some) => {
      const came = some.filter((id) => this.#here.has(id));
      const went = some.filter((id) => !this.#here.has(id));
      await shareCommit(this.#db, node, async (db) => {
        if (came.length > 0) await insertConnections(db, { node, playerIds: came });
        if (went.length > 0) await deleteConnections(db, { node, playerIds: went });
      });
      // Unless they have gone or come back meanwhile.
      for (const id of came) if (this.#here.has(id)) this.#unstored.delete(id);
      for (const id of went) if (!this.#here.has(id)) this.#unstored.delete(id);
    });
  }

  async #renew(): Promise<void> {
    const [node, now] = [this.#node, this.#now()];
    await shareCommit(this.#db, node, (db) => renewLease(db, { node, until: now + TIMES.nodeLease }));
    // The rows of a node that let its lease lapse may have been swept.
    if (this.#now() - this.#renewedAt > TIMES.nodeLease) for (const id of this.#here) this.#unstored.add(id);
    this.#renewedAt = now;
  }

  /** For a node that is stopping. Its rows are swept later. */
  async endLease(): Promise<void> {
    if (this.#now() - this.#renewedAt > TIMES.nodeLease) return;
    await this.#db.updateTable('nodes').set({ seen_until: this.#now() }).where('id', '=', this.#node).execute();
  }

  async sweep(): Promise<void> {
    const db = this.#db;
    const longAgo = this.#now() - TIMES.nodeLease;
    const lapsed = await db.selectFrom('nodes').select('id').where('seen_until', '<', longAgo).execute();
    for (const { id: node } of lapsed) {
      const rows = await db.selectFrom('connections').select('player_id').where('node', '=', node).execute();
      await betweenMoves(
        rows.map(({ player_id }) => player_id),
        (playerIds) => deleteConnections(db, { node, playerIds }),
      );
      await db.deleteFrom('nodes').where('id', '=', node).where('seen_until', '<', longAgo).execute();
    }
  }

  async among(playerIds: string[]): Promise<Set<string>> {
    const rows = await selectAbout(this.#db, { playerIds, now: this.#now() });
    return new Set(rows.map(({ player_id }) => player_id));
  }

  count(): Promise<number> {
    if (!this.#counted || performance.now() - this.#counted.at > TIMES.countHolds) {
      const count = countAbout(this.#db, { now: this.#now() }).then(([row]) => row?.count ?? 0);
      this.#counted = { at: performance.now(), count };
    }
    return this.#counted.count;
  }
}
