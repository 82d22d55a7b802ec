// Deleting an account. One short transaction closes it and notes the deletion. The rest is done in small steps, each
// of which looks for what is left, so that no game waits and any node can finish what another began.

import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { Account } from '../../protocol/accounts.ts';
import type { PersonalData } from '../base/personal-data.ts';
import { repeatWhileListening } from '../base/repeat.ts';
import type { Services } from '../base/services.ts';
import { type Pause, pauses } from '../storage/pauses.ts';
import { wipeDeleted } from '../storage/wipe.ts';
import { forgiveAttempts } from './attempts.ts';

const RESUME_MS = 5000;
/** If a deletion takes longer, the request is answered and the deletion goes on in the background. */
const ANSWER_MS = 5000;

export type DeleteAccount = (account: Account) => Promise<void>;

export function closeAccount(db: Services['db'], features: PersonalData[], { id, username }: Account): Promise<void> {
  return db.transaction().execute(async (trx) => {
    // The ban keeps it off the leaderboards, and stops a sign-in that is already under way.
    const { numUpdatedRows } = await trx
      .updateTable('players')
      .set({ username: null, banned_at: Date.now() })
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return;
    await trx
      .insertInto('deletions')
      .values({ id: randomUUID(), player_id: id })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await trx.deleteFrom('sessions').where('user_id', '=', id).execute();
    await trx.deleteFrom('credentials').where('user_id', '=', id).execute();
    await trx.deleteFrom('recovery_codes').where('player_id', '=', id).execute();
    for (const feature of features) await feature.close?.(trx, id);
    if (username) await forgiveAttempts(trx, username);
  });
}

async function forget(db: Services['db'], features: PersonalData[], id: string, pause: Pause): Promise<void> {
  const player = await db.selectFrom('players').select(['id', 'name']).where('id', '=', id).executeTakeFirst();
  if (!player) return;
  for (const feature of features.toReversed()) await feature.forget?.(player, pause);
  // Ratings and decks go with it.
  await db.deleteFrom('players').where('id', '=', id).execute();
}

async function wipeFiles(db: Services['db'], pause: Pause): Promise<void> {
  const due = await db.selectFrom('deletions').select('id').where('player_id', 'is', null).execute();
  if (due.length === 0 || !(await wipeDeleted(db, pause))) return;
  for (const { id } of due) await db.deleteFrom('deletions').where('id', '=', id).execute();
}

/** Features forget a player in the reverse of their order here. Also finishes the deletions that a crash or a restart cut off. */
export function startDeletions(
  server: FastifyInstance,
  { db, log }: Services,
  features: PersonalData[],
): DeleteAccount {
  const stopping = new AbortController();
  const pause = pauses(stopping.signal);
  const running = new Map<string, Promise<void>>();
  /** Joins the job of this name if it is running. One that fails is tried again by `resume`. */
  const startOrJoin = (name: string, job: () => Promise<void>): Promise<void> => {
    const run =
      running.get(name) ??
      job()
        .catch((err) => {
          if (!stopping.signal.aborted) log.error({ err }, 'a deletion is unfinished, and will be taken up again');
        })
        .finally(() => running.delete(name));
    running.set(name, run);
    return run;
  };
  const forgetOnce = (id: string): Promise<void> => startOrJoin(id, () => forget(db, features, id, pause));
  const wipeOnce = (): Promise<void> => startOrJoin('files', () => wipeFiles(db, pause));
  const resume = async (): Promise<void> => {
    for (const { player_id } of await db.selectFrom('deletions').select('player_id').execute()) {
      if (player_id !== null) await forgetOnce(player_id);
    }
    await wipeOnce();
  };
  server.addHook('preClose', async () => stopping.abort());
  repeatWhileListening(server, RESUME_MS, resume);
  server.addHook('onClose', async () => {
    while (running.size > 0) await Promise.all(running.values());
  });
  return async (account) => {
    await closeAccount(db, features, account);
    await Promise.race([forgetOnce(account.id).then(wipeOnce), setTimeout(ANSWER_MS, undefined, { ref: false })]);
  };
}
