// Text split into rows and cells. The browser build of csv-parse needs no Buffer, so it runs in Node too.
import { CsvError, type Options, parse } from 'csv-parse/browser/esm/sync';
import { visible } from './pasted.ts';

/** Of a table that was pasted, the least likely to be part of a cell first. */
export const PASTED_SEPARATORS = ['\t', '|', ';', ','];

export interface CsvRow {
  /** As a spreadsheet numbers it. */
  row: number;
  /** The lines of the text that it spans, from 1. A quoted cell can hold several. */
  line: number;
  lastLine: number;
  /** Trimmed, and without the empty ones at the end. */
  cells: string[];
}

export interface Csv {
  /** The filled ones. */
  rows: CsvRow[];
  /** Where a quotation mark opens a cell and takes in the rows below. No row is read from there on. */
  strayQuote?: Pick<CsvRow, 'row' | 'line'>;
}

function tidy(cell: string): string {
  // An apostrophe is how an export keeps text from being taken for a formula.
  return visible(cell.normalize()).replace(/^'(?=[=+@-])/, '');
}

function parses(text: string, options: Options): boolean {
  try {
    parse(text, { relax_column_count: true, ltrim: true, record_delimiter: '\n', ...options });
    return true;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return false;
  }
}

/** Two stray marks can pair up. A real cell of several lines is closed properly, and its lines are not whole rows. */
function swallowsRows(record: string[], lines: string[], delimiter: string): boolean {
  if (lines.length === 1) return false;
  const areRows = lines.every((line) => line.trim() === '' || line.split(delimiter).length === record.length);
  const quoted = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;
  const whole = lines.join('\n');
  return areRows || record.some((cell) => cell.includes('\n') && !whole.includes(quoted(cell)));
}

/** The text's lines must end in `\n`. */
export function csvIn(written: string, delimiter: string): Csv {
  // Markdown opens each row with its separator.
  const text = delimiter === '|' ? written.replace(/^[ \t]*\|/gm, '') : written;
  const lines = text.split('\n');
  const csv: Csv = { rows: [] };
  let next = { row: 1, line: 1 };
  const keep = (record: string[]): null => {
    const lastLine = next.line + record.join('').split('\n').length - 1;
    if (swallowsRows(record, lines.slice(next.line - 1, lastLine), delimiter)) csv.strayQuote ??= next;
    const cells = record.map(tidy);
    cells.length = cells.findLastIndex(Boolean) + 1;
    if (cells.length > 0 && !csv.strayQuote) csv.rows.push({ ...next, lastLine, cells });
    next = { row: next.row + 1, line: lastLine + 1 };
    return null;
  };
  if (!parses(text, { delimiter, relax_quotes: true, on_record: keep })) csv.strayQuote ??= next;
  return csv;
}
