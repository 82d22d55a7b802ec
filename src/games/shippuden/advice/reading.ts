import type { Trial } from '../../../core/advising.ts';
import { present } from '../../../core/assert.ts';
import type { ShippudenEvent } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import type { Shippuden } from '../types.ts';

/** A trial, with what most of its facts need. */
export interface Reading extends Trial<Shippuden> {
  /** To the end of the turn under way, though a line that ends the game goes further. */
  events: ShippudenEvent[];
  /** What the move itself set off. */
  direct: ShippudenEvent[];
  /** After the move itself. */
  next: View;
  /** After `events`. */
  end: View;
}

export function readingOf(trial: Trial<Shippuden>): Reading {
  const closing = trial.line.findIndex(({ events }) => events.at(-1)?.type === 'turnEnded');
  const steps = closing < 0 ? trial.line : trial.line.slice(0, closing + 1);
  const first = present(steps[0], 'step');
  const end = present(steps.at(-1), 'step').view;
  return { ...trial, events: steps.flatMap(({ events }) => events), direct: first.events, next: first.view, end };
}
