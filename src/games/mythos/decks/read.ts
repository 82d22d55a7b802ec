import { pastedLines } from '../../../text/pasted.ts';
import { UNTITLED_DECK } from '../../../text/placeholder-names.ts';
import type { CardId } from '../cards/card.ts';
import { hasCard } from '../cards/catalogue.ts';
import type { Deck } from '../rules/basics.ts';
import { type Conditions, checkRows, type DeckCheck, inLineOrder, verdictOn } from './check.ts';
import type { Row } from './construction.ts';
import type { Findings, Located } from './findings.ts';
import { identify, type ListingItem } from './identify.ts';
import { type Format, formatNamed } from './legality.ts';
import { tidyName } from './notation.ts';
import { headingWarnings, withoutSideboard } from './sections.ts';
import { type Item, itemsIn, linkItems } from './syntax.ts';

export const DECKLIST_MAX_BYTES = 64 * 1024;
export const TOO_LARGE: Located = { code: 'tooLarge', kilobytes: DECKLIST_MAX_BYTES / 1024, line: null };
const MOST_LINES = 1000;

export interface DecklistReading extends DeckCheck {
  /** The cards that could be identified. Fit to play only if `legal`. */
  deck: Deck;
  /** The format that the list says it is for, which need not be the one it was checked for. */
  statedFormat?: Format;
}

interface Draft extends Findings {
  name?: string;
  format?: Format;
  rows: Row[];
}

function isBare(item: Item): boolean {
  return item.kind === 'listing' && item.count === undefined && item.reference === undefined;
}

function namesOneCard(item: Item): boolean {
  return item.kind === 'listing' && item.match.fitting.length === 1;
}

/** Whether a line above the first card is a title, given the next line that says anything. */
function isTitle(item: ListingItem, next: Item | undefined): boolean {
  // A match record, as in `Locals (2-1)`, is also a card's number, so there the words decide.
  const mayBeRecord = !item.countsFirst && item.words !== '';
  if (item.plainlyCard || item.table || (item.reference && hasCard(item.reference.id) && !mayBeRecord)) return false;
  // Decks are often called after a card, so a name alone is a card only where it heads a run of such names.
  if (isBare(item)) {
    return !(namesOneCard(item) && next?.line === item.line + 1 && isBare(next) && namesOneCard(next));
  }
  return item.countsFirst || item.reference ? item.match.likely.length === 0 : !namesOneCard(item);
}

/** Talk among the cards, such as `Went 2-1 with it`. */
function isRemark({ plainlyCard, countsFirst, words, match, reference }: ListingItem): boolean {
  return !plainlyCard && !countsFirst && match.likely.length === 0 && (words !== '' || !reference);
}

function readTitle(item: ListingItem, draft: Draft): void {
  const { text, line } = item;
  const mayBeCard = !isBare(item) || item.match.likely.length === 1 || item.unclear.length > 0;
  if (draft.name !== undefined) draft.warnings.push({ code: 'skipped', text, line });
  else if (mayBeCard) draft.warnings.push({ code: 'takenAsTitle', text, line });
  draft.name ??= text;
}

function readItems(items: Item[]): Draft {
  const named = items.findLast(({ kind }) => kind === 'name');
  const draft: Draft = { name: named?.text, rows: [], problems: [], warnings: [] };
  let atTop = true;
  for (const [index, item] of items.entries()) {
    const { line, text } = item;
    switch (item.kind) {
      case 'name':
        if (text !== draft.name) draft.warnings.push({ code: 'skipped', text, line });
        break;
      case 'format':
        draft.format = formatNamed(text);
        if (!draft.format) draft.warnings.push({ code: 'unknownFormat', text, line });
        break;
      case 'heading':
        atTop &&= item.count === undefined && item.section !== 'missions';
        break;
      case 'comment':
        if (atTop) draft.name ??= text;
        break;
      case 'openEnd':
        break;
      case 'badCode':
      case 'misfitRow':
        draft.problems.push({ code: item.kind, text, line });
        break;
      case 'listing':
        if (atTop && isTitle(item, items[index + 1])) readTitle(item, draft);
        else if (isRemark(item)) draft.warnings.push({ code: 'skipped', text, line });
        else {
          draft.rows.push(identify(item, draft));
          atTop = false;
        }
        break;
      default:
        draft.warnings.push({ code: item.kind, text, line });
    }
  }
  return draft;
}

function readingOf(draft: Draft): DecklistReading {
  const { name = UNTITLED_DECK, format, rows } = draft;
  const ids = (missions: boolean): CardId[] =>
    rows.flatMap(({ card, count, mission }) => (card && mission === missions ? Array(count).fill(card.id) : []));
  return {
    ...verdictOn(draft),
    deck: { name: tidyName(name), cards: ids(false), missions: ids(true) },
    ...(format && { statedFormat: format }),
  };
}

function isShort(finding: Located): boolean {
  return (finding.code === 'tooFewCards' || finding.code === 'missionCount') && finding.count < finding.needed;
}

function readDeck(all: Item[], conditions: Partial<Conditions>): Draft {
  const { kept: items, warnings: leftOut } = withoutSideboard(all);
  const draft = readItems(items);
  draft.warnings.push(...leftOut, ...headingWarnings(items, draft.rows));
  if (draft.rows.length > 0) {
    const format = conditions.format ?? draft.format ?? 'constructed';
    const { problems, warnings } = checkRows(draft.rows, { ...conditions, format });
    const openEnd = items.find(({ kind }) => kind === 'openEnd');
    if (openEnd && draft.problems.length === 0 && problems.some(isShort))
      draft.problems.push({ code: 'cutLink', line: openEnd.line });
    draft.problems.push(...problems);
    draft.warnings.push(...warnings);
  } else if (draft.problems.length === 0) draft.problems.push({ code: 'noCards', line: null });
  return draft;
}

function withinLimits(text: string, read: (items: Item[]) => Draft): Draft {
  const refusal = (problem: Located): Draft => ({ rows: [], problems: [problem], warnings: [] });
  if (text.length > DECKLIST_MAX_BYTES || new TextEncoder().encode(text).length > DECKLIST_MAX_BYTES)
    return refusal(TOO_LARGE);
  const lines = pastedLines(text).filter(
    ({ text, struckOut, sender }) => /[\p{L}\p{N}]/u.test(text) || struckOut || sender,
  );
  return lines.length > MOST_LINES
    ? refusal({ code: 'tooManyLines', most: MOST_LINES, line: null })
    : read(itemsIn(lines));
}

/**
 * Reads a list, a table, a deck code or a share link, as people paste them. See docs/decklists.md.
 * Only conditions that leave the format open let the list name its own.
 */
export function readDecklist(
  text: string,
  conditions: Partial<Conditions> = { format: 'constructed' },
): DecklistReading {
  return readingOf(withinLimits(text, (items) => readDeck(items, conditions)));
}

/** The same reading with its findings as data, to be stored or sent. */
export function examineDecklist(text: string, conditions: Conditions): Findings & { deck: Deck } {
  const draft = withinLimits(text, (items) => readDeck(items, conditions));
  return { deck: readingOf(draft).deck, problems: inLineOrder(draft.problems), warnings: inLineOrder(draft.warnings) };
}

/** The code that a share link carries. */
export function readLinkedCode(code: string): DecklistReading {
  return readingOf(withinLimits(code, () => readDeck(linkItems(code, 1), {})));
}

/** A pool is written like a deck, but its sideboard is part of it, and no rule of building applies. */
export function readPool(text: string): DecklistReading {
  const pool = withinLimits(text, (items) => {
    const draft = readItems(items);
    if (draft.rows.length + draft.problems.length === 0) draft.problems.push({ code: 'noCards', line: null });
    return draft;
  });
  return readingOf(pool);
}
