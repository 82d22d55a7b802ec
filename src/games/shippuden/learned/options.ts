// Which options sage weighs.
import type { Decision, Seat } from '../../../core/rules.ts';
import { boxOf, cardOf } from '../cards/box.ts';
import { type Rating, ratingsOf, TIMING } from '../heuristics/worth.ts';
import { ACCEPT, type Choice, isAlike } from '../rules/choices.ts';
import { emptyPoints, pointFor } from '../rules/counts.ts';
import { playerAt, type State } from '../rules/state.ts';
import type { Shippuden } from '../types.ts';

/** Leaves out what could do no better than another option. */
export function considered(world: State, seat: Seat, { prompt, options }: Decision<Shippuden>): Choice[] {
  // Free text is for people to read.
  if (prompt.kind === 'manual') return [ACCEPT];
  const distinct = options.filter((option, index) => options.findIndex((each) => isAlike(each, option)) === index);
  if (prompt.kind !== 'turn') return distinct;
  const { byId } = ratingsOf(boxOf(world));
  const hand = playerAt(world, seat).hand.map((id) => byId[id] as Rating);
  const couldBorrow = hand.some(({ borrow }) => borrow);
  const hasPlain = hand.some(({ card }) => card.plain);
  // Buying early pays only if a card still to be played can recover the purchase, or shuffle it in.
  const isSimple = hand.every(
    ({ timing, card }) => timing === TIMING.never || (card.plain && card.usables.length === 0),
  );
  return distinct.filter((option) => {
    if (option.kind === 'endTurn') return !hasPlain;
    if (option.kind !== 'play') return option.kind === 'playPlain' || !(hasPlain && isSimple);
    const card = cardOf(world, option.card);
    const isIdle = !option.point && hand.some((each) => each.card === card && each.timing === TIMING.never);
    // Leaving a Chakra Point empty, or splitting up the plain cards, pays only if something could borrow into it.
    return !isIdle && (couldBorrow || !(card.plain || (!option.point && pointFor(card, emptyPoints(world)))));
  });
}
