import type { CardId } from './cards/card.ts';
import type { Position } from './positions/position.ts';
import type { Choice, Prompt, Reason } from './rules/choices.ts';
import type { MythosEvent } from './rules/events.ts';
import type { State } from './rules/state.ts';
import type { Setup } from './rules/terms.ts';
import type { Figures, View } from './rules/view-types.ts';

/** What an unseen card or Mission might be. Repeating an id makes it likelier. */
export interface Guess {
  cards: readonly CardId[];
  missions: readonly CardId[];
}

export interface Mythos {
  setup: Setup;
  state: State;
  prompt: Prompt;
  choice: Choice;
  reason: Reason;
  event: MythosEvent;
  position: Position;
  figures: Figures;
  view: View;
  guess: Guess;
}
