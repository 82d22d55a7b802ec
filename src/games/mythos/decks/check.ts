// The one legality check, for the pages, the command line and the server.
import type { CardId } from '../cards/card.ts';
import { cardById, isWithdrawn } from '../cards/catalogue.ts';
import type { Deck } from '../rules/basics.ts';
import { findingText } from '../wording/deck-problems.ts';
import { constructionProblems, copiesOf, copyLimit, POOL_RULE, poolProblems, type Row } from './construction.ts';
import { type Day, today } from './dates.ts';
import type { Findings, Located } from './findings.ts';
import { BUILT_IN_LEGALITY, type Format, type Legality } from './legality.ts';
import { countCopies } from './notation.ts';
import { isBarred, type Occasion, releaseFindings } from './releases.ts';

/** With neither a region nor a date the game is casual, and release dates and bans do not apply (E9.6). */
export interface Conditions {
  format: Format;
  /** An id for each copy opened or drafted, Missions too. */
  pool?: readonly CardId[];
  region?: string;
  /** Today, if only a region is given. */
  date?: Day;
  legality?: Legality;
}

export interface DeckProblem {
  /** Counts from 1. Null for the deck as a whole, and for one that was not read from a list. */
  line: number | null;
  message: string;
  /** Such as `M3.3`. Absent where the trouble is in reading a list. */
  rule?: string;
  card?: CardId;
}

export interface DeckCheck {
  legal: boolean;
  problems: DeckProblem[];
  warnings: DeckProblem[];
}

function occasionOf({ format, region, date, legality = BUILT_IN_LEGALITY }: Conditions): Occasion | undefined {
  return region === undefined && date === undefined ? undefined : { format, region, date: date ?? today(), legality };
}

/** A pool that was opened before a card's withdrawal can still play it. */
function withdrawnIn(rows: Row[]): Located[] {
  return rows.flatMap(({ card, line }) => (card && isWithdrawn(card.id) ? { code: 'withdrawn', card, line } : []));
}

export function checkRows(rows: Row[], conditions: Conditions): Findings {
  const { format, pool, legality = BUILT_IN_LEGALITY } = conditions;
  const occasion = occasionOf(conditions);
  const { problems, warnings } = occasion ? releaseFindings(rows, occasion) : { problems: [], warnings: [] };
  const unchecked: Located[] = format === 'constructed' ? [] : [{ code: 'noPool', line: null, rule: POOL_RULE }];
  return {
    problems: [
      ...(pool ? poolProblems(rows, pool) : withdrawnIn(rows)),
      ...problems,
      ...constructionProblems(rows, format, legality.formats[format]),
    ],
    warnings: [...warnings, ...(pool ? [] : unchecked)],
  };
}

/** What concerns the list as a whole comes last. */
export function inLineOrder(findings: Located[]): Located[] {
  const place = ({ line }: Located): number => line ?? Number.MAX_SAFE_INTEGER;
  return findings.toSorted((one, other) => place(one) - place(other));
}

function report(findings: Located[]): DeckProblem[] {
  return inLineOrder(findings).map((finding) => ({
    line: finding.line,
    message: findingText(finding),
    ...(finding.rule && { rule: finding.rule }),
    ...(finding.rule && 'card' in finding && { card: finding.card.id }),
  }));
}

export function verdictOn({ problems, warnings }: Findings): DeckCheck {
  return { legal: problems.length === 0, problems: report(problems), warnings: report(warnings) };
}

/** The deck must have passed a schema that keeps out unknown cards, and a Mission among the others. */
export function deckFindings({ cards, missions }: Pick<Deck, 'cards' | 'missions'>, conditions: Conditions): Findings {
  const rows = countCopies([...cards, ...missions]).map(({ id, count }): Row => {
    const card = cardById(id);
    return { line: null, count, card, mission: card.type === 'mission' };
  });
  return checkRows(rows, conditions);
}

export function checkDeck(deck: Pick<Deck, 'cards' | 'missions'>, conditions: Conditions): DeckCheck {
  return verdictOn(deckFindings(deck, conditions));
}

/** How many copies of a card a legal deck may hold: none if it is banned, not yet out or not in the pool. */
export function copiesAllowed(id: CardId, conditions: Conditions): number {
  const { format, pool, legality = BUILT_IN_LEGALITY } = conditions;
  const card = cardById(id);
  const occasion = occasionOf(conditions);
  if (occasion && isBarred(card, occasion)) return 0;
  return Math.min(copyLimit(card, legality.formats[format]), pool ? copiesOf(id, pool) : Infinity);
}
