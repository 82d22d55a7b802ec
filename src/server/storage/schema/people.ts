import type { CreateTableBuilder, Kysely } from 'kysely';
import type { Meeting } from '../../../protocol/people.ts';
import { key, ownedByPlayer, required } from './columns.ts';

/** What one player did about another. It goes with either account. `at` is by the calendar, in milliseconds. */
interface Pair {
  player_id: string;
  other_id: string;
  at: number;
}

/** `known_as` is the name under which the player knew the other at the time. */
export interface PeopleTables {
  /** A friendship is two rows, one each way. */
  friends: Pair & { known_as: string; note: string | null };
  /** `signed` is the name that the request shows. */
  friend_requests: Pair & { known_as: string; signed: string; via: Meeting };
  blocks: Pair & { known_as: string };
  /** The last game of each two people, a row each way. */
  opponents: Pair & { game_id: string };
  /** What became of one is read from its table. */
  challenges: Pair & { table_code: string };
  /** What the limits count. It outlasts a withdrawal. */
  approaches: Pair & { kind: 'request' | 'challenge' | 'decline' };
  privacy: { player_id: string; friend_link: string | null; hides_presence: 0 | 1 };
}

type Builder = CreateTableBuilder<string, string>;

/** With an index on each of the two, so that neither a look-up nor a deletion scans. */
async function createPairs(
  { schema }: Kysely<unknown>,
  name: string,
  more: (table: Builder) => Builder,
): Promise<void> {
  const table = schema
    .createTable(name)
    .addColumn('player_id', 'text', ownedByPlayer)
    .addColumn('other_id', 'text', ownedByPlayer)
    .addColumn('at', 'bigint', required);
  await more(table).execute();
  await schema.createIndex(`${name}_by_player`).on(name).columns(['player_id', 'at']).execute();
  await schema.createIndex(`${name}_by_other`).on(name).column('other_id').execute();
}

export async function createPeople(db: Kysely<unknown>): Promise<void> {
  const oneForEachPair = (name: string, more: (table: Builder) => Builder): Promise<void> =>
    createPairs(db, name, (table) => more(table).addPrimaryKeyConstraint(`${name}_key`, ['player_id', 'other_id']));
  const naming = (table: Builder): Builder => table.addColumn('known_as', 'text', required);
  await oneForEachPair('friends', (table) => naming(table).addColumn('note', 'text'));
  await oneForEachPair('friend_requests', (table) =>
    naming(table).addColumn('signed', 'text', required).addColumn('via', 'text', required),
  );
  await oneForEachPair('blocks', naming);
  await oneForEachPair('opponents', (table) => table.addColumn('game_id', 'text', required));
  await createPairs(db, 'challenges', (table) => table.addColumn('table_code', 'text', key));
  await createPairs(db, 'approaches', (table) => table.addColumn('kind', 'text', required));
  await db.schema
    .createTable('privacy')
    .addColumn('player_id', 'text', (column) => ownedByPlayer(column).primaryKey())
    .addColumn('friend_link', 'text', (column) => column.unique())
    .addColumn('hides_presence', 'integer', (column) => required(column).defaultTo(0))
    .execute();
  await db.schema.createIndex('presence_by_player').on('presence').column('player_id').execute();
}
