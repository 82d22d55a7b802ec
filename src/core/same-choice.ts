/** Identifies a choice in any game. A listed choice may carry its price, which is ignored. */
export function choiceKey(choice: unknown): string {
  const entries = Object.entries(choice as object).filter(([name, value]) => name !== 'price' && value !== undefined);
  return JSON.stringify(entries.sort());
}

export function isSameChoice(one: unknown, other: unknown): boolean {
  return choiceKey(one) === choiceKey(other);
}
