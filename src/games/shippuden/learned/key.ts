// A number for all that `writePosition` reads. Most playouts of a turn close in the same few positions.
import { type Lookup, lookupOf } from '../../../core/lookup.ts';
import { fastRandom } from '../../../core/random.ts';
import { boxOf, perBox } from '../cards/box.ts';
import { type CardId, STACK_CARDS } from '../cards/card.ts';
import type { Player, State } from '../rules/state.ts';

const random = fastRandom('keys');
/** Drawn afresh for each box, since a pack can give an id another card. */
const keysOf = perBox((box) => lookupOf(box.cards.map(({ id }) => [id, random.below(2 ** 32) | 0])));

class Key {
  private high = 0;
  private low = 0;

  constructor(private readonly keys: Lookup<number>) {}

  add(amount: number): void {
    this.high = Math.imul(this.high ^ (this.high >>> 15) ^ amount, 0x2c1b3c6d);
    this.low = Math.imul((this.low ^ (this.low >>> 13)) + amount, 0x297a2d39);
  }

  keyOf(id: CardId | null): number {
    return id === null ? 0 : (this.keys[id] as number);
  }

  /** The same in any order. */
  sumOf(cards: readonly (CardId | null)[]): number {
    let sum = 0;
    for (let index = 0; index < cards.length; index++) sum = (sum + this.keyOf(cards[index] as CardId | null)) | 0;
    return sum;
  }

  get value(): number {
    return (this.high >>> 0) * 2 ** 21 + (this.low >>> 11);
  }
}

export function keyOf(state: State): number {
  const { players, turn } = state;
  const key = new Key(keysOf(boxOf(state)));
  for (let seat = 0; seat < players.length; seat++) {
    const { character, partner, owned, locations, deck, hand, shown, knownTop, faceDown } = players[seat] as Player;
    const isEnding = seat === turn.seat;
    key.add(key.keyOf(character));
    key.add(key.keyOf(partner));
    key.add(key.sumOf(owned));
    key.add(key.sumOf(locations));
    key.add(key.sumOf(deck) + (isEnding ? 0 : key.sumOf(hand)));
    if (isEnding) for (const id of knownTop) key.add(key.keyOf(id));
    else key.add(key.sumOf(shown));
    key.add(isEnding ? -1 : 2 * hand.length + Number(faceDown === 'turnEnd'));
  }
  for (const { card } of turn.played) if (card === STACK_CARDS.handSign) key.add(1);
  // In order, since the order of a sum changes its last digits.
  for (const id of state.lineUp) key.add(key.keyOf(id));
  key.add(key.keyOf(state.archenemy));
  key.add(state.faceDownArchenemies.length);
  key.add(state.mainDeck.length);
  key.add(state.level);
  key.add(state.stacks.weakness);
  return key.value;
}
