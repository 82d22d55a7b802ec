import type { Card } from '../cards/card.ts';
import { cardById, hasCard, SET_SIZES } from '../cards/catalogue.ts';
import type { Finding, Findings } from './findings.ts';
import type { Row } from './legality.ts';
import { carriesName, matchName, type NameMatch } from './match-name.ts';
import type { Listing, Reference } from './syntax.ts';

/** Far above any legal count, and low enough that a short list cannot ask for a vast deck. */
const MOST_ON_A_LINE = 99;

function only(cards: Card[]): Card | undefined {
  return cards.length === 1 ? cards[0] : undefined;
}

/** The number decides. Words that say something else are worth a second look, but no more. */
function disagreement(text: string, card: Card, { fitting, likely }: NameMatch): Finding | undefined {
  if (!/\p{L}/u.test(text) || fitting.includes(card)) return undefined;
  if (fitting.length === 0 && carriesName(text, card)) return undefined;
  return { code: 'otherWords', text, card, named: likely.includes(card) ? undefined : only(likely) };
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
  const card = reference ? numbered : only(match.fitting);
  if (!card) problems.push({ ...whyUnknown(words, reference, match), line });
  const doubt = numbered && disagreement(words, numbered, match);
  if (doubt) warnings.push({ ...doubt, line });
  const mission = reference?.mission ?? match.likely[0]?.type === 'mission';
  if (Number.isInteger(count) && count >= 1 && count <= MOST_ON_A_LINE) return { line, count, mission, card };
  problems.push({ code: 'badQuantity', line });
  return { line, count: 0, mission, card };
}
