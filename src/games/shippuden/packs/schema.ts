import { z } from 'zod';
import type { Pack } from '../cards/card.ts';

export const packSchema: z.ZodType<Pack> = z.custom<Pack>();
