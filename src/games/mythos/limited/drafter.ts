// The drafting bot. It takes the card that would add most to the deck that it expects to end with.
import { present } from '../../../core/assert.ts';
import type { Bot } from '../../../core/game.ts';
import { type CardId, setOf } from '../cards/card.ts';
import { CARDS } from '../cards/catalogue.ts';
import { BUILT_IN_LEGALITY } from '../decks/legality.ts';
import { idsOf } from './booster.ts';
import { type Draft, PICKS } from './draft-state.ts';
import { bestCards, worthIn } from './worth.ts';

/** What the places still open in a deck will mostly be filled from. */
function likelyCards(set: number): CardId[] {
  return CARDS.filter(
    (card) =>
      setOf(card.id) === set && card.type !== 'mission' && card.printings.some((code) => code === 'C' || code === 'UC'),
  ).map(({ id }) => id);
}

export const drafter: Bot<Draft> = {
  choose({ decision: { options }, view }) {
    const { set, own } = view();
    const picks = idsOf(present(own, 'picks').picks);
    const settled = picks.length / PICKS;
    const core = bestCards(picks, Math.round(settled * BUILT_IN_LEGALITY.formats.draft.cards));
    const toCome = likelyCards(set);
    const worths = options.map(({ id }) => settled * worthIn(id, core) + (1 - settled) * worthIn(id, toCome));
    return present(options[worths.indexOf(Math.max(...worths))], 'pick');
  },
};
