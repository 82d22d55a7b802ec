// A CSV file as spreadsheets save it, read by the names of its columns.
import { t } from '../words/messages.ts';
import { csvIn } from './csv.ts';
import { textIn } from './text-file.ts';

const MAX_KILOBYTES = 1024;
const MAX_ROWS = 10_000;
/** Filled rows among which the header is looked for. */
const HEADER_WITHIN = 30;
const SEPARATORS = [',', ';', '\t'];

export interface Column {
  /** The headings that it goes by, best first. Case, spaces and punctuation do not matter. */
  names: readonly [string, ...string[]];
  required?: boolean;
}

export interface SheetRow<Key extends string> {
  /** As the spreadsheet numbers it. */
  row: number;
  /** Trimmed, and '' where the cell or its column is absent. */
  cells: Record<Key, string>;
}

export interface Sheet<Key extends string> {
  rows: SheetRow<Key>[];
  /** The headings that were not used, for the user to be told of. */
  ignored: string[];
}

export type SheetReading<Key extends string> = Sheet<Key> | { problem: string };

interface Line {
  row: number;
  cells: string[];
}

interface Split {
  /** The filled rows, without their trailing empty cells. */
  lines: Line[];
  problem?: string;
}

interface Table<Key> extends Split {
  header: Line;
  places: Map<Key, number>;
}

function sayTooLarge(): string {
  return t('A spreadsheet may have at most {kilobytes} KB and {rows} rows, and this one is larger.', {
    kilobytes: MAX_KILOBYTES,
    rows: MAX_ROWS,
  });
}

function fold(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]/gu, '');
}

function split(text: string, delimiter: string): Split {
  const { rows, strayQuote } = csvIn(text, delimiter);
  return {
    lines: rows,
    problem: strayQuote && t('Row {row} has a quotation mark that is not closed properly.', { row: strayQuote.row }),
  };
}

function placesIn<Key extends string>({ cells }: Line, columns: [Key, Column][]): Map<Key, number> {
  const headings = cells.map(fold);
  return new Map(
    columns.flatMap(([key, { names }]): [Key, number][] => {
      const place = names.map((name) => headings.indexOf(fold(name))).find((at) => at >= 0);
      return place === undefined ? [] : [[key, place]];
    }),
  );
}

function overlong({ header, lines }: Table<unknown>): Line | undefined {
  return lines.find(({ cells }) => cells.length > header.cells.length);
}

/** The header is the row that names the most columns, under whichever separator. */
function tableIn<Key extends string>(splits: Split[], columns: [Key, Column][]): Table<Key> | undefined {
  const tables = splits.flatMap(({ lines, problem }) =>
    lines
      .slice(0, HEADER_WITHIN)
      .map((header, at) => ({ header, places: placesIn(header, columns), lines: lines.slice(at + 1), problem }))
      .filter(({ places }) => places.size > 0),
  );
  const misfit = (table: Table<Key>): number => Number(overlong(table) !== undefined);
  return tables.sort((one, other) => other.places.size - one.places.size || misfit(one) - misfit(other))[0];
}

function problemIn<Key extends string>(table: Table<Key>, columns: [Key, Column][]): string | undefined {
  const { header, places, lines, problem } = table;
  if (problem) return problem;
  const [, missing] = columns.find(([key, { required }]) => required && !places.has(key)) ?? [];
  if (missing)
    return t('The header in row {row} needs a column called “{column}”.', {
      row: header.row,
      column: missing.names[0],
    });
  const used = [...places.values()];
  const headings = header.cells.map(fold);
  const twice = used.find((at) => headings.lastIndexOf(headings[at] ?? '') !== at);
  if (twice !== undefined)
    return t('Row {row} has two columns called “{column}”. Rename one.', {
      row: header.row,
      column: header.cells[twice] ?? '',
    });
  const long = overlong(table);
  if (long)
    return t(
      'Row {row} has more cells than the header. Name every column, and put quotes around text that holds the separator.',
      { row: long.row },
    );
  const garbled = lines.find(({ cells }) => used.some((at) => cells[at]?.includes('\ufffd')));
  return (
    garbled && t('Row {row} has a character that is not UTF-8. Save the file as “CSV UTF-8”.', { row: garbled.row })
  );
}

/** A sheet that was once longer is saved with its emptied rows, which do not count. */
function filledLines(text: string): string[] {
  const lines = text.split(/\r\n?|\n/);
  return lines.slice(0, lines.findLastIndex((line) => /[^\s,;]/.test(line)) + 1);
}

export function sizeProblem(text: string): string | undefined {
  return text.length > MAX_KILOBYTES * 1024 || filledLines(text).length > MAX_ROWS ? sayTooLarge() : undefined;
}

/** For text that was pasted. */
export function readSheetText<Key extends string>(text: string, wanted: Record<Key, Column>): SheetReading<Key> {
  const tooLarge = sizeProblem(text);
  if (tooLarge) return { problem: tooLarge };
  const whole = filledLines(text.replace(/^\ufeff/, '')).join('\n');
  if (whole === '') return { problem: t('There is nothing in this spreadsheet.') };
  const [hint = '', separator] = /^"?sep=(.)"?[,;\t]*\n/i.exec(whole) ?? [];
  const body = whole.slice(hint.length);
  const separators = separator ? [separator] : SEPARATORS;
  const splits = separators.map((delimiter) => split(body, delimiter));
  const columns = Object.entries(wanted) as [Key, Column][];
  const table = tableIn(splits, columns);
  if (!table) {
    const names = columns.map(([, { names }]) => names[0]).join(', ');
    return {
      problem:
        splits[0]?.problem ?? t('No header was found. Start with a row that names the columns: {names}.', { names }),
    };
  }
  const problem = problemIn(table, columns);
  if (problem) return { problem };
  const { header, places, lines } = table;
  const cellsOf = ({ cells }: Line): Record<Key, string> =>
    Object.fromEntries(columns.map(([key]) => [key, cells[places.get(key) ?? -1] ?? ''])) as Record<Key, string>;
  const rows = lines
    .filter(({ cells }) => cells.join() !== header.cells.join())
    .map((line) => ({ row: line.row, cells: cellsOf(line) }))
    .filter(({ cells }) => Object.values(cells).some(Boolean));
  if (rows.length === 0) return { problem: t('There are no rows under the header in row {row}.', { row: header.row }) };
  return { rows, ignored: header.cells.filter((heading, at) => heading && ![...places.values()].includes(at)) };
}

export async function sheetText(file: Blob): Promise<string | { problem: string }> {
  const text = await textIn(file, MAX_KILOBYTES * 1024);
  if (typeof text === 'string') return text;
  return {
    problem: text.code === 'tooLarge' ? sayTooLarge() : t('This is not a CSV file. Save the sheet as “CSV UTF-8”.'),
  };
}

export async function readSheet<Key extends string>(
  file: Blob,
  wanted: Record<Key, Column>,
): Promise<SheetReading<Key>> {
  const text = await sheetText(file);
  return typeof text === 'string' ? readSheetText(text, wanted) : text;
}
