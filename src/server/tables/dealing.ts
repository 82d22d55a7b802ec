// A table's games: dealing each, and what follows when one ends.
import { randomInt, randomUUID } from 'node:crypto';
import { present } from '../../core/assert.ts';
import { commitmentTo, type Deal, seedOf } from '../../core/deal.ts';
import { shuffle } from '../../core/random.ts';
import type { Entry, GameRecord } from '../../core/record.ts';
import type { Call, GameTypes } from '../../core/rules.ts';
import { openRecord } from '../../host/live-game.ts';
import { matchGoesOn, matchStatus } from '../../host/match.ts';
import { nextInMatch } from '../../host/next-game.ts';
import { type Standing, standingOf, step } from '../../host/standing.ts';
import { tellEvent } from '../events/game-results.ts';
import { EVENT_DECK, recordOutcome } from '../history/record-outcome.ts';
import type { Context, Trx } from './context.ts';
import { noteDuel } from './duels.ts';
import { insertEntry, insertGame, patienceAt, type StoredGame } from './game-store.ts';
import { isDraft, kindOf } from './kinds.ts';
import { namedAsAt, pinOf, type Sitter, type Table } from './table.ts';
import { editTable } from './table-store.ts';

interface Dealt {
  game: StoredGame;
  standing: Standing<GameTypes>;
}

function sittersOf(table: Table): Sitter[] {
  return table.seats.map((sitter) => present(sitter, 'sitter'));
}

function nextDeal(table: Table): Deal {
  const key = present(table.keys[table.games.length], 'key');
  return { key, commitment: commitmentTo(key), nonces: sittersOf(table).flatMap(({ nonce }) => nonce ?? []) };
}

async function begin(context: Context, trx: Trx, table: Table, record: GameRecord): Promise<Dealt> {
  const game = { id: randomUUID(), code: table.code, dealtAt: context.now(), patience: patienceAt(context, table) };
  const { standing } = standingOf(kindOf(table.settings.game).game, record);
  await insertGame(trx, game, standing);
  table.games.push(game.id);
  table.stage = 'playing';
  return { game, standing };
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

async function finish(context: Context, trx: Trx, table: Table, id: string, after: Standing<GameTypes>): Promise<void> {
  const { record, live, outcome } = after;
  const { parent, code: tableCode, settings } = table;
  const { game, rated } = settings;
  const { poolAfter, label } = kindOf(game);
  if (!matchGoesOn(matchStatus(record, outcome))) table.stage = 'over';
  if (poolAfter) for (const [seat, sitter] of sittersOf(table).entries()) sitter.pool = poolAfter(live.state, seat);
  if (label && outcome) {
    const seats = sittersOf(table).map(({ playerId, name, bot }, seat) => {
      return {
        playerId,
        name,
        bot,
        label: table.event ? EVENT_DECK : label(namedAsAt(table, record).setup, live.state, seat),
      };
    });
    await recordOutcome(trx, { gameId: id, tableCode, game, rated, finishedAt: Date.now(), outcome, seats });
    if (parent) await editTable(trx, parent.code, (pod) => noteDuel(pod, table, outcome));
  }
  await tellEvent(context, trx, table, after);
}

async function forfeitUnplayed(context: Context, trx: Trx, table: Table, dealt: Dealt, call: Call): Promise<void> {
  const { standing, entry } = step(dealt.standing, { kind: 'call', call }, 0, () => {});
  await insertEntry(trx, dealt.game, entry, standing, context.now());
  await finish(context, trx, table, dealt.game.id, standing);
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
    if (entry.kind !== 'nextGame') return finish(context, trx, table, game.id, after);
    const deal = nextDeal(table);
    // A name may have been deleted since the last game was dealt.
    const next = nextInMatch(after.game, namedAsAt(table, after.record), seedOf(deal), deal);
    const dealt = await begin(context, trx, table, next);
    if (entry.forfeit) await forfeitUnplayed(context, trx, table, dealt, entry.forfeit);
  });
}
