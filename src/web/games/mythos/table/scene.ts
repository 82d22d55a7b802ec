import type { CardId } from '../../../../games/mythos/cards/card.ts';
import type { CharacterId, Side } from '../../../../games/mythos/public/types.ts';
import type { Mythos } from '../../../../games/mythos/types.ts';
import { type Scene as TableScene, useTableScene } from '../../../play/table/scene.ts';
import type { Question as TableQuestion, QuestionState as TableState } from '../../../play/table/use-question.ts';

/** A card that the player has picked up. */
export type Staged = { card: CardId } & (
  | { from: 'hand'; index: number }
  | { from: 'tray' }
  | { from: 'board'; character: CharacterId }
);

export type QuestionState = TableState<Mythos, Staged>;
export type Question = TableQuestion<Mythos, Staged>;

export interface Scene extends TableScene<Mythos, Question> {
  near: Side;
  /** Skips ahead. Present while the viewer's next question waits behind an animation. */
  hurry?(): void;
}

export const useScene = useTableScene<Scene>;
