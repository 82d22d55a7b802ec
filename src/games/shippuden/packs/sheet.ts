// Names, types and figures from a spreadsheet, merged into a draft. Effects are never touched.

import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Column, SheetRow } from '../../../text/spreadsheet.ts';
import { listed } from '../../../words/lists.ts';
import { t } from '../../../words/messages.ts';
import { BASICS } from '../cards/basics.ts';
import { BUILT_IN } from '../cards/built-in.ts';
import type { CardDesign } from '../cards/card.ts';
import { CARD_TYPES } from '../effects/vocabulary.ts';
import { type Draft, type DraftCard, fromBuiltIn, idByItsName, kindOf, retitled, takes, titleOf } from './draft.ts';
import { PACK_LIMITS } from './faults.ts';
import { idFrom } from './tidy.ts';
import { among } from './words.ts';

export const CARD_COLUMNS = {
  name: { names: ['Name', 'Card name', 'Card', 'Title'], required: true },
  type: { names: ['Type', 'Card type', 'Kind'] },
  cost: { names: ['Cost', 'Price'] },
  vp: { names: ['VP', 'VPs', 'Victory points'] },
  copies: { names: ['Copies', 'Quantity', 'Qty', 'Count', 'Number of copies'] },
  level: { names: ['Level', 'Lvl'] },
} satisfies Record<string, Column>;
type Field = keyof typeof CARD_COLUMNS;
type Cells = Record<Field, string>;

const FIGURES = ['cost', 'vp', 'copies', 'level'] as const;
const TITLES = [...CARD_TYPES, 'Character', 'Archenemy'];
/** How people fill a cell that has no figure. A star is the VP of a card that counts others. */
const NO_FIGURE = /^(\p{Pd}|n\/?a|none|[*?]|variable)?$/iu;

export interface RowChange {
  row: number;
  name: string;
  added: boolean;
  /** For a new card, the built-in one whose effects it starts with. */
  startsFrom?: CardDesign;
  fields: { heading: string; from: unknown; to: unknown }[];
}

export interface SheetPlan {
  draft: Draft;
  changes: RowChange[];
  unchanged: number;
  /** Rows that are left out. */
  problems: { row: number; message: string }[];
}

function figuresIn(cells: Cells): DraftCard | string {
  const figures: DraftCard = {};
  for (const field of FIGURES) {
    const text = cells[field].normalize('NFKC').replace(/^[−–]/, '-');
    if (NO_FIGURE.test(text)) continue;
    const [, digits] = /^[x×]? ?([+-]?\d+)(?:[.,]0{1,2})? ?[x×]?$/i.exec(text) ?? [];
    if (!digits)
      return t('{column} must be a whole number, not “{text}”.', {
        column: CARD_COLUMNS[field].names[0] ?? field,
        text: text.slice(0, 40),
      });
    figures[field] = Number(digits) + 0;
  }
  return figures;
}

/** A name may belong to a Character and to another card (S2.4), and an Archenemy's printed type is Enemy (S2.3). */
function matchIn<T extends { name?: unknown }>(cards: readonly T[], name: string, title: string | undefined): T[] {
  const named = cards.filter((card) => idFrom(String(card.name)) === idFrom(name));
  const exact = named.filter((card) => titleOf(card) === title);
  if (title === undefined || exact.length > 0) return title ? exact : named;
  const isTitle = title === 'Character' || title === 'Archenemy';
  return named.filter(
    (card) => !isTitle && (kindOf(card) === 'main' || (kindOf(card) === 'archenemy' && title === 'Enemy')),
  );
}

interface Merged {
  /** Absent for a new card. */
  old?: DraftCard;
  startsFrom?: CardDesign;
  card: DraftCard;
}

// A stand-in's effects are made up, so a printed card that shares its name does not inherit them.
const KNOWN = BUILT_IN.filter(({ provenance }) => provenance !== 'stand-in');

function mergeRow(cards: DraftCard[], cells: Cells): Merged | string {
  const { name, type } = cells;
  if (!name) return t('It has no name.');
  if (/^((grand|sub) ?)?(totals?|sum):?$/i.test(name)) return t('It looks like a total, not a card.');
  const figures = figuresIn(cells);
  if (typeof figures === 'string') return figures;
  // The basic cards' types are fixed, whatever the sheet calls them.
  const isBasic = BASICS.some((basic) => among([basic.name], name));
  const stated = isBasic ? undefined : among(TITLES, type);
  if (!isBasic && !stated && !NO_FIGURE.test(type))
    return t('The type must be {types}, not “{text}”.', { types: listed(TITLES, 'or'), text: type.slice(0, 40) });
  const title = figures.level && (stated ?? 'Enemy') === 'Enemy' ? 'Archenemy' : stated;
  const [own, ours] = [matchIn(cards, name, title), matchIn(KNOWN, name, title)];
  if (own.length > 1 || (own.length === 0 && ours.length > 1))
    return t('More than one card is called {name}. Give its type.', { name });
  const [old] = own;
  const startsFrom = old ? undefined : ours[0];
  const base = old ?? (startsFrom && fromBuiltIn(startsFrom));
  if (!base && !title) return t('{name} is a new card, so it needs a type.', { name });
  const keepsTitle = base && (!title || kindOf(base) !== 'main');
  const card = keepsTitle ? { ...base } : retitled(base ?? { name }, title ?? '');
  card.id ??= idByItsName(card);
  for (const [field, figure] of Object.entries(figures)) if (takes(card, field)) card[field] = figure;
  return { old, startsFrom, card };
}

function cellOf(card: DraftCard | undefined, field: Field): unknown {
  const value = card && (field === 'type' ? titleOf(card) : card[field]);
  return typeof value === 'object' ? '*' : value;
}

/** An empty cell leaves its field alone, and a card that the sheet lacks stays. */
export function planSheet(draft: Draft, rows: SheetRow<Field>[]): SheetPlan {
  const cards = [...draft.cards];
  const plan: SheetPlan = { draft: { ...draft, cards }, changes: [], unchanged: 0, problems: [] };
  const rowOf = new Map<DraftCard | undefined, number>();
  for (const { row, cells } of rows) {
    const merged = mergeRow(cards, cells);
    const refuse = (message: string): number => plan.problems.push({ row, message });
    if (typeof merged === 'string') refuse(merged);
    else if (rowOf.has(merged.old))
      refuse(
        t('{name} is also in row {row}. Give each card one row, with its copies.', {
          name: cells.name,
          row: rowOf.get(merged.old) ?? row,
        }),
      );
    else if (!merged.old && cards.length >= PACK_LIMITS.cards) {
      refuse(
        t('A pack holds at most {most} designs, so this row and the rest are left out.', { most: PACK_LIMITS.cards }),
      );
      break;
    } else {
      const { old, startsFrom, card } = merged;
      cards[old ? cards.indexOf(old) : cards.length] = card;
      rowOf.set(card, row);
      const fields = (['type', ...FIGURES] as const)
        .filter((field) => field === 'type' || old || cells[field])
        .map((field) => ({
          heading: CARD_COLUMNS[field].names[0] ?? field,
          from: cellOf(old, field),
          to: cellOf(card, field),
        }))
        .filter(({ from, to }) => from !== to);
      if (old && fields.length === 0) plan.unchanged++;
      else plan.changes.push({ row, name: String(card.name), added: !old, startsFrom, fields });
    }
  }
  return plan;
}

/** Published facts only (S14.3, S14.9). */
const EXAMPLES: DraftCard[] = [
  { name: 'Danzo', type: 'Enemy', cost: 7 },
  { name: 'Nagato', kind: 'archenemy', cost: 11, vp: 6, level: 3 },
];

/** The draft's cards, or two examples if it has none. */
export function templateOf({ cards }: Draft): string {
  const fields = Object.keys(CARD_COLUMNS) as Field[];
  const rows = (cards.length > 0 ? cards : EXAMPLES).map((card) => fields.map((field) => cellOf(card, field)));
  return stringify([fields.map((field) => CARD_COLUMNS[field].names[0]), ...rows], {
    escape_formulas: true,
    bom: true,
  });
}
