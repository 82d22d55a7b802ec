import { type Box, cardIn } from '../cards/box.ts';
import type { CardId } from '../cards/card.ts';

/** Counts copies by design. */
export class Ledger {
  /** By each card's `index`. */
  readonly counts: number[];

  constructor(private readonly box: Box) {
    this.counts = Array<number>(box.cards.length).fill(0);
  }

  add(cards: readonly (CardId | null)[], copies: number): void {
    for (const id of cards) if (id !== null) (this.counts[cardIn(this.box, id).index] as number) += copies;
  }

  /** These cards less the copies counted, which are struck off. Of several copies, the last go. */
  takeFrom(cards: readonly CardId[]): CardId[] {
    const left = cards.slice();
    let first = cards.length;
    for (let place = cards.length - 1; place >= 0; place--) {
      const { id, index } = cardIn(this.box, cards[place] as CardId);
      if (this.counts[index] === 0) left[--first] = id;
      else (this.counts[index] as number)--;
    }
    return left.slice(first);
  }

  /** Returns whether every count is zero, and resets them. */
  settle(): boolean {
    const cancelled = this.counts.every((count) => count === 0);
    if (!cancelled) this.counts.fill(0);
    return cancelled;
  }
}
