import type { Position } from './positions/position.ts';
import type { Choice, Prompt, Reason } from './rules/choices.ts';
import type { ShippudenEvent } from './rules/events.ts';
import type { Setup } from './rules/setup-options.ts';
import type { State } from './rules/state.ts';
import type { Figures, View } from './rules/view.ts';

export interface Shippuden {
  setup: Setup;
  state: State;
  prompt: Prompt;
  choice: Choice;
  reason: Reason;
  event: ShippudenEvent;
  position: Position;
  figures: Figures;
  view: View;
  /** The box is known to all, so there is nothing to guess. */
  guess: null;
}
