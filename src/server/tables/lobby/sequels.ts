// Tables that follow from a finished one: a rematch, or a game between two seats of a draft.

import type { Seat } from '../../../core/rules.ts';
import type { Player } from '../../base/services.ts';
import { isDraft, kindOf } from '../../games/registry.ts';
import type { Trx } from '../../storage/database.ts';
import type { TablesContext } from '../common/context.ts';
import { playerIdsAt, type Sitter, type Table } from '../common/table.ts';
import { editTable, insertTable, newTable, readTable } from '../storage/table-store.ts';
import { ableToSitTogether } from './apart.ts';
import { botSitter, refuseUnless, sitterOf } from './seating.ts';
import { offer } from './unanswered.ts';

/** A person must say again that they are ready, which also brings a new nonce. */
function seatedAgain({ name, playerId, bot, brings, pool }: Sitter): Sitter {
  return { name, playerId, bot, brings, pool, ready: bot !== undefined };
}

function isThere(sitter: Sitter | null | undefined): sitter is Sitter {
  return (sitter?.playerId ?? sitter?.bot) !== undefined;
}

/** Those at `table` whom a block keeps from sitting down with this player again. */
async function leftOut(
  context: TablesContext,
  trx: Trx,
  table: Table,
  player: Player,
): Promise<(string | undefined)[]> {
  const others = playerIdsAt(table).filter((id) => id !== player.id);
  const welcome = await ableToSitTogether(context, trx, [player.id, ...others]);
  return others.filter((id) => !welcome.includes(id));
}

export async function openRematch(context: TablesContext, trx: Trx, table: Table, player: Player): Promise<string> {
  const { seat } = sitterOf(table, player);
  refuseUnless(table.stage === 'over', 'gameNotOver');
  const offered = table.rematch && (await readTable(trx, table.rematch.code))?.table;
  if (offered && offered.stage !== 'closed') return offered.code;
  const { parent, settings } = table;
  refuseUnless(!parent || table.seats.every(isThere), 'opponentGone');
  const absent = await leftOut(context, trx, table, player);
  refuseUnless(!parent || absent.length === 0, 'notInDraft');
  const seats = table.seats.map((sitter) =>
    isThere(sitter) && !absent.includes(sitter.playerId)
      ? { ...seatedAgain(sitter), ...(isDraft(settings) && { pool: undefined }) }
      : null,
  );
  const rematch = {
    ...newTable({ ...settings, listed: false }),
    seats,
    parent,
    owner: parent ? undefined : seat,
    rematchOf: table.code,
  };
  offer(context, rematch, seat);
  await insertTable(trx, rematch, player.id, context.now());
  // An offer that is for nobody is not shown to whoever was left out.
  if (absent.length === 0 || playerIdsAt(rematch).length > 1) table.rematch = { code: rematch.code };
  if (parent) {
    const [one, other] = parent.seats;
    const duel = { code: rematch.code, seats: seat === 0 ? parent.seats : ([other, one] as [Seat, Seat]) };
    await editTable(trx, parent.code, ({ duels }) => duels.push({ ...duel, stage: 'open' }));
  }
  return rematch.code;
}

export async function openDuel(
  context: TablesContext,
  trx: Trx,
  pod: Table,
  player: Player,
  against: Seat,
): Promise<string> {
  const { seat } = sitterOf(pod, player);
  const { draft } = kindOf(pod.settings.game);
  refuseUnless(pod.stage === 'over' && draft, 'draftNotOver');
  const seats: [Seat, Seat] = [seat, against];
  const sitters = seats.map((each) => pod.seats[each]).filter(isThere);
  refuseUnless(against !== seat && sitters.length === 2, 'notInDraft');
  const unfinished = pod.duels.find(
    (duel) => (duel.stage === 'open' || duel.stage === 'playing') && seats.every((each) => duel.seats.includes(each)),
  );
  if (unfinished) return unfinished.code;
  const terms = { bestOf: 1, takeBacks: 'byConsent', hints: pod.settings.terms.hints } as const;
  const duel = newTable({ ...draft.duel, seats: 2, listed: false, rated: false, terms });
  duel.parent = { code: pod.code, seats };
  duel.seats = sitters.map((sitter) =>
    sitter.bot ? { ...botSitter(duel, sitter.bot, sitter.pool), name: sitter.name } : seatedAgain(sitter),
  );
  refuseUnless((await leftOut(context, trx, duel, player)).length === 0, 'notInDraft');
  offer(context, duel, 0);
  await insertTable(trx, duel, player.id, context.now());
  pod.duels.push({ code: duel.code, seats, stage: 'open' });
  return duel.code;
}
