import type { ReactNode } from 'react';
import type { Seat } from '../../../core/rules.ts';
import { isGameId } from '../../../games/registry.ts';
import { t } from '../../../words/messages.ts';
import { Button } from '../../ui/kit/button.tsx';
import { ReportButton } from '../report/report-button.tsx';
import { concessionWarning } from './concession-warning.ts';
import { useLiveTable } from './live-table.ts';
import { TableMenu } from './table-menu.tsx';

/** The menu of a game in play. Without a `conceder`, nobody can concede just now. */
export function GameMenu({ game, conceder }: { game: string; conceder: Seat | undefined }): ReactNode {
  const live = useLiveTable();
  const { table, concede } = live;
  const concession =
    concede && conceder !== undefined
      ? { warning: concessionWarning(live.shown, conceder, table.localSeats.length > 1), confirm: concede }
      : undefined;
  // A record holds every hand, and the order of every deck.
  const maySave = table.localSeats.length < 2 || live.shown.status.result !== undefined;
  return (
    <TableMenu game={game} concession={concession} leaveTo={table.leaveTo}>
      {table.menuItems}
      {isGameId(game) && !table.judging && <ReportButton game={game} witness={live.shown} />}
      {table.onSaveRecord && maySave && <Button onClick={table.onSaveRecord}>{t('Save record')}</Button>}
    </TableMenu>
  );
}
