import type { Token } from 'marked';
import { type BookId, loadRulebook, type RuleBasis } from '../../../games/rulebooks.ts';
import { plainText } from '../../../games/rulebooks-markdown.ts';
import type { Term } from '../../../games/rulebooks-terms.ts';
import { alphabetically } from '../../../words/lists.ts';
import { inEnglish, t } from '../../../words/messages.ts';
import { rulebookGuideOf } from '../../play/client/registry.ts';
import type { CardRuling } from '../../play/client/rulebook-guide.ts';

/** One thing to read, and to find by a search: a rule, a term, a ruling, or a section's own prose. */
export interface Passage {
  kind: 'rule' | 'term' | 'ruling' | 'prose';
  book: BookId;
  /** Its fragment on the book's page. */
  id: string;
  number?: string;
  title?: string;
  /** The title of its chapter. */
  chapter: string;
  standing?: RuleBasis;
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
  /** Set where the title comes from the Markdown, which is in English only. */
  lang?: 'en';
  passages: Passage[];
}

export const HOW_TO_PLAY = 'how-to-play';
export const KEYWORDS = 'keywords';

type Loose = Omit<Passage, 'book' | 'chapter'>;

function chapterOf(book: BookId, head: Omit<Chapter, 'passages'>, passages: Loose[]): Chapter {
  return { ...head, passages: passages.map((passage) => ({ ...passage, book, chapter: head.title })) };
}

function slug(words: string): string {
  return (words.toLowerCase().match(/\w+/g) ?? []).join('-');
}

function glossaryChapter(book: BookId, glossary: Term[]): Chapter {
  const passages = glossary
    .toSorted((one, other) => alphabetically(t(one.name), t(other.name)))
    .map(({ name, meaning, rules }): Loose => {
      // UPGRADE is a tag, and an Upgrade is a play.
      const id = `term-${inEnglish(name).replace(/\W+/g, '-')}`;
      return { kind: 'term', id, title: t(name), text: t(meaning), rules };
    });
  return chapterOf(book, { id: KEYWORDS, title: t('Keywords and terms'), depth: 2 }, passages);
}

function rulingsChapter(book: BookId, rulings: CardRuling[]): Chapter {
  const counts = new Map<string, number>();
  const passages = rulings.map(({ name, title, text, isCommunity }): Loose => {
    const id = `ruling-${slug(name)}`;
    const count = (counts.get(id) ?? 0) + 1;
    counts.set(id, count);
    return {
      kind: 'ruling',
      id: count > 1 ? `${id}-${count}` : id,
      title,
      standing: isCommunity ? 'community' : 'ours',
      text,
    };
  });
  return chapterOf(book, { id: 'rulings', title: t('Card rulings'), depth: 2 }, passages);
}

async function loadAppendices(book: BookId): Promise<Chapter[]> {
  const guide = rulebookGuideOf(book);
  const [glossary, rulings] = await Promise.all([guide.loadGlossary?.(), guide.loadRulings?.()]);
  return [glossary && glossaryChapter(book, glossary), rulings && rulingsChapter(book, rulings)].filter(
    (chapter) => chapter !== undefined,
  );
}

/** The book's sections, with its glossary and card rulings after the last numbered rule. */
export async function loadChapters(book: BookId): Promise<Chapter[]> {
  const [{ sections }, appendices] = await Promise.all([loadRulebook(book), loadAppendices(book)]);
  const chapters = sections.map(({ prose, rules, ...head }) =>
    chapterOf(book, { ...head, lang: 'en' }, [
      ...(prose.length > 0
        ? [{ kind: 'prose', id: head.id, number: head.number, text: plainText(prose), tokens: prose } as const]
        : []),
      ...rules.map((rule): Loose => ({ kind: 'rule', id: rule.number, ...rule })),
    ]),
  );
  return chapters.toSpliced(sections.findLastIndex(({ rules }) => rules.length > 0) + 1, 0, ...appendices);
}
