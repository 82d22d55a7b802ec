import type { ReactNode } from 'react';
import type { Outcome } from '../../../core/outcome.ts';
import type { GameTypes, Seat } from '../../../core/rules.ts';
import type { ShellParts } from './frame.tsx';
import type { Pace } from './playback.ts';
import type { Scene } from './scene.ts';
import type { LiveTable } from './use-connected-table.ts';

type QuestionOf<Own extends Scene> = NonNullable<Own['question']>;

/** All that a game supplies for its table and its replays. Its components read the scene from context. */
export interface TableDefinition<G extends GameTypes, Own extends Scene<G>, Phrase> {
  id: string;
  pace(localSeats: Seat[]): Pace<G>;
  /** Whether people at one screen have nothing to hide from each other. */
  hasOpenHands?(view: G['view']): boolean;
  /** The prompt line then skips "Waiting for" a bot, which would only flicker. */
  hasInstantBots?: boolean;

  /** `useQuestion` with the game's rules. `toast` tells of a question that was answered automatically. */
  useAnswering(live: LiveTable<G>): { question?: QuestionOf<Own>; toast?: ReactNode };
  /** A replay has no `live`. */
  useScene(common: Scene<G, QuestionOf<Own>>, live?: LiveTable<G>): Own;
  /** The parts of the table that a choice touches, by the `spot` that each gives to `useMarks`. */
  spotsOf(choice: G['choice'], prompt: G['prompt'], view: G['view']): string[];

  /** Puts the game's board and the shell's parts in a `TableFrame`. */
  Screen(parts: ShellParts): ReactNode;
  /** The prompt line's buttons. */
  Answers(props: { question: QuestionOf<Own> }): ReactNode;
  ScoreSheet(props: { outcome: Outcome }): ReactNode;
  Words(props: { phrase: Phrase; explained?: boolean }): ReactNode;

  lines: {
    question(question: QuestionOf<Own>, scene: Own, live: LiveTable<G>): Phrase;
    /** The last line of the log, if it has one. */
    latest(scene: Own): Phrase | undefined;
    waiting(scene: Own): Phrase;
    /** Sums up the events of one step of a replay. */
    replayStep(events: G['event'][], scene: Own): Phrase;
    refusal(reason: G['reason'], scene: Own): string;
    /** Each gets a row above the table. */
    notices?(scene: Own): string[];
    /** Follows "Hands are covered." */
    cover?(scene: Own): string;
  };
}
