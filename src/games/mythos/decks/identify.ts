import type { Card } from '../cards/card.ts';
import { cardById, hasCard, SET_SIZES } from '../cards/catalogue.ts';
import type { Row } from './construction.ts';
import type { Finding, Findings } from './findings.ts';
import { carriesName, type NameMatch, onlyOf } from './match-name.ts';
import { MOST_ON_A_LINE } from './notation.ts';
import type { Item } from './syntax.ts';
import type { Reference } from './tokens.ts';

export type ListingItem = Extract<Item, { kind: 'listing' }>;

const isMission = ({ type }: Card): boolean => type === 'mission';

/** E8.3: the number decides, unless the name is another card's, for then either may be the slip. */
function disagreement(text: string, card: Card, { fitting, likely }: NameMatch): Finding | undefined {
  if (!/\p{L}/u.test(text) || fitting.includes(card)) return undefined;
  if (fitting.length === 0 && carriesName(text, card)) return undefined;
  const isMeant = (other: Card): boolean =>
    fitting.includes(other) || (isMission(other) === isMission(card) && carriesName(text, other));
  const another = !carriesName(text, card) && likely.some(isMeant);
  const code = another && likely.every(({ name }) => name !== card.name) ? 'otherCard' : 'otherWords';
  return { code, text, card, named: likely.includes(card) ? undefined : onlyOf(likely) };
}

function whyUnknown(text: string, reference: Reference | undefined, { fitting, likely }: NameMatch): Finding {
  if (!reference) return { code: fitting.length > 0 ? 'ambiguousName' : 'unknownName', text, likely };
  if (reference.set in SET_SIZES) return { code: 'unknownNumber', id: reference.id, likely };
  return { code: 'unknownSet', set: reference.set, known: Object.keys(SET_SIZES).map(Number) };
}

function whyUncounted(item: ListingItem, mission: boolean): Finding | undefined {
  const { count = 1, text, unclear } = item;
  if (item.severalCards) return { code: 'severalCards', text };
  const isWhole = Number.isInteger(count) && count >= 1 && count <= MOST_ON_A_LINE;
  const isBlank = item.count === undefined && !mission && item.table?.roles.includes('quantity');
  if (!isWhole || isBlank) return { code: 'badQuantity', most: MOST_ON_A_LINE };
  return unclear.length > 0 ? { code: 'unclearNumbers', numbers: unclear } : undefined;
}

/** Finds the card that a line means, and notes whatever is wrong with the line. */
export function identify(item: ListingItem, { problems, warnings }: Findings): Row {
  const { words, match, reference, count = 1, unread, line } = item;
  const numbered = reference && hasCard(reference.id) ? cardById(reference.id) : undefined;
  const found = reference ? numbered : onlyOf(match.fitting);
  const mission = reference?.mission ?? match.likely[0]?.type === 'mission';
  const uncounted = whyUncounted(item, mission);
  const doubt = numbered && disagreement(words, numbered, match);
  const namesNothing = words === '' && !reference;
  if (namesNothing && !uncounted) problems.push({ code: 'unclearNumbers', numbers: [item.text], line });
  else if (!found && !namesNothing) problems.push({ ...whyUnknown(words, reference, match), line });
  if (uncounted) {
    problems.push({ ...uncounted, line });
    return { line, count: uncounted.code === 'unclearNumbers' ? count : 0, mission, card: undefined };
  }
  const card = doubt?.code === 'otherCard' ? undefined : found;
  if (doubt) (card ? warnings : problems).push({ ...doubt, line });
  else if (card && unread.length > 0) warnings.push({ code: 'unreadWords', text: unread.join(' '), card, count, line });
  return { line, count, mission, card };
}
