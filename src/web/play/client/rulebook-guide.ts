import type { BookId } from '../../../games/rulebooks.ts';
import type { Term } from '../../../games/rulebooks-terms.ts';
import type { Label } from '../../../words/messages.ts';

export interface CardRuling {
  /** What its address is made from. */
  name: string;
  title: string;
  text: string;
  isCommunity: boolean;
}

/** How the rules pages present one rulebook. */
export interface RulebookGuide {
  id: BookId;
  name: Label;
  title: Label;
  summary: Label;
  /** Names, by their fragments on the book's page. */
  shortcuts: Record<string, Label>;
  /** In English, as the numbered rules are. */
  searchExample: string;
  /** Where the manual's pages are in the app, by file name. */
  manualPages: Record<string, string>;
  loadGlossary?(): Promise<Term[]>;
  loadRulings?(): Promise<CardRuling[]>;
}
