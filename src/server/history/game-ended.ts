import { hintCounts } from '../../core/record.ts';
import { EVENT_DECK } from '../../text/placeholder-names.ts';
import { kindOf } from '../games/registry.ts';
import type { Trx } from '../storage/database.ts';
import type { EndedGame } from '../tables/common/context.ts';
import { namedAsAt, sittersOf } from '../tables/common/table.ts';
import { recordOutcome } from './record-outcome.ts';

export async function addToHistory(trx: Trx, { id, table, state }: EndedGame): Promise<void> {
  const { record, live, outcome } = state;
  const { game, rated } = table.settings;
  const { label } = kindOf(game);
  if (!label || !outcome) return;
  const hints = hintCounts(record);
  const seats = sittersOf(table).map(({ playerId, name, bot }, seat) => ({
    playerId,
    name,
    bot,
    label: table.event ? EVENT_DECK : label(namedAsAt(table, record).setup, live.state, seat),
    hints: hints?.[seat],
  }));
  await recordOutcome(trx, { gameId: id, tableCode: table.code, game, rated, finishedAt: Date.now(), outcome, seats });
}
