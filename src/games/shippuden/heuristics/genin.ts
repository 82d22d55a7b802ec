// The rule-of-thumb bot. It looks no moves ahead, and knows cards only by their steps.
import type { Bot } from '../../../core/game.ts';
import { pick } from '../../../core/random.ts';
import type { Decision } from '../../../core/rules.ts';
import type { CardId } from '../cards/card.ts';
import { ACCEPT, type Choice, type Prompt } from '../rules/choices.ts';
import type { Shippuden } from '../types.ts';
import { Appraisal, bestOf } from './appraisal.ts';
import { takeTurn } from './turn.ts';
import { stepsWorth } from './worth.ts';

type PromptOf<K extends Prompt['kind']> = Extract<Prompt, { kind: K }>;

/** What letting the Attack through would cost. A foe's gain matters less the more foes there are. */
function threatOf(table: Appraisal, { attack, steps, cause }: PromptOf<'defend'>): number {
  if (attack !== 'positive') return -stepsWorth(steps, table, cause);
  return stepsWorth(steps, table.foe, cause) / (table.view.players.length - 1);
}

function defenseWorth(table: Appraisal, prompt: PromptOf<'defend'>, id: CardId): number {
  const { card, worth } = table.rating(id);
  const { keep, steps } = card.defense ?? {};
  return threatOf(table, prompt) + stepsWorth(steps, table, id) - (keep ? 0 : worth);
}

function transferWorth(table: Appraisal, { step, cause, left }: PromptOf<'transfer'>, option: Choice): number {
  const taken =
    option.kind === 'card' ? table.taking(step, option.card, option.from ?? 'hand') : table.transfer(step, cause);
  return (taken ?? 0) + stepsWorth(step.ifDone, table, cause) / left;
}

/** Declining is worth nothing, and so is any answer that makes no difference. */
function answerWorth(table: Appraisal, prompt: Prompt, option: Choice): number {
  if (option.kind === 'decline') return 0;
  if (option.kind === 'borrow') return table.borrowing(option.card);
  if (prompt.kind === 'transfer') return transferWorth(table, prompt, option);
  if (prompt.kind === 'defend' && option.kind === 'card') return defenseWorth(table, prompt, option.card);
  if (prompt.kind !== 'choose' || option.kind !== 'option') return 0;
  return stepsWorth(prompt.options[option.option], table, prompt.cause);
}

function bestAnswer(table: Appraisal, prompt: Prompt, options: Choice[]): Choice {
  return bestOf(options, (option) => answerWorth(table, prompt, option)) ?? (options[0] as Choice);
}

/** Chooses by rule of thumb, on this appraisal of the table. */
export function ruleOfThumb(table: Appraisal, { prompt, options }: Decision<Shippuden>): Choice {
  // Free text is for people to read.
  if (prompt.kind === 'manual') return ACCEPT;
  return prompt.kind === 'turn' ? takeTurn(table, options) : bestAnswer(table, prompt, options);
}

export const genin: Bot<Shippuden> = {
  choose({ seat, decision, view, random }) {
    const { prompt, options } = decision;
    if (options.length === 1) return options[0] as Choice;
    // Characters are about equally strong, so it picks at random.
    if (prompt.kind === 'character') return pick(options, random);
    return ruleOfThumb(new Appraisal(view(), seat), decision);
  },
};
