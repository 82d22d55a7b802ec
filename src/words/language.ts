export interface Language {
  /** A BCP 47 tag, which decides plurals, lists, numbers and sorting. */
  locale: string;
  /** Each message's translation, by its English. One that is missing is said in English. */
  catalogue: Readonly<Record<string, string>>;
}

export const ENGLISH: Language = { locale: 'en-GB', catalogue: {} };

let current = ENGLISH;

export function language(): Language {
  return current;
}

export function setLanguage(chosen: Language): void {
  current = chosen;
}

/** Builds a value once for each language, when it is first wanted. */
export function perLanguage<T extends object>(build: (language: Language) => T): () => T {
  const built = new WeakMap<Language, T>();
  return () => {
    const value = built.get(current) ?? build(current);
    built.set(current, value);
    return value;
  };
}
