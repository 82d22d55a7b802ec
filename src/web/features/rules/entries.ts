import type { Token } from 'marked';
import { type BookId, loadRulebook, type Standing } from '../../../games/rulebooks.ts';
import { plainText } from '../../../games/rulebooks-markdown.ts';
import type { Term } from '../../../games/rulebooks-terms.ts';

/** One thing to read, and to find by a search: a rule, a term, a ruling, or a section's own prose. */
export interface Entry {
  kind: 'rule' | 'term' | 'ruling' | 'prose';
  book: BookId;
  /** Its fragment on the book's page. */
  id: string;
  number?: string;
  title?: string;
  /** The title of its chapter. */
  chapter: string;
  standing?: Standing;
  text: string;
  tokens?: Token[];
  /** For a term, the rules behind it. */
  rules?: string[];
}

export interface Chapter {
  id: string;
  number?: string;
  title: string;
  depth: number;
  entries: Entry[];
}

export const HOW_TO_PLAY = 'how-to-play';
export const KEYWORDS = 'keywords';

type Loose = Omit<Entry, 'book' | 'chapter'>;

function chapterOf(book: BookId, head: Omit<Chapter, 'entries'>, entries: Loose[]): Chapter {
  return { ...head, entries: entries.map((entry) => ({ ...entry, book, chapter: head.title })) };
}

function slug(words: string): string {
  return (words.toLowerCase().match(/\w+/g) ?? []).join('-');
}

function glossaryChapter(book: BookId, glossary: Term[]): Chapter {
  const entries = glossary
    .toSorted((one, other) => one.name.localeCompare(other.name))
    .map(({ name, meaning, rules }): Loose => {
      // UPGRADE is a tag, and an Upgrade is a play.
      const id = `term-${name.replace(/\W+/g, '-')}`;
      return { kind: 'term', id, title: name, text: meaning, rules };
    });
  return chapterOf(book, { id: KEYWORDS, title: 'Keywords and terms', depth: 2 }, entries);
}

async function rulingsChapter(): Promise<Chapter> {
  const { GENERAL_RULINGS, CARD_RULINGS, titleOf } = await import('../../../games/mythos/wording/rulings.ts');
  const counts = new Map<string, number>();
  const entries = [...GENERAL_RULINGS, ...CARD_RULINGS].map((ruling): Loose => {
    const { subject, cards, text, community } = ruling;
    const name = slug(subject ?? cards.join());
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return {
      kind: 'ruling',
      id: `ruling-${name}${count > 1 ? `-${count}` : ''}`,
      title: titleOf(ruling),
      standing: community ? 'community' : 'ours',
      text: subject ? `${text} See ${cards.join(', ')}.` : text,
    };
  });
  return chapterOf('mythos', { id: 'rulings', title: 'Card rulings', depth: 2 }, entries);
}

const APPENDICES: Record<BookId, () => Promise<Chapter[]>> = {
  mythos: async () => {
    const [{ GLOSSARY }, rulings] = await Promise.all([
      import('../../../games/mythos/wording/glossary.ts'),
      rulingsChapter(),
    ]);
    return [glossaryChapter('mythos', GLOSSARY), rulings];
  },
  shippuden: async () => {
    const { GLOSSARY } = await import('../../../games/shippuden/wording/glossary.ts');
    return [glossaryChapter('shippuden', GLOSSARY)];
  },
  events: async () => [],
};

/** The book's sections, with its glossary and card rulings after the last numbered rule. */
export async function loadChapters(book: BookId): Promise<Chapter[]> {
  const [{ sections }, appendices] = await Promise.all([loadRulebook(book), APPENDICES[book]()]);
  const chapters = sections.map(({ prose, rules, ...head }) =>
    chapterOf(book, head, [
      ...(prose.length > 0
        ? [{ kind: 'prose', id: head.id, number: head.number, text: plainText(prose), tokens: prose } as const]
        : []),
      ...rules.map((rule): Loose => ({ kind: 'rule', id: rule.number, ...rule })),
    ]),
  );
  return chapters.toSpliced(sections.findLastIndex(({ rules }) => rules.length > 0) + 1, 0, ...appendices);
}
