// A table's games: dealing each, and what follows when one ends.
import { randomInt, randomUUID } from 'node:crypto';
import { present } from '../../core/assert.ts';
import { commitmentTo, type Deal, seedOf } from '../../core/deal.ts';
import { shuffle } from '../../core/random.ts';
import type { Entry, GameRecord } from '../../core/record.ts';
import type { GameTypes, Result } from '../../core/rules.ts';
import { openRecord } from '../../host/live-game.ts';
import { matchStatus } from '../../host/match.ts';
import { nextInMatch } from '../../host/next-game.ts';
import { type Standing, standingOf } from '../../host/standing.ts';
import { tellEvent } from '../events/game-results.ts';
import { recordOutcome } from '../history/record-outcome.ts';
import type { Context, Trx } from './context.ts';
import { insertGame, patienceAt, type StoredGame } from './game-store.ts';
import { isDraft, kindOf } from './kinds.ts';
import { pinOf, type Sitter, type Table } from './table.ts';
import { editTable } from './table-store.ts';

/** A deck's name could tell a later opponent what is in it. */
const EVENT_DECK = 'Event deck';

function sittersOf(table: Table): Sitter[] {
  return table.seats.map((sitter) => present(sitter, 'sitter'));
}

function nextDeal(table: Table): Deal {
  const key = present(table.keys[table.games.length], 'key');
  return { key, commitment: commitmentTo(key), nonces: sittersOf(table).flatMap(({ nonce }) => nonce ?? []) };
}

async function begin(context: Context, trx: Trx, table: Table, record: GameRecord): Promise<void> {
  const game = { id: randomUUID(), code: table.code, dealtAt: context.now(), patience: patienceAt(context, table) };
  await insertGame(trx, game, standingOf(kindOf(table.settings.game).game, record).standing);
  table.games.push(game.id);
  table.stage = 'playing';
}

/** E11.4. An event has done this already. */
function seatAtRandom(table: Table): void {
  const owner = table.seats[table.owner ?? -1];
  shuffle(table.seats, { below: (bound) => randomInt(bound) });
  if (owner) table.owner = table.seats.indexOf(owner);
}

export async function startIfReady(context: Context, trx: Trx, table: Table): Promise<void> {
  if (!table.seats.every((sitter) => sitter?.ready)) return;
  const { variant, terms } = table.settings;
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
    openRecord(kind.game, { ...setup, ...pinOf(table) }, seats, seedOf(deal), { terms, deal }),
  );
}

async function finish(trx: Trx, table: Table, id: string, after: Standing<GameTypes>, result: Result): Promise<void> {
  const { record, live, standIns } = after;
  const { game, rated } = table.settings;
  const { poolAfter, label } = kindOf(game);
  const match = matchStatus(record, result);
  if (!match || match.winner !== undefined) table.stage = 'over';
  if (poolAfter) for (const [seat, sitter] of sittersOf(table).entries()) sitter.pool = poolAfter(live.state, seat);
  if (!label) return;
  const seats = sittersOf(table).map(({ playerId, name, bot }, seat) => {
    const forfeited = standIns.some((standIn) => standIn.seat === seat);
    return { playerId, name, bot, label: table.event ? EVENT_DECK : label(record.setup, live.state, seat), forfeited };
  });
  await recordOutcome(trx, {
    gameId: id,
    tableCode: table.code,
    game,
    rated,
    finishedAt: Date.now(),
    result,
    seats,
  });
  const { parent } = table;
  if (!parent || table.stage !== 'over') return;
  await editTable(trx, parent.code, ({ duels }) => {
    for (const duel of duels) if (duel.code === table.code) duel.winner = parent.seats[result.winners[0] ?? 0];
  });
}

/** Whether this entry changes its table too: it ends a game, or calls for a match's next. */
export function concernsTable(entry: Entry<GameTypes>): boolean {
  return entry.kind === 'nextGame' || ('result' in entry && entry.result !== undefined);
}

/** Runs in the transaction that stores the entry, so that no result is lost or counted twice. */
export function followUp(
  context: Context,
  trx: Trx,
  game: StoredGame,
  entry: Entry<GameTypes>,
  after: Standing<GameTypes>,
): Promise<void> {
  return editTable(trx, game.code, async (table) => {
    // An event closed it while this entry was on its way.
    if (table.stage === 'closed') return;
    if (entry.kind !== 'nextGame') {
      const result = present(after.result, 'result');
      await finish(trx, table, game.id, after, result);
      return tellEvent(context, trx, table, result.winners[0]);
    }
    const deal = nextDeal(table);
    // A name may have been deleted since the last game was dealt.
    const seats = after.record.seats.map((holder, seat) => ({ ...holder, name: table.seats[seat]?.name ?? '' }));
    return begin(context, trx, table, nextInMatch(after.game, { ...after.record, seats }, seedOf(deal), deal));
  });
}
