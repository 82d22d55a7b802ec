// What a side could still do across all the Missions, which no network works out from their leads alone.
import type { Board, Front } from '../heuristics/board.ts';
import { winnerSign } from '../heuristics/play-model.ts';
import type { Sketch } from '../heuristics/sketch.ts';

/** More than anyone spends in a round. */
const MOST_CHAKRA = 24;
const bought = new Float64Array(MOST_CHAKRA + 1);

/** What each held card costs at least, counting an Upgrade's saving and the Power that it covers. */
export interface Offer {
  card: Sketch;
  price: number;
  power: number;
}

export function offersOf({ state, side, held }: Board): Offer[] {
  return held.map((card) => {
    const offer = {
      card,
      price: card.cost,
      power: Math.abs(card.power) + card.main.tokens + (card.main.strike ? 2 : 0),
    };
    for (const host of state.characters) {
      if (host.name !== card.name || host.controller !== side || host.hidden || host.cost >= card.cost) continue;
      if (card.cost - host.cost >= offer.price) continue;
      offer.price = card.cost - host.cost;
      offer.power = Math.max(0, card.power - host.printedPower) + card.main.tokens + card.upgrade.tokens;
      if (card.main.strike || card.upgrade.strike) offer.power += 2;
    }
    return offer;
  });
}

/** The most Power that this Chakra buys, without one copy of the card that has been used. */
export function powerFor(offers: Offer[], chakra: number, used?: Sketch): number {
  const budget = Math.min(MOST_CHAKRA, chakra);
  if (budget < 0) return 0;
  for (let left = 0; left <= budget; left++) bought[left] = 0;
  let skipped = false;
  for (const { card, price, power } of offers) {
    if (card === used && !skipped) skipped = true;
    else
      for (let left = budget; left >= price; left--)
        bought[left] = Math.max(bought[left] as number, (bought[left - price] as number) + power);
  }
  return bought[budget] as number;
}

/**
 * The most by which this much Power could move the lead in points: up for us (`sign` 1), or down for them (-1).
 * `rise` is first added to our total in the `changed` Mission.
 */
export function swingFor(fronts: Front[], sign: number, power: number, changed?: Front, rise = 0, from = 0): number {
  if (from === fronts.length || power <= 0) return 0;
  const front = fronts[from] as Front;
  const without = swingFor(fronts, sign, power, changed, rise, from + 1);
  const added = front === changed ? rise : 0;
  const lead = front.lead + added;
  const standing = sign * winnerSign(front.ours + added, front.theirs, lead);
  const needed = Math.max(1, Math.ceil(-sign * lead));
  if (standing > 0 || needed > power) return without;
  return Math.max(
    without,
    (1 - standing) * front.value + swingFor(fronts, sign, power - needed, changed, rise, from + 1),
  );
}
