import { Refusal } from '../base/services.ts';
import type { Trx } from '../storage/database.ts';
import { listIn, prepared, type Slots } from '../storage/prepared.ts';
import type { Blocks } from '../tables/common/context.ts';
import { unfriend, withdraw } from './friends.ts';
import { LIMITS } from './limits.ts';
import { about } from './pairs.ts';
import type { Met } from './targets.ts';

const selectMade = prepared((db, slot: Slots<{ ids: string[] }>) =>
  db
    .selectFrom('blocks')
    .select(['player_id', 'other_id'])
    .where('player_id', 'in', listIn(db, slot('ids'))),
);

const selectApart = prepared((db, slot: Slots<{ id: string }>) =>
  db
    .selectFrom('blocks')
    .select('other_id as id')
    .where('player_id', '=', slot('id'))
    .union(db.selectFrom('blocks').select('player_id as id').where('other_id', '=', slot('id'))),
);

/** What tables are told. */
export const BLOCKS: Blocks = {
  async madeBy(db, ids) {
    const made = new Set((await selectMade(db, { ids })).map((row) => `${row.player_id} ${row.other_id}`));
    return (blocker, other) => made.has(`${blocker} ${other}`);
  },
  apartFrom: async (db, id) => (await selectApart(db, { id })).map((row) => row.id),
};

/** The other's request and challenge stay, unseen, so that nothing changes for them. */
export async function block(trx: Trx, met: Met): Promise<void> {
  const { pair, knownAs } = met;
  const blocked = await selectMade(trx, { ids: [pair.player_id] });
  if (blocked.some(({ other_id }) => other_id === pair.other_id)) return;
  if (blocked.length >= LIMITS.blocks) {
    throw new Refusal(409, { code: 'tooManyBlocks', params: { most: LIMITS.blocks } });
  }
  await trx
    .insertInto('blocks')
    .values({ ...pair, known_as: knownAs, at: Date.now() })
    .execute();
  await unfriend(trx, met);
  await withdraw(trx, met);
}

export async function unblock(trx: Trx, { pair }: Met): Promise<void> {
  await trx.deleteFrom('blocks').where(about(pair)).execute();
}
