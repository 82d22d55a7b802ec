// Which of a list's cards belong to the deck, and whether its headings count them right.
import { type Row, total } from './construction.ts';
import type { Located } from './findings.ts';
import type { Section } from './headings.ts';
import type { Item } from './syntax.ts';

/** A sideboard may have headings of its own, so one ends it only if the deck has no such cards yet. */
function endsSideboard(section: Section, has: { cards: boolean; missions: boolean }): boolean {
  if (section === 'missions') return !has.missions;
  return section === 'cards' || (section !== 'total' && !has.cards);
}

/** The items outside any sideboard, and a warning for each stretch of cards that is left out. */
export function withoutSideboard(items: Item[]): { kept: Item[]; warnings: Located[] } {
  const warnings: Located[] = [];
  const has = { cards: false, missions: false };
  let isUnderHeading = false;
  let stretch: Extract<Located, { code: 'sideboard' }> | undefined;
  const kept = items.filter((item) => {
    if (item.kind === 'heading') {
      isUnderHeading = item.section === 'sideboard' || (isUnderHeading && !endsSideboard(item.section, has));
      return !isUnderHeading;
    }
    if (item.kind !== 'listing' || !(item.plainlyCard || item.reference || item.match.likely.length > 0)) return true;
    const { line, count = 1, reference, match } = item;
    if (!isUnderHeading && !item.inSideboard) {
      has[(reference?.mission ?? match.likely[0]?.type === 'mission') ? 'missions' : 'cards'] = true;
      stretch = undefined;
      return true;
    }
    if (!stretch) {
      stretch = { code: 'sideboard', count: 0, line, lastLine: line };
      warnings.push(stretch);
    }
    Object.assign(stretch, { count: stretch.count + (count || 0), lastLine: line });
    return false;
  });
  return { kept, warnings };
}

/** An export states its own counts, which shows up a paste that lost lines. */
export function headingWarnings(items: Item[], rows: Row[]): Located[] {
  const missions = total(rows.filter(({ mission }) => mission));
  const attachments = total(rows.filter(({ card }) => card?.type === 'attachment'));
  const cards = total(rows) - missions;
  // The first is what the heading should say. People also count the others.
  const counts: Partial<Record<Section, [number, ...number[]]>> = {
    missions: [missions],
    attachments: [attachments],
    characters: [cards - attachments, cards],
    cards: [cards, cards + missions],
    total: [cards + missions, cards, missions],
  };
  return items.flatMap((item): Located[] => {
    const right = item.kind === 'heading' && counts[item.section];
    if (!right || item.count === undefined || right.includes(item.count)) return [];
    return [{ code: 'headerCount', stated: item.count, found: right[0], line: item.line }];
  });
}
