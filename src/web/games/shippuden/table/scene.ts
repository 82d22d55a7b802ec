import { createContext, use } from 'react';
import { present } from '../../../../core/assert.ts';
import type { Decision, Seat } from '../../../../core/rules.ts';
import type { Card } from '../../../../games/shippuden/cards/box.ts';
import type { CardId } from '../../../../games/shippuden/cards/card.ts';
import type { Choice, Reason, ShippudenEvent, View } from '../../../../games/shippuden/public/types.ts';
import type { Shippuden } from '../../../../games/shippuden/types.ts';
import type { Line, Teller } from '../../../../games/shippuden/wording/log.ts';

/** The question before the player, and the ways to answer it. */
export interface Controls extends Decision<Shippuden> {
  choose(choice: Choice): void;
  /** The next card played stays out of the Chakra Points. */
  outside: boolean;
  /** End turn was pressed with something left to do. */
  confirming: boolean;
  setMode(mode: 'outside' | 'confirming' | undefined): void;
  /** With open hands, one question for all the people whom an attack has yet to reach. */
  anyone?: { defenses: { seat: Seat; card: CardId }[]; answer(defense?: { seat: Seat; card: CardId }): void };
}

/** Something to do with a card. A refused one is kept, so that trying it says why. */
export interface Act {
  choice: Choice;
  refusal?: Reason;
}

export interface Held {
  card: Card;
  acts: Act[];
  from: 'hand' | 'market';
}

export interface Scene {
  view: View;
  /** Whose hand and piles are at the bottom of the screen. */
  near: Seat;
  names: string[];
  teller: Teller;
  lines: Line[];
  /** What is being played out, if anything. */
  event?: ShippudenEvent;
  /** Absent unless someone at this screen must decide now. */
  controls?: Controls;
}

interface Staging extends Scene {
  /** Tiles are too small for their text, so a press opens a card before anything is paid for it. */
  compact: boolean;
  /** The card being dragged. */
  held?: Held;
  hold(held: Held): void;
}

export const SceneContext = createContext<Staging | undefined>(undefined);

export function useScene(): Staging {
  return present(use(SceneContext), 'scene');
}
