// The fields of a pack and their ranges. Whether they make sense together is for sense.ts.
import { z } from 'zod';
import { KINDS } from '../cards/card.ts';
import { CARD_TYPES, COUNTED, OWN_ZONES, type Step, SUPPLIES, TERMS } from '../effects/vocabulary.ts';
import { PACK_LIMITS } from './faults.ts';

const between = (least: number, most = PACK_LIMITS.amount): z.ZodInt => z.int().min(least).max(most);
const words = (most: number): z.ZodString =>
  z
    .string()
    .min(1)
    .max(most)
    .refine((text) => !/\p{Cc}/u.test(text));
const flag = z.boolean().optional();

export const filterShape = z.strictObject({
  is: z.array(z.enum(TERMS)).min(1).max(TERMS.length).optional(),
  minCost: between(0).optional(),
  maxCost: between(0).optional(),
});
const of = filterShape.optional();

const countShape = z.strictObject({
  per: z.enum(COUNTED),
  of,
  every: between(1).optional(),
  times: between(1).optional(),
  plus: between(0).optional(),
  max: between(1).optional(),
});
const amount = z.union([between(1), countShape]);
const condition = { count: z.enum(COUNTED), of, atLeast: between(1) };

export const stepShape: z.ZodType<Step> = z.lazy(() => {
  const transfer = { amount: amount.optional(), of, optional: flag, ifDone: steps.optional() };
  const step = <D extends Step['do'], S extends z.ZodRawShape>(name: D, shape: S) =>
    z.strictObject({ do: z.literal(name), ...shape });
  return z.discriminatedUnion('do', [
    step('power', { amount }),
    step('chakra', { amount }),
    step('draw', { amount }),
    step('discard', { from: z.enum(['hand', 'deck', 'locations']).optional(), random: flag, ...transfer }),
    step('destroy', {
      from: z
        .array(z.enum([...OWN_ZONES, 'lineUp']))
        .min(1)
        .max(4),
      ...transfer,
    }),
    step('gain', { from: z.enum(SUPPLIES), to: z.enum(['discard', 'hand', 'deck']).optional(), ...transfer }),
    step('recover', { to: z.enum(['hand', 'deck']).optional(), ...transfer }),
    step('discount', { amount: between(1), of }),
    step('doubleChakra', {}),
    step('discardDeck', {}),
    step('borrow', { of }),
    step('faceDown', { until: z.enum(['turnStart', 'turnEnd']).optional() }),
    step('reveal', { of, steps: stepsOrNone, otherwise: steps.optional() }),
    step('if', { ...condition, steps, otherwise: steps.optional() }),
    step('choose', { options: z.array(stepsOrNone).min(2).max(4) }),
    step('attack', { steps }),
    step('manual', { text: textShape }),
  ]);
});
export const textShape = words(PACK_LIMITS.textLength);
const stepsOrNone = z.array(stepShape).max(PACK_LIMITS.steps);
const steps = stepsOrNone.min(1);

export const cardShape = z.strictObject({
  id: z
    .string()
    .max(60)
    .regex(/^[\p{Ll}\p{Lm}\p{Lo}\p{M}\p{N}-]+$/u),
  name: words(PACK_LIMITS.nameLength),
  kind: z.enum(KINDS),
  type: z.enum(CARD_TYPES).optional(),
  level: between(1, 4).optional(),
  cost: between(0).optional(),
  vp: z.union([between(-PACK_LIMITS.amount), countShape]).optional(),
  copies: between(0, PACK_LIMITS.copies).optional(),
  points: z.array(z.enum(CARD_TYPES)).min(4).max(4).optional(),
  promo: flag,
  positiveAttack: flag,
  play: stepsOrNone.optional(),
  abilities: z
    .array(z.strictObject({ cost: between(0), steps, repeatable: flag }))
    .max(PACK_LIMITS.abilities)
    .optional(),
  ongoing: z
    .strictObject({ cost: between(0).optional(), requires: z.strictObject(condition).optional(), steps })
    .optional(),
  defense: z.strictObject({ keep: flag, steps: stepsOrNone }).optional(),
  endOfTurn: steps.optional(),
  groupAttack: steps.optional(),
});

export const PACK_FORMAT = 1;

/** Cards are checked one by one, so that a fault in one hides none in another. */
export const coverShape = z.strictObject({
  format: z.literal(PACK_FORMAT),
  name: words(PACK_LIMITS.nameLength),
  dropStandIns: flag,
  cards: z.array(z.unknown()).max(PACK_LIMITS.cards),
});
