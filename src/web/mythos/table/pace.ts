import type { CardId } from '../../../games/mythos/cards/card.ts';
import type { Prompt } from '../../../games/mythos/rules/choices.ts';
import type { MythosEvent } from '../../../games/mythos/rules/events.ts';
import type { Mythos } from '../../../games/mythos/types.ts';
import type { Beat, Status } from '../../../protocol/messages.ts';

const MILLISECONDS: Partial<Record<MythosEvent['type'], number>> = {
  began: 0,
  declined: 250,
  income: 300,
  drew: 450,
  roundEnded: 300,
  ended: 300,
  roundBegan: 1300,
  scored: 1500,
  shown: 1600,
};
const USUAL = 750;
/** A player knows their own move, but must read the opponent's card. */
const OWN_MOVE = 450;
const NEW_CARD = 1700;

/** The cards that an effect has just let this viewer see. */
export function cardsLookedAt({ event }: Beat<Mythos>): CardId[] {
  const isLook = event.type === 'lookedAt' || event.type === 'lookedAtHand' || event.type === 'lookedAtDeck';
  return isLook ? (event.secret?.cards ?? []) : [];
}

/** The question itself lays out the cards that were looked at. */
export function showsLookedAt(prompt: Prompt | undefined): boolean {
  return prompt !== undefined && 'zone' in prompt && prompt.zone === 'deckTop';
}

export function mythosPace(beat: Beat<Mythos>, ahead: Status<Mythos>): number | 'hold' {
  const { event, view } = beat;
  if (cardsLookedAt(beat).length > 0) {
    return event.type === 'lookedAtDeck' && showsLookedAt(ahead.decision?.prompt) ? 0 : 'hold';
  }
  if (event.type === 'played') {
    if (event.who.side === view.viewer) return OWN_MOVE;
    if (event.who.card) return NEW_CARD;
  }
  if ((event.type === 'passed' || event.type === 'mulligan') && event.side === view.viewer) return OWN_MOVE;
  return MILLISECONDS[event.type] ?? USUAL;
}
