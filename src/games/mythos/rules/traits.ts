import { compiled, versionAt } from '../cards/pinned.ts';
import { HAS } from '../effects/line-kinds.ts';
import type { Compiled, RuleOf } from '../effects/program.ts';
import type { Keyword, Traits } from '../effects/vocabulary.ts';
import { isAmong, NONE } from './lists.ts';
import type { Attachment, Character, State } from './state.ts';

/** A card, or the same compiled. */
type Printed = Pick<Compiled, 'type' | 'name' | 'faction' | 'keywords'>;
type Lent = readonly RuleOf<'alsoCounts'>[];
const NOTHING_LENT: Lent = NONE;

function lends(lent: Lent, trait: 'keyword' | 'faction', value: string): boolean {
  return lent.some((rule) => rule[trait] === value);
}

function hasKeyword(card: Printed, keyword: Keyword, lent: Lent): boolean {
  return isAmong(keyword, card.keywords) || (lent.length > 0 && lends(lent, 'keyword', keyword));
}

function describesAny(card: Printed, anyOf: readonly Traits[], lent: Lent): boolean {
  for (let index = 0; index < anyOf.length; index++) if (describes(card, anyOf[index] as Traits, lent)) return true;
  return false;
}

function describes(card: Printed, { names, clan, keyword, faction, except, anyOf }: Traits, lent: Lent): boolean {
  return (
    (names === undefined || isAmong(card.name, names)) &&
    (clan === undefined || card.name.split(' ').includes(clan)) &&
    (keyword === undefined || hasKeyword(card, keyword, lent)) &&
    (faction === undefined || card.faction === faction || (lent.length > 0 && lends(lent, 'faction', faction))) &&
    (except === undefined || (card.name !== except.name && !hasKeyword(card, except.keyword, lent))) &&
    (anyOf === undefined || describesAny(card, anyOf, lent))
  );
}

/** For a card outside play, or one about to enter. */
export function hasTraits(card: Printed, traits: Traits): boolean {
  const { type = 'character' } = traits;
  return (type === 'card' || type === card.type) && describes(card, traits, NOTHING_LENT);
}

export function attachmentHas(state: State, { card }: Attachment, traits: Traits | undefined): boolean {
  return traits === undefined || describes(compiled(state, card), traits, NOTHING_LENT);
}

function lentTo(state: State, character: Character): Lent {
  let lent = NOTHING_LENT;
  for (const { host, card } of state.attachments) {
    if (host !== character.id) continue;
    for (const { kind, rule } of compiled(state, card).standing)
      if (kind === HAS.alsoCounts) lent = [...lent, rule as RuleOf<'alsoCounts'>];
  }
  return lent;
}

/** Counts what its Attachments lend it. */
export function characterHas(state: State, character: Character, traits: Traits): boolean {
  if (character.hidden) return false;
  const lent = state.attachmentsHave & HAS.alsoCounts ? lentTo(state, character) : NOTHING_LENT;
  return describes(versionAt(character.version), traits, lent);
}
