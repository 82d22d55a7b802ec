import { type ReactNode, useMemo } from 'react';
import type { Outcome } from '../../../core/outcome.ts';
import type { GameRecord, SeatHolder } from '../../../core/record.ts';
import type { GameTypes, Seat, Viewer } from '../../../core/rules.ts';
import { voiceOf } from '../../../core/voice.ts';
import { sayName } from '../../../text/placeholder-names.ts';
import { t } from '../../../words/messages.ts';
import { coached, ImaginedPrompt } from './coaching.tsx';
import styles from './parts.module.css';
import { PromptLine } from './prompt-line.tsx';
import { type Coaching, type Scene, SceneContext } from './scene.ts';
import { Sheet } from './sheet.tsx';
import type { TableDefinition } from './table-definition.ts';
import { useCompact } from './use-compact.ts';

export interface ReplayTableProps<G extends GameTypes> {
  record: GameRecord<G>;
  view: G['view'];
  viewer: Viewer;
  /** The reader's seat, if the record cannot tell. It is the near side of a view that is no player's. */
  own?: Seat;
  log: G['event'][];
  /** The end of the log, which led to this moment. */
  latest: G['event'][];
  /** At the game's last moment. */
  outcome?: Outcome;
  menu: ReactNode;
  /** A row above the table, while there is no `coaching`. */
  notice?: ReactNode;
  controls: ReactNode;
  coaching?: Coaching;
}

/** Or the first seat, if bots held them all. */
export function firstPerson(seats: SeatHolder[]): Seat {
  return Math.max(
    0,
    seats.findIndex(({ bot }) => bot === undefined),
  );
}

/** The table at one moment of a recorded game, as the view's viewer saw it. */
export function ReplayTable<G extends GameTypes, Own extends Scene<G>, Phrase>(
  props: ReplayTableProps<G> & { game: TableDefinition<G, Own, Phrase> },
): ReactNode {
  const { game, record, view, viewer, own, log, latest, outcome, menu, notice, controls, coaching } = props;
  const { Screen, ScoreSheet, Words, lines } = game;
  const seats = useMemo(() => record.seats.map((seat) => ({ ...seat, name: sayName(seat.name) })), [record]);
  const voice = useMemo(() => ({ ...voiceOf(seats), outcome }), [seats, outcome]);
  const names = seats.map(({ name }) => name);
  const near = typeof viewer === 'number' ? viewer : (own ?? firstPerson(seats));
  const scene = game.useScene(
    coached({ view, near, names, voice, log, outcome, compact: useCompact() }, coaching, game),
  );
  const prompt = coaching?.imagined ? (
    <ImaginedPrompt game={game} scene={scene} imagined={coaching.imagined} />
  ) : (
    <>
      <div className={coaching && styles.spare}>
        <PromptLine mood="telling">
          <Words phrase={lines.replayStep(latest, scene)} />
        </PromptLine>
      </div>
      {controls}
    </>
  );
  // Over the board alone, since the replay's controls must stay in reach.
  const score = outcome && (
    <Sheet title={t('Final score')}>
      <ScoreSheet outcome={outcome} />
    </Sheet>
  );
  const notices = (
    <div className={styles.notices} role="status" aria-atomic={false} aria-label={t('Notices')}>
      {coaching?.panel ?? notice}
    </div>
  );
  return (
    <SceneContext value={scene}>
      <Screen notices={notices} menu={menu} prompt={prompt} overBoard={score} />
    </SceneContext>
  );
}
