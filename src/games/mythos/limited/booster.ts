// E12.

import { z } from 'zod';
import { pick, type Random } from '../../../core/random.ts';
import { type Label, messages } from '../../../words/messages.ts';
import { type CardId, type Rarity, setOf } from '../cards/card.ts';
import { cardsOf, NEWEST } from '../cards/pinned.ts';

export const BOOSTER_SETS = [1, 2] as const;
export const boosterSetSchema = z.literal(BOOSTER_SETS);
export type BoosterSet = z.infer<typeof boosterSetSchema>;

export const SET_TITLES: Record<BoosterSet, string> = { 1: 'Konoha Shidō', 2: 'Shinobi Shiren' };

export const printingSchema = z.enum(['C', 'UC', 'R', 'RA', 'S', 'SV', 'L', 'SP', 'Shinobi', 'Mission']);
export type Printing = z.infer<typeof printingSchema>;

export const RARITY_NAMES: Record<Printing | Rarity, Label> = messages({
  C: 'Common // a rarity',
  UC: 'Uncommon // a rarity',
  R: 'Rare // a rarity',
  RA: 'Rare Art // a rarity',
  S: 'Secret // a rarity',
  SV: 'Secret Variant // a rarity',
  L: 'Legendary // a rarity',
  SP: 'Special // a rarity',
  Shinobi: 'Shinobi // a rarity',
  M: 'Mythos // a rarity',
  POP: 'POP // a rarity',
  CHIBI: 'Chibi // a rarity',
  Mission: 'Mission',
});

/** A card as it came out of a booster. Its printing never changes how it plays (E12.8). */
export interface Pull {
  id: CardId;
  rarity: Printing;
}

/** One booster in so many has this printing in its holographic slot (E12.2, E12.6, E12.7). */
const ONE_IN: Record<BoosterSet, [Printing, number][]> = {
  1: [
    ['RA', 7],
    ['S', 10],
    ['L', 800],
    ['SV', 4000],
  ],
  2: [
    ['RA', 7],
    ['S', 10],
    ['SP', 47],
    ['Shinobi', 701],
    ['L', 2350],
    ['SV', 2950],
  ],
};

/** Which of the odds are not the publisher's. */
export const ODDS_NOTES: Record<BoosterSet, Label> = messages({
  1: 'Its Secret and Legendary odds are published. The rest are the community’s figures, or our own.',
  2: 'Its odds are the community’s figures, not published ones.',
});

const ROLL = 2 ** 32;
const sheets = new Map<string, Pull[]>();

/** Every card of the set that has this printing (E12.8). */
export function sheetOf(set: number, rarity: Printing, pinned = NEWEST): readonly Pull[] {
  const key = `${pinned.revision} ${set} ${rarity}`;
  const sheet =
    sheets.get(key) ??
    cardsOf(pinned)
      .filter(
        (card) =>
          setOf(card.id) === set &&
          (card.type === 'mission' ? rarity === 'Mission' : card.printings.some((printing) => printing === rarity)),
      )
      .map(({ id }) => ({ id, rarity }));
  sheets.set(key, sheet);
  return sheet;
}

/** One roll decides among the special printings, so that each has exactly its stated odds. */
function holographicPrinting(set: BoosterSet, random: Random): Printing {
  let roll = random.below(ROLL);
  for (const [printing, boosters] of ONE_IN[set]) {
    roll -= ROLL / boosters;
    if (roll < 0) return printing;
  }
  return random.below(4 + 3) < 4 ? 'C' : 'UC'; // E12.5
}

/** Four Commons, three Uncommons, a Rare, a Mission and the holographic slot, in that order. */
export function openBooster(set: BoosterSet, random: Random, pinned = NEWEST): Pull[] {
  const different = (rarity: Printing, count: number): Pull[] => {
    const pulls = new Set<Pull>();
    while (pulls.size < count) pulls.add(pick(sheetOf(set, rarity, pinned), random));
    return [...pulls].map((pull) => ({ ...pull }));
  };
  return [
    ...different('C', 4),
    ...different('UC', 3),
    ...different('R', 1),
    ...different('Mission', 1),
    ...different(holographicPrinting(set, random), 1),
  ];
}

export function openBoosters(set: BoosterSet, count: number, random: Random, pinned = NEWEST): Pull[][] {
  return Array.from({ length: count }, () => openBooster(set, random, pinned));
}

export function idsOf(pulls: readonly Pull[]): CardId[] {
  return pulls.map(({ id }) => id);
}

/** An id for each card opened, Missions included (E10.3). */
export function sealedPool(set: BoosterSet, boosters: number, random: Random, pinned = NEWEST): CardId[] {
  return idsOf(openBoosters(set, boosters, random, pinned).flat());
}
