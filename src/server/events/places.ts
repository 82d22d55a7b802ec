// The words by which a town or a country is found, whatever its case, its accents or, for a country, its language.

import { wordsIn } from '../../text/vocabulary.ts';
import type { Venue } from '../../tournaments/setting-texts.ts';

const LANGUAGES = ['en', 'fr', 'it', 'de', 'es'];
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** Letters that Unicode does not take apart, as people type them without. */
const PLAIN: Record<string, string> = { œ: 'oe', æ: 'ae', ß: 'ss', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

export function placeWords(text: string): string[] {
  return wordsIn(text).map((word) => [...word].map((letter) => PLAIN[letter] ?? letter).join(''));
}

const keyOf = (name: string): string => placeWords(name).join(' ');

/** From each name of a country to all of them. */
function countryNames(): Map<string, string[]> {
  const namers = LANGUAGES.map((locale) => new Intl.DisplayNames(locale, { type: 'region', fallback: 'none' }));
  const regions = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const countries = regions.map((region) => namers.flatMap((namer) => namer.of(region) ?? []));
  return new Map(countries.flatMap((names) => names.map((name) => [keyOf(name), names] as const)));
}

let countries: Map<string, string[]> | undefined;

/** Each word comes after a space, so that a search can ask for its beginning. */
export function placeOf({ town = '', country = '' }: Venue = {}): string {
  countries ??= countryNames();
  const text = [town, country, ...(countries.get(keyOf(country)) ?? [])].join(' ');
  // L’Aquila is also looked for as Aquila.
  const words = new Set([...placeWords(text), ...placeWords(text.replaceAll(/['’]/g, ' '))]);
  return [...words].map((word) => ` ${word}`).join('');
}
