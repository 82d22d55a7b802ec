// A table's games: dealing each, and what follows when one ends.

import { createHmac, randomInt, randomUUID } from 'node:crypto';
import { present } from '../../../core/assert.ts';
import { commitmentTo, type Deal, seedOf } from '../../../core/deal.ts';
import { shuffle } from '../../../core/random.ts';
import type { GameRecord, RecordEntry } from '../../../core/record.ts';
import type { Call, GameTypes } from '../../../core/rules.ts';
import { withClockOf } from '../../../core/terms.ts';
import { type HostState, hostStateOf, step } from '../../../host/host-state.ts';
import { openRecord } from '../../../host/live-game.ts';
import { gamesIn, matchGoesOn, matchStatus } from '../../../host/match.ts';
import { nextInMatch } from '../../../host/next-game.ts';
import { isDraft, kindOf } from '../../games/registry.ts';
import type { Trx } from '../../storage/database.ts';
import type { TablesContext } from '../common/context.ts';
import { clockSecondsAt, namedAsAt, pinOf, sittersOf, type Table } from '../common/table.ts';
import { appendAll, appendOf } from '../storage/append.ts';
import { noteDuel } from '../storage/duels.ts';
import { insertGame, patienceAt, type StoredGame } from '../storage/game-store.ts';
import { editTable } from '../storage/table-store.ts';

interface Dealt {
  game: StoredGame;
  hostState: HostState<GameTypes>;
}

function nextDeal(table: Table): Deal {
  const { keys, games } = table;
  // A ruling can call for a game more. Its key follows from the last, which was fixed before any nonce was known.
  if (games.length === keys.length)
    keys.push(
      createHmac('sha256', present(keys.at(-1), 'key'))
        .update('next')
        .digest('hex'),
    );
  const key = present(keys[games.length], 'key');
  return { key, commitment: commitmentTo(key), nonces: sittersOf(table).flatMap(({ nonce }) => nonce ?? []) };
}

async function begin(context: TablesContext, trx: Trx, table: Table, record: GameRecord): Promise<Dealt> {
  const game = { id: randomUUID(), code: table.code, dealtAt: context.now(), patience: patienceAt(context, table) };
  const { hostState } = hostStateOf(kindOf(table.settings.game).game, record);
  await insertGame(trx, game, hostState);
  table.games.push(game.id);
  table.stage = 'playing';
  return { game, hostState };
}

/** E11.4. An event seats its own pods at random. */
function seatAtRandom(table: Table): void {
  const owner = table.seats[table.owner ?? -1];
  shuffle(table.seats, { below: (bound) => randomInt(bound) });
  if (owner) table.owner = table.seats.indexOf(owner);
}

export async function startIfReady(context: TablesContext, trx: Trx, table: Table): Promise<void> {
  if (!table.seats.every((sitter) => sitter?.ready)) return;
  const { variant } = table.settings;
  const ruled = table.event?.ruled;
  const terms = withClockOf(table.settings.terms, clockSecondsAt(table, ruled));
  const wins = ruled?.result && gamesIn(ruled.result.wins) > 0 && terms.bestOf > 1 && { wins: ruled.result.wins };
  // From here on, the game keeps the score.
  if (ruled) ruled.result = undefined;
  const kind = kindOf(table.settings.game);
  if (isDraft(table.settings) && !table.event) seatAtRandom(table);
  const sitters = sittersOf(table);
  const setup = kind.setup(
    variant,
    sitters.map(({ brings }) => brings),
  );
  const seats = sitters.map(({ name, bot }) => (bot === undefined ? { name } : { name, bot }));
  const deal = nextDeal(table);
  await begin(
    context,
    trx,
    table,
    openRecord(kind.game, { ...setup, ...pinOf(table) }, seats, seedOf(deal), { terms, deal, ...wins }),
  );
}

async function finish(
  context: TablesContext,
  trx: Trx,
  table: Table,
  id: string,
  after: HostState<GameTypes>,
): Promise<void> {
  const { record, live, outcome } = after;
  const { parent, settings } = table;
  const { draft } = kindOf(settings.game);
  if (!matchGoesOn(matchStatus(record, outcome))) table.stage = 'over';
  if (draft) for (const [seat, sitter] of sittersOf(table).entries()) sitter.pool = draft.poolAfter(live.state, seat);
  for (const subscriber of context.subscribers) await subscriber.gameEnded(trx, { id, table, state: after });
  if (parent && outcome) await editTable(trx, parent.code, (pod) => noteDuel(pod, table, outcome));
}

async function forfeitUnplayed(
  context: TablesContext,
  trx: Trx,
  table: Table,
  dealt: Dealt,
  call: Call,
): Promise<void> {
  const { hostState, entry } = step(dealt.hostState, { kind: 'call', call }, 0, () => {});
  await appendAll(trx, [appendOf(dealt.game, entry, { after: hostState }, context.now())]);
  await finish(context, trx, table, dealt.game.id, hostState);
}

/** Whether this entry changes its table too: it ends a game, or calls for a match's next. */
export function concernsTable(entry: RecordEntry<GameTypes>): boolean {
  return entry.kind === 'nextGame' || ('result' in entry && entry.result !== undefined);
}

/** Runs in the transaction that stores the entry, so that no result is lost or counted twice. */
export function followUp(
  context: TablesContext,
  trx: Trx,
  game: StoredGame,
  entry: RecordEntry<GameTypes>,
  after: HostState<GameTypes>,
): Promise<void> {
  return editTable(trx, game.code, async (table) => {
    // An event closed it while this entry was on its way.
    if (table.stage === 'closed') return;
    if (entry.kind !== 'nextGame') return finish(context, trx, table, game.id, after);
    const deal = nextDeal(table);
    // A name may have been deleted since the last game was dealt.
    const next = nextInMatch(after.game, namedAsAt(table, after.record), seedOf(deal), deal);
    const dealt = await begin(context, trx, table, next);
    if (entry.forfeit) await forfeitUnplayed(context, trx, table, dealt, entry.forfeit);
  });
}
