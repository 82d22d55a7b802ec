// A frame is an effect or phase that is half resolved. Its fields hold only public facts, so a view can carry it whole.
// Nested values are replaced, never changed, so a shallow copy is a clone.
import type { Seat } from '../../../core/rules.ts';
import type { CardId } from '../cards/card.ts';
import type { AttackKind, Choice, Prompt } from '../rules/choices.ts';
import type { Step } from './vocabulary.ts';

export interface EffectFrame {
  kind: 'effect';
  card: CardId;
  /** The player to whom the steps apply. */
  seat: Seat;
  steps: readonly Step[];
  step: number;
  /** How many cards the current step has yet to take. Null until it begins. */
  left: number | null;
  /** The step asked for more cards than there could be, so its "if you do" fails. */
  short: boolean;
}

export interface AttackFrame {
  kind: 'attack';
  card: CardId;
  attack: AttackKind;
  attacker: Seat | null;
  /** What happens to each player who does not defend. For a Positive Attack, the attacker's benefit. */
  steps: readonly Step[];
  asking: readonly Seat[];
  undefended: readonly Seat[];
}

/** The end of a turn (S5). */
export interface EndFrame {
  kind: 'end';
  /** Cards whose end-of-turn effects have yet to resolve. Null once the table has been tidied. */
  pending: readonly CardId[] | null;
}

export type Frame = EffectFrame | AttackFrame | EndFrame;

export interface Question {
  decider: Seat;
  prompt: Prompt;
  options: Choice[];
  /** The options depend on cards that others cannot see, so it is asked even with one answer. */
  secret: boolean;
}

export function pushEffect(
  state: { frames: Frame[] },
  card: CardId,
  seat: Seat,
  steps: readonly Step[] | undefined,
): void {
  if (steps && steps.length > 0)
    state.frames.push({ kind: 'effect', card, seat, steps, step: 0, left: null, short: false });
}
