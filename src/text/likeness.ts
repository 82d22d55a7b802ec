/** The same for names that differ only in case, accents, spaces or punctuation. */
export function likeness(name: string): string {
  const lower = name.toLowerCase().normalize('NFKD');
  return lower.replaceAll(/[^\p{L}\p{N}]/gu, '') || lower.replaceAll(/[\s\p{C}]/gu, '');
}
