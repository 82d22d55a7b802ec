// The answers that genin and the playouts give without evaluating the options.
import type { Decision } from '../../../core/rules.ts';
import { type Choice, isBoon } from '../rules/choices.ts';
import type { Mythos } from '../types.ts';

/** They use every altering line and always force a reveal, since turning either down is seldom right. */
export function usualOptions(asked: Decision<Mythos>): Decision<Mythos> {
  const { prompt, options } = asked;
  const isKeen = prompt.kind === 'alter' || (prompt.kind === 'target' && prompt.verb === 'forceReveal');
  return isKeen ? { prompt, options: options.filter(({ kind }) => kind !== 'decline') } : asked;
}

/** The answer to a question whose options need no evaluation. */
export function routineAnswer({ prompt, options }: Decision<Mythos>): Choice | undefined {
  if (options.length === 1) return options[0];
  return prompt.kind === 'pileOrder' || isBoon(prompt) ? options.find(({ kind }) => kind === 'accept') : undefined;
}
