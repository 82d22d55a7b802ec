import type { ReactNode } from 'react';
import type { GameTypes, Seat } from '../../core/rules.ts';
import { isGameId } from '../../games/registry.ts';
import { Button } from '../design/button.tsx';
import { ReportButton } from '../report/report-button.tsx';
import { nameAt, useSeated } from './sitting-context.ts';
import { TableMenu } from './table-menu.tsx';
import type { Sitting } from './use-sitting.ts';

function outcomeOfConceding(sitting: Sitting<GameTypes>, seat: Seat): string {
  const { botTakesOver, match } = sitting.shown.status;
  const name = sitting.table.localSeats.length > 1 ? nameAt(sitting, seat) : undefined;
  if (botTakesOver) return `A bot takes ${name ? `${name}’s` : 'your'} seat for good, and the others play on.`;
  const loses = name ? `${name} loses` : 'You lose';
  if (!match) return `${loses} at once, and the game ends.`;
  const isDecisive = match.wins.some((won, other) => other !== seat && won > 0);
  return `${loses} this game at once, ${isDecisive ? 'and with it the match' : 'and the match goes on'}.`;
}

/** The menu of a game in play. Without a `conceder`, nobody can concede just now. */
export function GameMenu({ game, conceder }: { game: string; conceder: Seat | undefined }): ReactNode {
  const sitting = useSeated();
  const { table, concede } = sitting;
  const concession =
    concede && conceder !== undefined
      ? { outcome: outcomeOfConceding(sitting, conceder), confirm: concede }
      : undefined;
  return (
    <TableMenu game={game} concession={concession} leaveTo={table.leaveTo}>
      {table.menuItems}
      {isGameId(game) && !table.judging && <ReportButton game={game} witness={sitting.shown} />}
      {table.onSaveRecord && <Button onClick={table.onSaveRecord}>Save record</Button>}
    </TableMenu>
  );
}
