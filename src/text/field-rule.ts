import { z } from 'zod';
import { type Coded, codedOf, type OrBare, sayCoded } from '../words/coded.ts';
import type { Label } from '../words/messages.ts';

/**
 * Makes checks of typed text. A failed one gives zod's issue a sentence, for a form to show, and its code as `params`,
 * for the server to send.
 */
export function fieldRules<Table extends Record<string, Label>>(
  table: Table,
): (problem: OrBare<Coded<Table> & { code: string }>, passes: (text: string) => boolean) => z.core.$ZodCheck<string> {
  return (problem, passes) => {
    const coded = codedOf<Coded<Table> & { code: string }>(problem);
    return z.refine(passes, { params: coded, error: () => sayCoded(table, coded) });
  };
}
