// The sentences of advice that are no game's own, and the choice between a game's two tables.
import type { CommonReason, Reason } from '../core/advising.ts';
import { present } from '../core/assert.ts';
import { type Params, sayCoded } from '../words/coded.ts';
import { type Label, messages } from '../words/messages.ts';

const COMMON: Record<CommonReason, Label> = messages({
  certainWin: 'Wins the game, whatever the unseen cards are.',
  unbeaten: 'Wins the game against every answer, with every guess at the unseen cards that was tried.',
  onlyMove: 'There is no other choice.',
  allAlike: 'The other choices that were tried come to the same.',
  slightlyBest: 'A close call: the next move is about as good.',
  best: 'No one thing decides it, but this leaves you best placed.',
  same: 'Comes to the same as the best move.',
  close: 'Overall, it is about as good as the best move.',
  unproved: 'It may still win, but the best move won against every answer.',
  worse: 'No one thing decides it, but this leaves you worse placed.',
});

/** Each fact as a move has it, and as a move lacks it, where that is said. Every message may select on `usually`. */
export interface ReasonTables<Code extends string, Credit extends Code> {
  having: Record<Exclude<Code, `${string}LessOften`>, Label>;
  lacking: Record<Exclude<Code, Credit>, Label>;
}

/** `names` stand in for those of the reason's values that are ids. */
export function sayReason(tables: ReasonTables<string, never>, reason: Reason, names: Params): string {
  const coded = { code: reason.code, params: { ...reason.params, ...names, usually: reason.usually } };
  return present(sayCoded(reason.lacking ? tables.lacking : tables.having, coded) ?? sayCoded(COMMON, coded), 'reason');
}
