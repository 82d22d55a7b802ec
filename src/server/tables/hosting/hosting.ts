import type { GameTypes } from '../../../core/rules.ts';
import { Host } from '../../../host/host.ts';
import { type HostServices, Overtaken } from '../../../host/services.ts';
import { kindOf } from '../../games/registry.ts';
import type { Trx } from '../../storage/database.ts';
import { lockingTransaction } from '../../storage/locking.ts';
import type { TablesContext } from '../common/context.ts';
import { playerIdsAt, type Table } from '../common/table.ts';
import { appendAll, appendInBatch, appendOf } from '../storage/append.ts';
import { entriesFrom, patienceAt, readGame, type StoredGame } from '../storage/game-store.ts';
import { concernsTable, followUp } from './dealing.ts';

export interface HostedGame extends StoredGame {
  host: Host<GameTypes>;
}

/** Whose share of the bot threads a table uses. */
async function botShareOf({ subscribers }: TablesContext, table: Table): Promise<string> {
  let share: string | undefined = table.seats[table.owner ?? -1]?.playerId ?? playerIdsAt(table)[0];
  for (const subscriber of subscribers) share ??= await subscriber.botShareOf?.(table);
  return share ?? '';
}

/** A host over the database. It is only a cache: any number may be open on one game. */
export async function hostGame(
  context: TablesContext,
  table: Table,
  id: string,
  onEntry: () => void,
): Promise<HostedGame> {
  const { db, now, bots, announce, log, meters } = context;
  const { record, dealtAt } = await readGame(db, id);
  const game: StoredGame = { id, code: table.code, dealtAt, patience: patienceAt(context, table) };
  const asker = { person: await botShareOf(context, table), table: table.code };
  // Opening a host may store an entry.
  let host: Host<GameTypes> | undefined;
  const services: HostServices<GameTypes> = {
    runBot: (request) => bots.run(request, asker),
    store: {
      async append(_, entry, after) {
        const append = appendOf(game, entry, { before: host?.hostState, after }, now());
        const withFollowUp = async (trx: Trx): Promise<boolean> => {
          const [isFirst = false] = await appendAll(trx, [append]);
          if (isFirst) await followUp(context, trx, game, entry, after);
          return isFirst;
        };
        const isStored = await (concernsTable(entry)
          ? lockingTransaction(db, table.event?.code ?? table.code, withFollowUp)
          : appendInBatch(db, append));
        if (!isStored) throw new Overtaken();
        meters.entries.inc();
        onEntry();
        if (concernsTable(entry)) announce({ code: game.code, of: 'table' });
        else context.tellOthers({ code: game.code, of: 'game' });
        return append.row.entry;
      },
    },
    sharing: {
      now: () => now() - dealtAt,
      entriesFrom: (seq) => entriesFrom(db, id, seq),
      patience: game.patience,
      report(error) {
        meters.faults.inc();
        log.error({ err: error, game: record.game, gameId: id }, 'a game faulted, and stands as it was');
      },
    },
  };
  host = await Host.open(kindOf(table.settings.game).game, record, services);
  return { ...game, host };
}
