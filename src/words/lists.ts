import { perLanguage } from './language.ts';

export type Link = 'and' | 'or';

const formats = perLanguage(({ locale }) => ({
  and: new Intl.ListFormat(locale, { type: 'conjunction' }),
  or: new Intl.ListFormat(locale, { type: 'disjunction' }),
}));

const collator = perLanguage(({ locale }) => new Intl.Collator(locale));

/** "A, B and C". */
export function listed(items: readonly string[], link: Link = 'and'): string {
  return formats()[link].format(items);
}

/** The same for items that are made of parts. */
export function listedParts<Part>(items: readonly (string | Part)[][], link: Link = 'and'): (string | Part)[] {
  const places = items.map((_, place) => String(place));
  return formats()
    [link].formatToParts(places)
    .flatMap(({ type, value }) => (type === 'literal' ? [value] : (items[Number(value)] ?? [])));
}

/** Whether the text already has the word that ends a list. */
export function holdsList(text: string): boolean {
  return text.includes(listedParts<never>([[], []]).join(''));
}

export function alphabetically(one: string, other: string): number {
  return collator().compare(one, other);
}
