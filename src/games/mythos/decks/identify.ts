import type { Card } from '../cards/card.ts';
import { cardById, hasCard, SET_SIZES } from '../cards/catalogue.ts';
import type { Row } from './construction.ts';
import type { Finding, Findings } from './findings.ts';
import { carriesName, matchName, type NameMatch } from './match-name.ts';
import { MOST_ON_A_LINE } from './notation.ts';
import type { Listing, Reference } from './syntax.ts';

function only(cards: Card[]): Card | undefined {
  return cards.length === 1 ? cards[0] : undefined;
}

/** E8.3: the number decides, unless the name is another card's, for then either may be the slip. */
function disagreement(text: string, card: Card, { fitting, likely }: NameMatch): Finding | undefined {
  if (!/\p{L}/u.test(text) || fitting.includes(card)) return undefined;
  if (fitting.length === 0 && carriesName(text, card)) return undefined;
  const another =
    !carriesName(text, card) && likely.some((other) => fitting.includes(other) || carriesName(text, other));
  const code = another && likely.every(({ name }) => name !== card.name) ? 'otherCard' : 'otherWords';
  return { code, text, card, named: likely.includes(card) ? undefined : only(likely) };
}

function whyUnknown(text: string, reference: Reference | undefined, { fitting, likely }: NameMatch): Finding {
  if (!reference) return { code: fitting.length > 0 ? 'ambiguousName' : 'unknownName', text, likely };
  if (reference.set in SET_SIZES) return { code: 'unknownNumber', id: reference.id, likely };
  return { code: 'unknownSet', set: reference.set, known: Object.keys(SET_SIZES).map(Number) };
}

/** Finds the card that a line means, and notes whatever is wrong with the line. */
export function identify(listing: Listing, line: number, { problems, warnings }: Findings): Row {
  const { words, reference, count = 1 } = listing;
  const match = matchName(words);
  const numbered = reference && hasCard(reference.id) ? cardById(reference.id) : undefined;
  const found = reference ? numbered : only(match.fitting);
  if (!found) problems.push({ ...whyUnknown(words, reference, match), line });
  const doubt = numbered && disagreement(words, numbered, match);
  const card = doubt?.code === 'otherCard' ? undefined : found;
  if (doubt) (card ? warnings : problems).push({ ...doubt, line });
  const mission = reference?.mission ?? match.likely[0]?.type === 'mission';
  if (Number.isInteger(count) && count >= 1 && count <= MOST_ON_A_LINE) return { line, count, mission, card };
  problems.push({ code: 'badQuantity', most: MOST_ON_A_LINE, line });
  return { line, count: 0, mission, card };
}
