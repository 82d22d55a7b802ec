import { visible } from '../../../text/pasted.ts';
import { type Card, type CardId, setOf } from '../cards/card.ts';
import { SET_SIZES } from '../cards/catalogue.ts';

/** Far above any legal count, and low enough that a short list cannot ask for a vast deck. */
export const MOST_ON_A_LINE = 99;
export const NAME_LENGTH = 80;

/** A deck's name as any list gives it back. */
export function tidyName(name: string): string {
  return visible(visible(name).slice(0, NAME_LENGTH));
}

export function idFrom(set: number, number: number, mission: boolean): CardId {
  return mission ? `${set}-M${String(number).padStart(2, '0')}` : `${set}-${String(number).padStart(3, '0')}`;
}

export function titleOf(card: Card): string {
  return card.type === 'character' ? `${card.name} - ${card.version}` : card.name;
}

/** Such as `1-120/130` or `1-MSS04`. */
export function referenceOf(card: Card): string {
  const set = setOf(card.id);
  const number = card.id.replace(/^\d+-M?/, '');
  return card.type === 'mission' ? `${set}-MSS${number}` : `${set}-${Number(number)}/${SET_SIZES[set]}`;
}

/** A card as the Tournament Rules list it, such as `Gaara - Sand Coffin (1-120/130)`. */
export function listingOf(card: Card): string {
  return `${titleOf(card)} (${referenceOf(card)})`;
}

/** Each card once, in order of first appearance. */
export function countCopies(ids: readonly CardId[]): { id: CardId; count: number }[] {
  const counts = new Map<CardId, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts].map(([id, count]) => ({ id, count }));
}
