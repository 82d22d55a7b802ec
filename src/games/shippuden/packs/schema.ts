import { z } from 'zod';
import type { Pack } from '../cards/card.ts';
import { problemText } from '../wording/pack-problems.ts';
import { checkPack } from './check.ts';
import { bulkFault, type Fault } from './faults.ts';

const REMEMBERED = 16;

/** By their JSON. Every Position of a record holds the same packs, and they are checked once. */
const passed = new Map<string | undefined, Pack>();

function check(data: unknown): Pack | Fault[] {
  const bulk = bulkFault(data);
  if (bulk) return [bulk];
  const json = JSON.stringify(data);
  const result = passed.get(json) ?? checkPack(data);
  if (Array.isArray(result)) return result;
  if (passed.size > REMEMBERED) passed.clear();
  passed.set(json, result);
  return result;
}

/** A pack in its normal form, as set-ups, Positions and records carry it. Files go through read.ts. */
export const packSchema: z.ZodType<Pack> = z.unknown().transform((data, context) => {
  const result = check(data);
  if (!Array.isArray(result)) return result;
  for (const fault of result) {
    const params = { code: 'packProblem', params: { problem: fault } };
    context.addIssue({ code: 'custom', path: fault.path, message: problemText(fault), params });
  }
  return z.NEVER;
});
