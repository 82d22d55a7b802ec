// A state that fits a view, in which the cards that came to light later lie where they must have been.
import { USUAL_SEED } from '../../../core/fields.ts';
import { fastRandom } from '../../../core/random.ts';
import type { CardId } from '../cards/card.ts';
import { opponentOf, type Side } from '../rules/basics.ts';
import type { MythosEvent, Who } from '../rules/events.ts';
import { ANY_CARD, sample } from '../rules/sample.ts';
import type { State } from '../rules/state.ts';
import type { CardView, View } from '../rules/view-types.ts';

/** Follows the view's own cards from zone to zone, and names each one that an event shows. */
class Tracker {
  readonly #hands: CardView[][];
  readonly #unplaced: CardId[][];
  readonly #decks: CardView[][];
  readonly #hidden: (Omit<Who, 'card'> & { top: CardView | undefined })[];

  constructor({ players, characters }: View) {
    this.#hands = players.map(({ hand }) => [...hand]);
    this.#unplaced = players.map(({ unplaced }) => unplaced);
    this.#decks = players.map(({ deck }) => [...deck]);
    this.#hidden = characters.map(({ id, controller, mission, stack }) => ({
      id,
      side: controller,
      mission,
      top: stack.at(-1),
    }));
  }

  follow(event: MythosEvent): void {
    const secret = event.secret?.cards ?? [];
    switch (event.type) {
      case 'drew':
        for (let index = 0; index < event.amount; index++) {
          const drawn = this.#take(event.side, 'deck', secret[index]);
          if (drawn) this.#hands[event.side]?.push(drawn);
        }
        break;
      case 'played':
        if (event.from === 'hidden') this.#turnUp(event.who, event.who.card, event.onto !== undefined);
        else this.#place(event.who, event.who.side, event.from, event.who.card ?? secret[0]);
        break;
      case 'playedAttachment':
        if (event.from === 'hidden') this.#turnUp(event.attachment, event.attachment.card, true);
        else this.#take(event.attachment.side, event.from, event.attachment.card);
        break;
      case 'putHidden': {
        const owner = event.from === 'opponentDeck' ? opponentOf(event.who.side) : event.who.side;
        this.#place(event.who, owner, event.from === 'hand' ? 'hand' : 'deck', secret[0]);
        break;
      }
      case 'discarded':
        for (const card of event.cards) this.#take(event.side, event.from, card);
        break;
      case 'defeated':
      case 'shown':
        this.#turnUp(event.who, event.card, false);
        break;
      case 'lookedAt':
        this.#turnUp(event.who, secret[0], false);
        break;
    }
  }

  /** A card that has its place is not dealt a second time. */
  #name(place: CardView | undefined, card: CardId | undefined): void {
    if (place?.card !== null || card === undefined) return;
    place.card = card;
    const unplaced = this.#unplaced[place.owner] ?? [];
    if (unplaced.includes(card)) unplaced.splice(unplaced.indexOf(card), 1);
  }

  #take(side: Side, from: string, card: CardId | undefined): CardView | undefined {
    const hand = (from === 'hand' && this.#hands[side]) || [];
    const inHand = hand.find((one) => one.card === card) ?? hand.find((one) => one.card === null);
    if (inHand) hand.splice(hand.indexOf(inHand), 1);
    const taken = from === 'deck' ? this.#decks[side]?.pop() : inHand;
    this.#name(taken, card);
    return taken;
  }

  #place({ id, side, mission }: Who, owner: Side, from: string, card: CardId | undefined): void {
    this.#hidden.push({ id, side, mission, top: this.#take(owner, from, card) });
  }

  /** A card that is revealed onto a host goes by the host's id, or by a new one. */
  #turnUp({ id, side, mission }: Who, card: CardId | undefined, isOntoHost: boolean): void {
    const unseen = this.#hidden.filter(({ top }) => top?.card === null);
    const { top } =
      unseen.find((one) => (isOntoHost ? one.side === side && one.mission === mission : one.id === id)) ?? {};
    this.#name(top, card);
  }
}

export function imagine(view: View, later: MythosEvent[]): State {
  // Through JSON, since views share their unseen cards.
  const known: View = JSON.parse(JSON.stringify(view));
  const tracker = new Tracker(known);
  for (const event of later) tracker.follow(event);
  const state = sample(known, ANY_CARD, fastRandom('report'));
  for (const event of later) {
    if (event.type === 'roundBegan') state.missions = state.missions.with(event.round - 1, event.card);
  }
  state.seed = USUAL_SEED;
  return state;
}
