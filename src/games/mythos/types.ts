import type { Position } from './positions/position.ts';
import type { Setup } from './rules/basics.ts';
import type { Choice, Prompt, Reason } from './rules/choices.ts';
import type { MythosEvent } from './rules/events.ts';
import type { Guess } from './rules/sample.ts';
import type { State } from './rules/state.ts';
import type { Figures, View } from './rules/view-types.ts';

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
