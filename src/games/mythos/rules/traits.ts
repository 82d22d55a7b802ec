import type { DeckCard } from '../cards/card.ts';
import { characterCard, compiled, deckCard } from '../cards/catalogue.ts';
import { HAS, type RuleOf } from '../effects/program.ts';
import type { Keyword, Traits } from '../effects/vocabulary.ts';
import { type Attachment, type Character, type State, topOf } from './state.ts';

type Lent = readonly RuleOf<'alsoCounts'>[];
const NOTHING_LENT: Lent = [];

function hasKeyword(card: DeckCard, keyword: Keyword, lent: Lent): boolean {
  return card.keywords.includes(keyword) || lent.some((rule) => rule.keyword === keyword);
}

function describes(card: DeckCard, { names, clan, keyword, faction, except, anyOf }: Traits, lent: Lent): boolean {
  return (
    (names === undefined || names.includes(card.name)) &&
    (clan === undefined || card.name.split(' ').includes(clan)) &&
    (keyword === undefined || hasKeyword(card, keyword, lent)) &&
    (faction === undefined || card.faction === faction || lent.some((rule) => rule.faction === faction)) &&
    (except === undefined || (card.name !== except.name && !hasKeyword(card, except.keyword, lent))) &&
    (anyOf === undefined || anyOf.some((traits) => describes(card, traits, lent)))
  );
}

/** For a card outside play, or one about to enter. */
export function hasTraits(card: DeckCard, traits: Traits): boolean {
  const { type = 'character' } = traits;
  return (type === 'card' || type === card.type) && describes(card, traits, NOTHING_LENT);
}

export function attachmentHas({ card }: Attachment, traits: Traits | undefined): boolean {
  return traits === undefined || describes(deckCard(card), traits, NOTHING_LENT);
}

/** Counts what its Attachments lend it. */
export function characterHas(state: State, character: Character, traits: Traits): boolean {
  if (character.hidden) return false;
  let lent = NOTHING_LENT;
  for (const { host, card } of state.attachmentsHave & HAS.alsoCounts ? state.attachments : []) {
    if (host !== character.id) continue;
    for (const { line } of compiled(card).statics) if (line.rule.kind === 'alsoCounts') lent = [...lent, line.rule];
  }
  return describes(characterCard(topOf(character).card), traits, lent);
}
