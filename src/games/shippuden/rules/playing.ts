// Every play of a card goes through here, from hand or borrowed.

import { type Card, cardOf, fits } from '../cards/box.ts';
import { firstPlaceIn, pointsAt, pointsOfType } from '../cards/points.ts';
import { launch } from '../effects/attacks.ts';
import { pushEffect } from '../effects/frames.ts';
import type { CardType, Filter, Step } from '../effects/vocabulary.ts';
import type { ChoiceOf } from './choices.ts';
import { emptyPoints, pointsOf, type Seen } from './counts.ts';
import type { Emit } from './events.ts';
import { plus } from './lists.ts';
import { playerAt, type State } from './state.ts';
import { addChakra, addPower } from './zones.ts';

export function playCard(state: State, card: Card, type: CardType | undefined, slot: number | null, emit: Emit): void {
  const { turn } = state;
  const { seat } = turn;
  const { id } = card;
  const point = type === undefined ? null : firstPlaceIn(emptyPoints(state) & pointsOfType(type));
  turn.played = plus(turn.played, { card: id, point, slot, stopped: false });
  if (card.type === 'Location' && slot === null) {
    const player = playerAt(state, seat);
    player.locations = plus(player.locations, id);
  }
  emit?.({ type: 'played', seat, card: id, point: type, borrowed: slot !== null });
  // S8.3: the point's Chakra comes before the card's text.
  if (point !== null) addChakra(state, seat, 1, emit);
  if (card.positiveAttack) launch(state, id, 'positive', card.play, emit);
  else if (card.plain) {
    // Needs no frame, so that several can be played in one action.
    for (let index = 0; index < card.play.length; index++) {
      const step = card.play[index] as Step;
      if (step.do === 'power') addPower(state, seat, step.amount as number, emit, id);
    }
  } else pushEffect(state, id, seat, card.play);
}

/** S14.5, S14.6. */
export function borrowOptions(table: Seen, filter: Filter | undefined): ChoiceOf<'borrow'>[] {
  const empty = emptyPoints(table);
  const options: ChoiceOf<'borrow'>[] = [];
  if (empty === 0) return options;
  const points = pointsOf(table, playerAt(table, table.turn.seat));
  table.lineUp.forEach((id, slot) => {
    const card = id === null ? undefined : cardOf(table, id);
    if (!card || !fits(card, filter)) return;
    let open = table.options.anyPoint ? empty : empty & card.fills;
    for (let place = 0; open !== 0; place++) {
      if ((open & pointsAt(place)) === 0) continue;
      const point = points[place] as CardType;
      options.push({ kind: 'borrow', card: card.id, slot, point });
      open &= ~pointsOfType(point);
    }
  });
  return options;
}
