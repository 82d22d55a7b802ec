import type { CardId } from '../../../../games/mythos/cards/card.ts';
import type { MythosEvent, Prompt, Side } from '../../../../games/mythos/public/types.ts';
import type { Mythos } from '../../../../games/mythos/types.ts';
import type { Beat, Status } from '../../../../protocol/messages.ts';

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
  showedCards: 1600,
  declared: 1100,
  timeCalled: 1600,
  outOfTime: 1600,
  shuffled: 500,
  searched: 500,
};
const USUAL = 750;
/** A player knows their own move, but must read the opponent's card. */
const OWN_MOVE = 450;
const NEW_CARD = 1700;

/** The cards that an effect has just let this viewer see. */
export function cardsLookedAt(event: MythosEvent): CardId[] {
  // One shown card can be read in passing.
  if (event.type === 'showedCards') return event.cards.length > 1 ? event.cards : [];
  const isLook = event.type === 'lookedAt' || event.type === 'lookedAtHand' || event.type === 'lookedAtDeck';
  return isLook ? (event.secret?.cards ?? []) : [];
}

/** The card that an event puts before both players. */
export function cardIntroducedBy(event: MythosEvent): CardId | undefined {
  switch (event.type) {
    case 'played':
      return event.who.card;
    case 'playedAttachment':
      return event.attachment.card;
    case 'roundBegan':
    case 'shown':
      return event.card;
    case 'showedCards':
      return event.cards.at(-1);
    case 'tookIntoHand':
      return event.from === 'deck' ? event.cards.at(-1) : undefined;
    default:
      return undefined;
  }
}

/** The player who caused an event, and so needs no time to read it. */
export function actorOf(event: MythosEvent): Side | undefined {
  switch (event.type) {
    case 'played':
      return event.who.side;
    case 'playedAttachment':
      return event.attachment.side;
    case 'showedCards':
    case 'discarded':
      return event.from === 'hand' ? event.side : undefined;
    case 'passed':
    case 'mulligan':
    case 'declared':
      return event.side;
    default:
      return undefined;
  }
}

/** The question itself lays out the cards that were looked at. */
export function showsLookedAt(prompt: Prompt | undefined): boolean {
  return prompt !== undefined && ('zone' in prompt ? prompt.zone === 'deckTop' : prompt.kind === 'topToBottom');
}

export function mythosPace(beat: Beat<Mythos>, ahead: Status<Mythos>): number | 'hold' {
  const { event, view } = beat;
  if (cardsLookedAt(event).length > 0) {
    return event.type === 'lookedAtDeck' && showsLookedAt(ahead.decision?.prompt) ? 0 : 'hold';
  }
  const usual = MILLISECONDS[event.type] ?? (cardIntroducedBy(event) ? NEW_CARD : USUAL);
  return actorOf(event) === view.viewer ? Math.min(usual, OWN_MOVE) : usual;
}
