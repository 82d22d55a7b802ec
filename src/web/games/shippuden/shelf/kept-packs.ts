import { z } from 'zod';
import { newSecret } from '../../../../core/deal.ts';
import { BUILT_IN } from '../../../../games/shippuden/cards/built-in.ts';
import type { CardId } from '../../../../games/shippuden/cards/card.ts';
import { packSchema } from '../../../../games/shippuden/packs/schema.ts';
import { idFrom } from '../../../../games/shippuden/packs/tidy.ts';
import { preference } from '../../../platform/storage/preference.ts';

/** The id is the editor's, and outlasts a change of name. */
const keptSchema = z.object({ id: z.string(), pack: packSchema, on: z.boolean() });
export type KeptPack = z.infer<typeof keptSchema>;

/** In the order of loading, which is the order in which they replace one another's cards. */
export const keptPacks = preference<KeptPack[]>('shippuden-packs', 1, z.array(keptSchema), []);

export function newPackId(): string {
  return newSecret().slice(0, 12);
}

/** The built-in or kept card whose id this is, as typed: `Rock Lee` will do for `rock-lee`. */
export function knownCardId(typed: string): CardId | undefined {
  const designs = [...BUILT_IN, ...keptPacks.get().flatMap(({ pack }) => pack.cards)];
  return designs.find(({ id }) => id === idFrom(typed))?.id;
}
