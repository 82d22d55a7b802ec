// The engine deals and ranks a game that is played on paper.
import { z } from 'zod';
import { fastRandom, seedFrom, seedSchema } from '../../../../core/random.ts';
import { FIRST_REVISION, pinnedTo } from '../../../../core/revisions.ts';
import type { Result } from '../../../../core/rules.ts';
import { cardOf } from '../../../../games/shippuden/cards/box.ts';
import { type CardDesign, STACK_CARDS } from '../../../../games/shippuden/cards/card.ts';
import { archenemiesAt, STANDARD_OPTIONS, setupSchema } from '../../../../games/shippuden/public/constants.ts';
import { chooseCharacter, endGame, start, vpOf } from '../../../../games/shippuden/public/queries.ts';
import type { State } from '../../../../games/shippuden/public/types.ts';

/** It holds its own setup, so a later change to a pack or a card cannot alter it. */
export const dealSchema = z.object({
  setup: setupSchema.transform((setup) => pinnedTo(FIRST_REVISION, setup)),
  seed: seedSchema,
  /** The Characters that players have chosen. */
  picks: z.array(z.string()),
  turnedUp: z.int().min(1),
});
export type PaperDeal = z.infer<typeof dealSchema>;

export function dealt({ setup, seed, picks }: PaperDeal): State {
  const state = start(setup, seed, undefined);
  for (const card of picks) chooseCharacter(state, card, undefined);
  return state;
}

/** Top first. */
export function stackOf(state: State): CardDesign[] {
  return [state.archenemy ?? [], state.faceDownArchenemies.toReversed()].flat().map((id) => cardOf(state, id).design);
}

export const TALLY_LIMITS = { vp: [-99, 999], weaknesses: [0, 40], archenemies: [0, 12] } as const;
export const tallySchema = z.object({
  vp: z.int().optional(),
  weaknesses: z.int().optional(),
  archenemies: z.int().optional(),
});
export type Tally = z.infer<typeof tallySchema>;

/** S13.3 to S13.5, by ending a game in which each player holds what was counted. */
export function resultOf(tallies: Tally[]): Result {
  const setup = { players: tallies.length, options: STANDARD_OPTIONS, packs: [] };
  const state = start(setup, seedFrom(fastRandom('any deal')), undefined);
  const archenemy = archenemiesAt(setup, 1).map(({ id }) => id);
  for (const [seat, player] of state.players.entries()) {
    const { vp = 0, weaknesses = 0, archenemies = 0 } = tallies[seat] ?? {};
    player.vp = vp + vpOf(setup, Array(weaknesses).fill(STACK_CARDS.weakness));
    player.owned = Array(archenemies).fill(archenemy).flat();
  }
  endGame(state, 'archenemies', undefined);
  return state.result as Result;
}
