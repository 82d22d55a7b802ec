// The drafting bot. It takes the card that would add most to the deck that it expects to end with.
import { present } from '../../../core/assert.ts';
import type { Bot } from '../../../core/game.ts';
import { type CardId, setOf } from '../cards/card.ts';
import { BUILT_IN_LEGALITY } from '../decks/legality.ts';
import { idsOf, sheetOf } from './booster.ts';
import { type Draft, PICKS } from './draft-state.ts';
import { bestCards, worthIn } from './worth.ts';

const atLarge = new Map<CardId, number>();

/** Among the set's Commons and Uncommons, which will fill most of the places still open in a deck. */
function worthAtLarge(id: CardId): number {
  const worth = atLarge.get(id) ?? worthIn(id, idsOf([...sheetOf(setOf(id), 'C'), ...sheetOf(setOf(id), 'UC')]));
  atLarge.set(id, worth);
  return worth;
}

export const drafter: Bot<Draft> = {
  choose({ decision: { options }, view }) {
    const picks = idsOf(present(view().own, 'picks').picks);
    const settled = picks.length / PICKS;
    const core = bestCards(picks, Math.round(settled * BUILT_IN_LEGALITY.formats.draft.cards));
    const worths = options.map(({ id }) => settled * worthIn(id, core) + (1 - settled) * worthAtLarge(id));
    return present(options[worths.indexOf(Math.max(...worths))], 'pick');
  },
};
