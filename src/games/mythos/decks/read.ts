import type { CardId } from '../cards/card.ts';
import { hasCard } from '../cards/catalogue.ts';
import type { Deck } from '../rules/terms.ts';
import { type Conditions, checkRows, type Verdict, verdictOn } from './check.ts';
import { type Row, total } from './construction.ts';
import type { Findings, Located } from './findings.ts';
import { identify } from './identify.ts';
import { type Format, formatNamed } from './legality.ts';
import { matchName } from './match-name.ts';
import { tidyName, UNTITLED } from './notation.ts';
import { type Item, itemsIn, type Listing } from './syntax.ts';

export const DECKLIST_MAX_BYTES = 64 * 1024;
export const TOO_LARGE: Located = { code: 'tooLarge', kilobytes: DECKLIST_MAX_BYTES / 1024, line: null };

export interface DecklistReading extends Verdict {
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
  return item.kind === 'listing' && matchName(item.words).fitting.length === 1;
}

/** Whether a line above the first card is a title, given the next line that says anything. */
function isTitle(item: Item & Listing, next: Item | undefined): boolean {
  // A match record, as in `Locals (2-1)`, is also a card's number, so there the words decide.
  const mayBeRecord = item.count === undefined && item.words !== '';
  if (item.plainlyCard || (item.reference && hasCard(item.reference.id) && !mayBeRecord)) return false;
  if (!isBare(item)) return matchName(item.words).likely.length === 0;
  // Decks are often called after a card, so a name alone is a card only where it heads a run of such names.
  return !(namesOneCard(item) && next?.line === item.line + 1 && isBare(next) && namesOneCard(next));
}

function readTitle(item: Item & Listing, draft: Draft): void {
  draft.name ??= item.text;
  if (!isBare(item) || matchName(item.words).likely.length === 1) {
    draft.warnings.push({ code: 'takenAsTitle', text: item.text, line: item.line });
  }
}

function readItems(items: Item[]): Draft {
  const draft: Draft = { rows: [], problems: [], warnings: [] };
  let atTop = true;
  for (const [index, item] of items.entries()) {
    const { line, text } = item;
    if (item.kind === 'name') draft.name = text;
    else if (item.kind === 'format') {
      draft.format = formatNamed(text);
      if (!draft.format) draft.warnings.push({ code: 'unknownFormat', text, line });
    } else if (item.kind === 'header') atTop &&= item.count === undefined && item.section !== 'missions';
    else if (item.kind === 'comment') {
      if (atTop) draft.name ??= text;
    } else if (item.kind !== 'listing') draft.problems.push({ code: item.kind, text, line });
    else if (atTop && isTitle(item, items[index + 1])) readTitle(item, draft);
    else if (isBare(item) && matchName(item.words).likely.length === 0) {
      draft.warnings.push({ code: 'skipped', text, line });
    } else {
      draft.rows.push(identify(item, line, draft));
      atTop = false;
    }
  }
  return draft;
}

/** An export states its own counts, which shows up a paste that lost lines. */
function headerWarnings(items: Item[], rows: Row[]): Located[] {
  const missions = total(rows.filter(({ mission }) => mission));
  const found = { missions, cards: total(rows) - missions };
  return items.flatMap((item): Located[] => {
    if (item.kind !== 'header' || item.section === 'other' || item.count === undefined) return [];
    if (item.count === found[item.section]) return [];
    return [{ code: 'headerCount', stated: item.count, found: found[item.section], line: item.line }];
  });
}

function readingOf(draft: Draft): DecklistReading {
  const { name = UNTITLED, format, rows } = draft;
  const ids = (missions: boolean): CardId[] =>
    rows.flatMap(({ card, count, mission }) => (card && mission === missions ? Array(count).fill(card.id) : []));
  return {
    ...verdictOn(draft),
    deck: { name: tidyName(name), cards: ids(false), missions: ids(true) },
    ...(format && { statedFormat: format }),
  };
}

/**
 * Reads the Tournament Rules' form, the simulator's export, its deck code or a share link. See docs/decklists.md.
 * Only conditions that leave the format open let the list name its own.
 */
export function readDecklist(
  text: string,
  conditions: Partial<Conditions> = { format: 'constructed' },
): DecklistReading {
  if (text.length > DECKLIST_MAX_BYTES || new Blob([text]).size > DECKLIST_MAX_BYTES) {
    return readingOf({ rows: [], problems: [TOO_LARGE], warnings: [] });
  }
  const items = itemsIn(text);
  const draft = readItems(items);
  draft.warnings.push(...headerWarnings(items, draft.rows));
  if (draft.rows.length > 0) {
    const format = conditions.format ?? draft.format ?? 'constructed';
    const { problems, warnings } = checkRows(draft.rows, { ...conditions, format });
    draft.problems.push(...problems);
    draft.warnings.push(...warnings);
  } else if (draft.problems.length === 0) draft.problems.push({ code: 'noCards', line: null });
  return readingOf(draft);
}
