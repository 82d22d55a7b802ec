import { sayName } from '../../../../text/placeholder-names.ts';

function said(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(said);
  if (typeof value !== 'object' || value === null) return value;
  const copy = Object.fromEntries(Object.entries(value).map(([key, each]) => [key, said(each)]));
  const isPerson = 'id' in copy || 'playerId' in copy;
  return isPerson && typeof copy.name === 'string' ? { ...copy, name: sayName(copy.name) } : copy;
}

/** An answer about an event, with each person's name as the reader should see it. */
export function withSaidNames<Answer>(answer: Answer): Answer {
  return said(answer) as Answer;
}
