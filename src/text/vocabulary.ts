/** Without case, accents or punctuation. */
export function wordsIn(text: string): string[] {
  return (
    text
      .normalize('NFKD')
      .replace(/[\p{M}'‘’ʼ`]/gu, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Looks up what a phrase means, whatever its case, accents and spacing. Each meaning has its phrases between commas. */
export function vocabulary<Meaning extends string>(
  phrases: Record<Meaning, string>,
): (text: string) => Meaning | undefined {
  const meanings = new Map(
    (Object.entries(phrases) as [Meaning, string][]).flatMap(([meaning, list]) =>
      list.split(',').map((phrase) => [wordsIn(phrase).join(''), meaning] as const),
    ),
  );
  return (text) => meanings.get(wordsIn(text).join(''));
}
