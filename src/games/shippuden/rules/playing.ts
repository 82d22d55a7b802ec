// Every play of a card goes through here, from hand or borrowed.
import { type Card, cardOf, fits } from '../cards/box.ts';
import { launch } from '../effects/attacks.ts';
import { pushEffect } from '../effects/frames.ts';
import type { CardType, Filter } from '../effects/vocabulary.ts';
import type { ChoiceOf } from './choices.ts';
import { emptyPoints, type Seen } from './counts.ts';
import type { Emit } from './events.ts';
import { playerAt, type State } from './state.ts';
import { addToPool } from './zones.ts';

export function playCard(state: State, card: Card, type: CardType | undefined, slot: number | null, emit: Emit): void {
  const { turn } = state;
  const { seat } = turn;
  const { id } = card;
  const point = type === undefined ? null : emptyPoints(state).indexOf(type);
  turn.played = [...turn.played, { card: id, point, slot, stopped: false }];
  if (card.type === 'Location' && slot === null) {
    const player = playerAt(state, seat);
    player.locations = [...player.locations, id];
  }
  emit?.({ type: 'played', seat, card: id, point: type, borrowed: slot !== null });
  // S8.3: the point's Chakra comes before the card's text.
  if (point !== null) addToPool(state, seat, 'chakra', 1, emit);
  if (card.positiveAttack) launch(state, id, 'positive', card.play, emit);
  else if (card.plain) {
    // Needs no frame, so that several can be played in one action.
    for (const step of card.play)
      if (step.do === 'power') addToPool(state, seat, 'power', Number(step.amount), emit, id);
  } else pushEffect(state, id, seat, card.play);
}

/** S14.5, S14.6. */
export function borrowOptions(table: Seen, filter: Filter | undefined): ChoiceOf<'borrow'>[] {
  const points = emptyPoints(table);
  const options: ChoiceOf<'borrow'>[] = [];
  table.lineUp.forEach((id, slot) => {
    const card = id === null ? undefined : cardOf(table, id);
    if (!card || !fits(card, filter)) return;
    points.forEach((point, index) => {
      if (point !== null && (table.options.anyPoint || point === card.type) && points.indexOf(point) === index)
        options.push({ kind: 'borrow', card: card.id, slot, point });
    });
  });
  return options;
}
