// Noun phrases, counts and conditions, in English.
import type { Condition, Count, Filter, Term } from '../effects/vocabulary.ts';

/** Steps speak to "you", or inside an Attack, of "them". */
export interface Voice {
  your: string;
  /** A verb in the right person. */
  verb(base: string): string;
  have: string;
  /** The type of the card that speaks, which does not count itself among those played. */
  type?: Term;
}

export const YOU: Voice = { your: 'your', verb: (base) => base, have: 'you have' };
export const THEM: Voice = { your: 'their', verb: (base) => `${base}s`, have: 'they have' };

export function listOf(items: readonly string[], joint: 'or' | 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;
}

function pluralOf(term: Term): string {
  if (term === 'Equipment') return term;
  return term === 'Weakness' ? 'Weaknesses' : `${term.replace(/y$/, 'ie')}s`;
}

function costRange({ minCost, maxCost }: Filter): string {
  if (minCost === undefined) return maxCost === undefined ? '' : `${maxCost} or less`;
  if (maxCost === undefined) return `${minCost} or more`;
  return minCost === maxCost ? `${minCost}` : `${minCost} to ${maxCost}`;
}

/** What is true of a card that fits, to follow "it". */
export function fitText(filter: Filter): string {
  return !filter.is && costRange(filter) ? `costs ${costRange(filter)}` : `is ${some(1, filter)}`;
}

export function noun(filter: Filter = {}, plural = false): string {
  const names = filter.is?.map((term) => (plural ? pluralOf(term) : term)) ?? [plural ? 'cards' : 'card'];
  return `${listOf(names, 'or')}${costRange(filter) && ` with cost ${costRange(filter)}`}`;
}

export function some(amount: number | string, filter?: Filter): string {
  if (amount !== 1) return `${amount} ${noun(filter, true)}`;
  const phrase = noun(filter);
  return `${/^[AEIOU]/.test(phrase) ? 'an' : 'a'} ${phrase}`;
}

function counted(per: Count['per'], of: Filter | undefined, plural: boolean, { your, have }: Voice): string {
  const cards = noun(of, plural);
  const s = plural ? 's' : '';
  return {
    filledPoints: `filled Chakra Point${s} on ${your} Character`,
    level: `Level${s} of the current Archenemy`,
    played: `other ${cards} ${have} played this turn`,
    typesPlayed: `different card type${s} ${have} played this turn`,
    hand: `${cards} in ${your} hand`,
    discard: `${cards} in ${your} discard pile`,
    handAndDiscard: `${cards} in ${your} hand and discard pile`,
    locations: `Location${s} ${have} in play`,
    owned: `${cards} among ${your} cards`,
    typesOwned: `different card type${s} among ${your} cards`,
  }[per];
}

/** `unit` words a fixed amount, such as "+2 Power" or "a card". */
export function countText(
  { per, of, every = 1, times = 1, plus = 0, max }: Count,
  unit: (amount: number | 'X') => string,
  voice: Voice,
): string {
  if (per === 'level' && every === 1 && times === 1 && plus === 0 && max === undefined)
    return `${unit('X')}, where X is the current Archenemy's Level`;
  const each =
    every === 1 ? `each ${counted(per, of, false, voice)}` : `every ${every} ${counted(per, of, true, voice)}`;
  const rate = plus === 0 ? `${unit(times)} for ${each}` : `${unit(plus)}, and ${times} more for ${each}`;
  return max === undefined ? rate : `${rate}, up to ${unit(max)}`;
}

export function conditionText({ count, of, atLeast }: Condition, voice: Voice): string {
  if (count === 'level') return `the current Archenemy's Level is ${atLeast} or more`;
  if (count === 'played') {
    const itself = voice.type !== undefined && (!of?.is || of.is.includes(voice.type));
    const one = itself ? `another ${noun(of)}` : some(1, of);
    const several = `at least ${some(itself ? `${atLeast} other` : atLeast, of)}`;
    return `${voice.have} played ${atLeast === 1 ? one : several} this turn`;
  }
  return `there ${atLeast === 1 ? 'is' : 'are'} at least ${atLeast} ${counted(count, of, atLeast !== 1, voice)}`;
}
