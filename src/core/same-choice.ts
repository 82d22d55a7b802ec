import { sameJson } from './same-json.ts';

/** In any game. A listed choice may carry its price, which is no part of what it means. */
export function isSameChoice(one: unknown, other: unknown): boolean {
  return sameJson({ ...(one as object), price: undefined }, { ...(other as object), price: undefined });
}
