import { z } from 'zod';
import { optionsSchema, packsSchema } from './rules/setup-options.ts';

/** What the maker of an online Shippuden table chooses. */
export const shippudenVariantSchema = z.object({ options: optionsSchema, packs: packsSchema });
export type ShippudenVariant = z.infer<typeof shippudenVariantSchema>;
