// Whether a list of players has columns, and which of them could be their names.

import { type Csv, type CsvRow, csvIn, PASTED_SEPARATORS } from '../../../../../text/csv.ts';
import { holdsAddress, withoutAddress } from '../../../../../text/name.ts';
import { listed } from '../../../../../words/lists.ts';
import { t } from '../../../../../words/messages.ts';
import { asksRealName, exactRole, isWordForPlayer, mayBePerson, type Role, roleOf } from './headings.ts';

/** Filled rows among which the header is looked for. */
const HEADER_WITHIN = 30;
/** More than any form has. The names are not looked for beyond. */
const MOST_COLUMNS = 100;

/** Where the names come from. */
export interface Source {
  /** No two in a list have the same. */
  label: string;
  /** Absent for whole lines. */
  nameIn?(cells: string[]): string;
}

export interface Table extends Csv {
  header?: CsvRow;
  /** The best first. */
  sources: Source[];
}

export function wholeLine(): Source {
  return { label: t('Whole line') };
}

const filled = (cells: string[]): string[] => cells.filter((cell) => cell.trim() !== '');
const most = <T>(all: T[], test: (each: T) => boolean): boolean => all.filter(test).length * 2 > all.length;

/** What people put in a field that they have nothing for. */
const NOTHING = /^(?:[-–—/.?]{1,3}|n\/a|none|aucun|nessuno)$/i;

function cellAt(at: number): (cells: string[]) => string {
  return (cells) => (cells[at] ?? '').replace(NOTHING, '');
}

function isAnswer(cell: string): boolean {
  return /^(?:yes|no|oui|non|sì|si|true|false)$/i.test(cell);
}

function isNameLike(cell: string): boolean {
  if (isAnswer(cell)) return false;
  return /\p{L}/u.test(cell) && !holdsAddress(cell) && !/\d[-/.:]\d\d|^https?:|^\d+ \p{L}+\.? \d{4}/u.test(cell);
}

function columnOf(rows: CsvRow[], at: number): string[] {
  return filled(rows.map(({ cells }) => cellAt(at)(cells)));
}

/** Below another row of several cells, a lone `Player` or `Last` is someone's name. */
function headerScore({ cells }: CsvRow, isFirst: boolean, beside: CsvRow | undefined): number {
  if (cells.some(holdsAddress)) return 0;
  // Longer headings are told by a word in them, which a single cell could hold by chance.
  const roles = cells.flatMap((cell) => (mayBePerson(cell) ? [] : (roleOf(cell) ?? [])));
  const isWordy = isFirst && roles.length > 1 && roles.some((role) => role !== 'other');
  // A word that the row beside repeats, such as the ticket type "Participant", is a value.
  const known = cells.filter(
    (cell, at) => cell !== beside?.cells[at] && (exactRole(cell) ?? ((isWordy || cell.endsWith('?')) && roleOf(cell))),
  );
  const isSure = known.some((cell) => !mayBePerson(cell) && (known.length > 1 || exactRole(cell) !== 'other'));
  const isLikely = isFirst && (known.length > 1 || known.some((cell) => !mayBePerson(cell) || isWordForPlayer(cell)));
  return isSure || isLikely ? known.length : 0;
}

function headedTable(texts: string[]): Omit<Table, 'sources'> | undefined {
  const candidates = PASTED_SEPARATORS.flatMap((separator) => {
    const wide = csvIn(bodyOf(texts, separator), separator);
    const rows = wide.rows.slice(0, HEADER_WITHIN).filter(({ cells }) => filled(cells).length > 1);
    return rows.map((header, nth) => ({
      ...wide,
      header,
      score: headerScore(header, nth === 0, rows[nth + 1] ?? rows[nth - 1]),
    }));
  });
  const [best] = candidates.sort((one, other) => other.score - one.score);
  return best?.score ? best : undefined;
}

function bodyOf(texts: string[], separator: string): string {
  return texts.some((text) => text.includes(separator)) ? texts.join('\n') : '';
}

function headedSources(header: CsvRow, rows: CsvRow[]): Source[] {
  const headings = header.cells.slice(0, MOST_COLUMNS);
  const columns = headings.flatMap((heading, at) => {
    const cells = columnOf(rows, at);
    const role = roleOf(heading);
    // However few gave a nickname, and however odd, real names must not take its place unasked.
    const holdsNames =
      role === 'chosen' ? cells.some((cell) => !holdsAddress(cell) && !isAnswer(cell)) : most(cells, isNameLike);
    if (!holdsNames) return [];
    const label = heading && headings.indexOf(heading) === at ? heading : t('Column {number}', { number: at + 1 });
    return [{ label, role, nameIn: cellAt(at) }];
  });
  // Of `Full name` and `Player name`, the second is more likely to be meant for showing.
  columns.sort((one, other) => Number(asksRealName(one.label)) - Number(asksRealName(other.label)));
  const having = (role: Role | undefined): Required<Source>[] => columns.filter((column) => column.role === role);
  const [[first], [last], [name]] = [having('first'), having('last'), having('name')];
  // Beside one half of a name, "Name" is the other half, as "Nom" is beside "Prénom" and "Nome" beside "Cognome".
  const [given, family] = [first ?? name, last ?? name];
  const joined = given && family && given !== family ? [joining(given, family)] : [];
  const [real] = [...joined, ...having('name')];
  const chosen = [...having('chosen'), ...having('username')];
  const either = chosen[0] && real ? [orElse(chosen[0], real)] : [];
  const named = [...chosen, ...either, ...joined, ...having('name'), ...having('first'), ...having('last')];
  return [...named, ...having(undefined), ...having('other')];
}

function joining(given: Required<Source>, family: Required<Source>): Required<Source> {
  const nameIn = (cells: string[]): string => {
    const [start, end] = [given.nameIn(cells), family.nameIn(cells)];
    if (end.startsWith(`${start} `)) return end;
    return start.endsWith(` ${end}`) ? start : `${start} ${end}`.trim();
  };
  return { label: listed([given.label, family.label]), nameIn };
}

function orElse(best: Required<Source>, other: Required<Source>): Source {
  return {
    label: t('{column}, or else {other}', { column: best.label, other: other.label }),
    nameIn: (cells) => best.nameIn(cells) || other.nameIn(cells),
  };
}

function bareSources(rows: CsvRow[]): Source[] {
  const width = Math.min(MOST_COLUMNS, Math.max(...rows.map(({ cells }) => cells.length)));
  const columns = Array.from({ length: width }, (_, at) => ({ at, cells: columnOf(rows, at) }))
    .filter(({ cells }) => most(cells, isNameLike))
    .map(({ at, cells }) => ({
      label: t('Column {number}', { number: at + 1 }),
      // Unlike decks or teams, names differ.
      variety: Math.round((2 * new Set(cells).size) / rows.length),
      nameIn: cellAt(at),
    }));
  const [left, right] = columns;
  const best = columns.toSorted((one, other) => other.variety - one.variety);
  return [...best, ...(left && right ? [joining(left, right)] : [])];
}

/** `Lee, Rock` is one name, unless it has more cells or one that is no name. */
function isNameWithComma(line: string): boolean {
  const name = withoutAddress(line);
  return /^[^,]+, [^,]+$/.test(name) && name.split(',').every(isNameLike);
}

function bareTable(texts: string[]): Table {
  const lines = texts.filter((text) => /[\p{L}\p{N}]/u.test(text));
  for (const separator of PASTED_SEPARATORS) {
    const wide = lines.filter((line) => filled(line.replace(/"[^"]*"/g, 'quoted').split(separator)).length > 1);
    if (wide.length === 0 || (separator !== '\t' && wide.length * 2 < lines.length)) continue;
    const csv = csvIn(bodyOf(texts, separator), separator);
    const sources = bareSources(csv.rows);
    const rowLike = wide.filter((line) => !isNameWithComma(line)).length;
    // A single row of names is several people, and its first column would leave the others out unsaid.
    const names = csv.rows[0]?.cells.filter(isNameLike) ?? [];
    const isRowOfNames = separator === ';' && lines.length === 1 && names.length > 2;
    const isWhole = isRowOfNames || (separator === ',' && (rowLike < 2 || rowLike * 2 <= lines.length));
    return { ...csv, sources: isWhole ? [wholeLine(), ...sources] : [...sources, wholeLine()] };
  }
  return { rows: [], sources: [wholeLine()] };
}

/** `texts` has one for each line. */
export function tableIn(texts: string[]): Table {
  const headed = headedTable(texts);
  const header = headed?.header;
  if (!header) return bareTable(texts);
  const below = headed.rows.filter(({ row, cells }) => row > header.row && cells.join() !== header.cells.join());
  return { ...headed, sources: headedSources(header, below) };
}
