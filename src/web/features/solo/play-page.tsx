import { type ReactNode, useEffect } from 'react';
import { type LoaderFunctionArgs, redirect, useLoaderData, useNavigate } from 'react-router';
import { present } from '../../../core/assert.ts';
import type { Game } from '../../../core/game.ts';
import type { GameTypes, Seat } from '../../../core/rules.ts';
import { findGame } from '../../../games/registry.ts';
import { Host } from '../../../host/host.ts';
import { t } from '../../../words/messages.ts';
import { useAction } from '../../platform/api/use-action.ts';
import { runBot } from '../../play/bots/run-bot.ts';
import type { GameScreens } from '../../play/client/game-screens.ts';
import { clientOf, loadScreens } from '../../play/client/registry.ts';
import { useHint } from '../../play/hint/use-hint.tsx';
import { captionOf, continueMatch, startRematch } from '../../play/saved/new-game.ts';
import { saveRecordFile } from '../../play/saved/record-download.ts';
import { recordStore, recordToResume, watchEntries } from '../../play/saved/stored-games.ts';
import type { TableProps } from '../../play/table/table-props.ts';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { clockReading, keepClockReading } from './clock-readings.ts';

interface Play extends Pick<TableProps<GameTypes>, 'connect' | 'localSeats'> {
  id: string;
  game: Game;
  host: Host<GameTypes>;
  screens: GameScreens;
  /** The address of the Sealed or Draft that this game is part of. */
  run?: string;
}

export async function loadPlay({ params }: LoaderFunctionArgs): Promise<Play> {
  const id = present(params.id, 'game id');
  const record = await recordToResume(id);
  const localSeats = record.seats.flatMap(({ bot }, seat): Seat[] => (bot === undefined ? [seat] : []));
  if (localSeats.length === 0) throw redirect(`/replay/${id}`);
  const game = present(await findGame(record.game), record.game);
  const screens = await loadScreens(record.game);
  const store = recordStore(id, await captionOf(record));
  const host = await Host.open(game, record, { store, runBot, resumeAt: clockReading(id) });
  const runs = await clientOf(game.id).loadRuns?.();
  const run = await runs?.pathOf(id);
  return { id, game, host, screens, run, localSeats, connect: (viewer) => host.connect(viewer) };
}

function Playing({ id, game, host, screens, run, connect, localSeats }: Play): ReactNode {
  const hint = useHint(game.id, screens);
  const navigate = useNavigate();
  const goOn = useAction(async ({ deal, replace }: { deal(): Promise<string>; replace: boolean }) =>
    navigate(await deal(), { replace }),
  );
  useEffect(() => keepClockReading(id, host), [id, host]);
  useEffect(() => {
    const stop = watchEntries(id, (count) => {
      if (count > host.record.entries.length) void host.catchUp().then(() => host.work());
    });
    return () => {
      stop();
      host.close();
    };
  }, [id, host]);
  const goTo = (deal: () => Promise<string>, replace: boolean): void => {
    void goOn.run({ deal, replace });
  };
  return (
    <>
      <screens.Table
        connect={connect}
        localSeats={localSeats}
        takeBacks={host.hostState.terms.takeBacks}
        hintButton={hint.button}
        guide={hint.guide}
        leaveTo={run}
        onSaveRecord={() => saveRecordFile(id, host.record)}
        onReplay={() => navigate(`/replay/${id}`)}
        onReview={() => navigate(`/review/${id}`)}
        onNextGame={() => goTo(() => continueMatch(game, id, host.record), true)}
        // A rematch would not count in a run.
        onRematch={run ? undefined : () => goTo(() => startRematch(game, id, host.record), false)}
      />
      <Dialog title={t('The next game could not start')} open={goOn.failure !== undefined} onOpenChange={goOn.reset}>
        {goOn.failure}
      </Dialog>
    </>
  );
}

export function PlayPage(): ReactNode {
  const play = useLoaderData<Play>();
  return <Playing key={play.id} {...play} />;
}
