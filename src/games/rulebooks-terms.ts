/** An entry of a game's glossary. */
export interface Term {
  name: string;
  meaning: string;
  /** The numbered rules that the meaning rests on. */
  rules: string[];
  /** Finds it in a card's text. A term with none is too common to mark there, or is met only in prompts. */
  pattern?: RegExp;
}

export interface TextPart {
  text: string;
  term?: Term;
}

/**
 * Returns a function that cuts a card's lines, one after another, at their terms. It marks each term only the first
 * time. Where two terms overlap, the earlier wins, and then the longer: "Group Attack" is no "Attack".
 */
export function termSplitter(glossary: readonly Term[]): (text: string) => TextPart[] {
  const met = new Set<Term>();
  return (text) => {
    const found = glossary
      .flatMap((term) =>
        term.pattern ? [...text.matchAll(term.pattern)].map(({ 0: words, index }) => ({ term, words, index })) : [],
      )
      .sort((one, other) => one.index - other.index || other.words.length - one.words.length);
    const parts: TextPart[] = [];
    let end = 0;
    for (const { term, words, index } of found) {
      if (index < end) continue;
      parts.push({ text: text.slice(end, index) }, met.has(term) ? { text: words } : { text: words, term });
      met.add(term);
      end = index + words.length;
    }
    return [...parts, { text: text.slice(end) }].filter((part) => part.text !== '');
  };
}

/** In the order met. */
export function termsIn(glossary: readonly Term[], text: string): Term[] {
  return termSplitter(glossary)(text).flatMap(({ term }) => term ?? []);
}
