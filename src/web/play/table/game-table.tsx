import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { GameTypes, Seat } from '../../../core/rules.ts';
import { t } from '../../../words/messages.ts';
import { coached, ImaginedPrompt } from './coaching.tsx';
import { Cover } from './cover.tsx';
import { EndScreen } from './end-screen.tsx';
import { GameMenu } from './game-menu.tsx';
import { useDueGuide } from './guide.ts';
import { LiveTableContext } from './live-table.ts';
import { Notices } from './notices.tsx';
import { GamePrompt, HurryButton } from './prompt-line.tsx';
import { Remarks } from './remarks.tsx';
import { type Scene, SceneContext } from './scene.ts';
import { sharedConnection } from './shared-connection.ts';
import type { TableDefinition } from './table-definition.ts';
import type { TableProps } from './table-props.ts';
import { useCompact } from './use-compact.ts';
import { type LiveTable, useConnectedTable } from './use-connected-table.ts';
import { useKeyboard } from './use-keyboard.ts';
import type { LivePlayback } from './use-playback.ts';

interface GameProps<G extends GameTypes, Own extends Scene<G>, Phrase> {
  game: TableDefinition<G, Own, Phrase>;
}

/** Whether the prompt line should say who is awaited, and not what has just happened. */
function isWaiting<G extends GameTypes>(
  { beats, seats, status, remark }: LivePlayback<G>,
  hasInstantBots = false,
): boolean {
  const isPerson = (seat: Seat): boolean =>
    seats[seat]?.bot === undefined && !status.standIns.some((standIn) => standIn.seat === seat);
  if (beats.length > 0) return false;
  return remark?.type === 'fault' || (!status.decision && (!hasInstantBots || status.waitingOn.some(isPerson)));
}

function Prompt<G extends GameTypes, Own extends Scene<G>, Phrase>({
  game: { Words, Answers, lines, hasInstantBots },
  live,
  scene,
}: GameProps<G, Own, Phrase> & { live: LiveTable<G>; scene: Own }): ReactNode {
  const { shown, awaited } = live;
  const { question, event, names } = scene;
  if (question) {
    return (
      <GamePrompt mood="yours" actions={<Answers question={question} />}>
        <Words phrase={lines.question(question, scene, live)} explained />
      </GamePrompt>
    );
  }
  if (awaited !== undefined)
    return (
      <GamePrompt mood="waiting">{t('Pass the device to {player}.', { player: names[awaited] ?? '' })}</GamePrompt>
    );
  const latest = isWaiting(shown, hasInstantBots) ? undefined : lines.latest(scene);
  const hurry = event !== undefined && !shown.held && <HurryButton onHurry={shown.skip} />;
  return (
    <GamePrompt mood={latest ? 'telling' : 'waiting'} actions={hurry}>
      <Words phrase={latest ?? lines.waiting(scene)} />
    </GamePrompt>
  );
}

function Playing<G extends GameTypes, Own extends Scene<G>, Phrase>({
  game,
  live,
}: GameProps<G, Own, Phrase> & { live: LiveTable<G> }): ReactNode {
  const { Screen, ScoreSheet, lines } = game;
  const { table, shown, voice, facing, covered } = live;
  const { seats, log, beats, status, view, held, remark } = shown;
  const [beat] = beats;
  const outcome = beat ? undefined : status.outcome;
  const names = seats.map(({ name }) => name);
  const compact = useCompact();
  const { question, toast } = game.useAnswering(live);
  const common = { view, near: facing, names, voice, log, event: beat?.event, question, outcome, compact };
  const guide = useDueGuide();
  const imagined = guide?.imagined;
  const scene = game.useScene(coached(common, guide, game), live);

  const beatStep = held ? beats.length : beat !== undefined;
  const step = JSON.stringify([shown.question, covered, beatStep, question?.staged, question?.unconfirmed]);
  useKeyboard(beat && !held && !question ? undefined : step, () => scene.question?.cancel?.());

  const hasOpenHands = game.hasOpenHands?.(view);
  // With open hands nobody holds the device, so a concession is that of whoever is being asked.
  const conceder = hasOpenHands && table.localSeats.length > 1 ? question && status.waitingOn[0] : facing;
  return (
    <SceneContext value={scene}>
      <Screen
        notices={<Notices notes={lines.notices?.(scene)} />}
        menu={<GameMenu game={game.id} conceder={conceder} />}
        prompt={
          imagined ? (
            <ImaginedPrompt game={game} scene={scene} imagined={imagined} />
          ) : (
            <Prompt game={game} live={live} scene={scene} />
          )
        }
        cover={covered && !hasOpenHands && <Cover>{lines.cover?.(scene)}</Cover>}
        overBoard={remark ? <Remarks remark={remark} explain={(reason) => lines.refusal(reason, scene)} /> : toast}
        overTable={
          outcome && (
            <EndScreen outcome={outcome}>
              <ScoreSheet outcome={outcome} />
            </EndScreen>
          )
        }
      />
    </SceneContext>
  );
}

function Connected<G extends GameTypes, Own extends Scene<G>, Phrase>({
  game,
  table,
  sharesOneView,
}: GameProps<G, Own, Phrase> & { table: TableProps<G>; sharesOneView: boolean }): ReactNode {
  const { connect, localSeats } = table;
  const pace = useMemo(() => game.pace(localSeats), [game, localSeats]);
  const asOneSeat = useMemo(
    () => ({
      connect: () => sharedConnection(new Map(localSeats.map((seat) => [seat, connect(seat)]))),
      localSeats: localSeats.slice(0, 1),
    }),
    [connect, localSeats],
  );
  const live = useConnectedTable(table, pace, sharesOneView ? asOneSeat : table);
  return <LiveTableContext value={live}>{live && <Playing game={game} live={live} />}</LiveTableContext>;
}

/** A game in play. */
export function GameTable<G extends GameTypes, Own extends Scene<G>, Phrase>({
  game,
  ...table
}: GameProps<G, Own, Phrase> & TableProps<G>): ReactNode {
  const { connect, localSeats, judging } = table;
  const { hasOpenHands } = game;
  // Whether several people share one view depends on the game's options, which only the host can tell.
  const mayShare = hasOpenHands && localSeats.length > 1 && !judging;
  const [sharesOneView, setSharesOneView] = useState(mayShare ? undefined : false);
  useEffect(() => {
    if (sharesOneView !== undefined || !hasOpenHands) return;
    return connect('spectator').subscribe((message) => {
      if (message.type === 'sync') setSharesOneView(hasOpenHands(message.status.view));
    });
  }, [connect, hasOpenHands, sharesOneView]);
  return sharesOneView !== undefined && <Connected game={game} table={table} sharesOneView={sharesOneView} />;
}
