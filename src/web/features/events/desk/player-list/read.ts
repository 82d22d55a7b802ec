// A list of players as it was pasted or saved. Each line gives a player, or is named with the reason why it does not.

import type { CsvRow } from '../../../../../text/csv.ts';
import { entrantNameSchema, holdsAddress, withoutAddress, withoutPart } from '../../../../../text/name.ts';
import { type PastedLine, pastedLines } from '../../../../../text/pasted.ts';
import { sizeProblem } from '../../../../../text/spreadsheet.ts';
import { spelling } from '../../../../../tournaments/tournament.ts';
import { t } from '../../../../../words/messages.ts';
import { exactRole, isWordForPlayer, lineKind, mayBePerson } from './headings.ts';
import { type Source, type Table, tableIn } from './table.ts';

export interface LeftOut {
  line: number;
  text: string;
  why: string;
  /** It may well be a player, who can be added once the line is mended. */
  needsMending: boolean;
}

export interface PlayerList {
  /** The labels of the columns that could give the names, and of the one that did. */
  sources: string[];
  source?: string;
  players: { line: number; name: string }[];
  leftOut: LeftOut[];
  /** Why nobody can be added. */
  problem?: string;
}

interface Row extends Pick<CsvRow, 'line' | 'cells'> {
  pasted: PastedLine;
  name: string;
}

type Reason = Pick<LeftOut, 'why' | 'needsMending'>;

const aside = (why: string): Reason => ({ why, needsMending: false });
const fault = (why: string): Reason => ({ why, needsMending: true });

const TELEPHONE = /[(<]?\+?\d(?:[ .()-]{0,2}\d){7,14}[)>]?/g;
const OWN_MARK = /^(?:#?(\d{1,4})(?: ?[-–:] ?| |\ufe0f?\u20e3 ?)(?=\D)|(\p{Extended_Pictographic})\ufe0f? )/u;
const TICK = / [✅✔✓☑]\ufe0f?$/u;
const PAYMENT = / (?:\(|- )(?:(?:not|non|pas) )?(?:paid|unpaid|payée?|pagat[oa])\)?$/iu;
const HEADING_MARKS = /^#{1,6} |:$/;
const PLAYERS = '(?:players|participants|entrants|joueurs|inscrits|giocatori|partecipanti|iscritti)';
const HEAD_COUNT = new RegExp(`^(?:\\d+ ${PLAYERS}|${PLAYERS}[ :]+[\\d/]+)$`, 'i');

function lineRows(lines: PastedLine[]): Row[] {
  const rows = lines.flatMap((pasted): Row[] => {
    const cell = pasted.text
      .replace(/[,;\t]{1,200}$/, '')
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/^[,; ]+/, '');
    const name = /^"((?:[^"]|"")*)"$/.exec(cell)?.[1]?.replaceAll('""', '"') ?? cell;
    return name ? [{ line: pasted.line, pasted, cells: [name], name }] : [];
  });
  return withoutOwnMarks(rows);
}

/** An emoji or a bare number could be part of a name. It is a bullet if the emoji repeats, or the numbers count up. */
function withoutOwnMarks(rows: Row[]): Row[] {
  const markOf = ({ name }: Row): string | undefined => OWN_MARK.exec(name)?.slice(1).find(Boolean);
  const marks = rows.flatMap((row) => markOf(row) ?? []);
  // People who add themselves to a list each write the next number in their own way.
  const items = rows.filter((row) => row.pasted.isItem || markOf(row));
  const goOnCounting = items.every(
    (row, nth) => Number.parseInt(row.pasted.written, 10) === nth + 1 && !(row.pasted.isItem && markOf(row)),
  );
  const areBullets = marks.every((mark, nth) => (/\d/.test(mark) ? mark === `${nth + 1}` : mark === marks[0]));
  if (!(areBullets && marks.length > 1) && !(goOnCounting && items.length > 1)) return rows;
  return rows.map((row) => {
    const name = row.name.replace(OWN_MARK, '');
    return name === row.name ? row : { ...row, name, cells: [name], pasted: { ...row.pasted, isItem: true } };
  });
}

function tableRows({ rows, header }: Table, { nameIn }: Required<Source>, lines: PastedLine[]): Row[] {
  return rows.flatMap(({ line, cells }) => {
    const pasted = lines[line - 1];
    return pasted && cells.join() !== header?.cells.join() ? [{ line, cells, pasted, name: nameIn(cells) }] : [];
  });
}

/** The line, if any, of a one-column list's header that has a title above it. */
function loneHeaderLine(rows: Row[]): number | undefined {
  return rows.slice(0, 4).find(({ name, line }, nth) => {
    const standsApart = (rows[nth - 1]?.line ?? 0) < line - 1 && rows[nth + 1]?.line === line + 1;
    return standsApart && exactRole(name) && !mayBePerson(name);
  })?.line;
}

function isHeading({ cells, pasted }: Row, nth: number, rows: Row[]): boolean {
  const [text = '', ...others] = cells.filter(Boolean);
  if (others.length > 0) return false;
  if (HEADING_MARKS.test(text)) return true;
  if (pasted.isItem) return false;
  if (HEAD_COUNT.test(text)) return true;
  if (!exactRole(text)) return false;
  return !mayBePerson(text) || (nth === 0 && rows.length > 1 && isWordForPlayer(text));
}

function nameOf({ name, cells }: Row, { header }: Table, source: Source): string | Reason {
  if (header && cells.length > header.cells.length) {
    return fault(t('It has more cells than the header. Put quotes around text that holds the separator.'));
  }
  const bare = withoutPart(withoutAddress(name), TELEPHONE).replace(TICK, '').replace(PAYMENT, '');
  if (bare === '' && holdsAddress(name)) return fault(t('An e-mail address is never shown. Put a name in its place.'));
  if (bare === '')
    return fault(
      source.nameIn ? t('It has no name under “{column}”.', { column: source.label }) : t('It has no name.'),
    );
  if (bare.includes('\ufffd')) return fault(t('It has a character that is not UTF-8. Save the file as “CSV UTF-8”.'));
  if (/^"[^"]*$|^[^"]*"$/.test(bare)) return fault(t('It has a quotation mark that is not closed.'));
  if (bare.split(/[,;]/).length > 2) return fault(t('It looks like several names. Give each its own line.'));
  const { data, error } = entrantNameSchema.safeParse(bare);
  return data ?? fault(error?.issues[0]?.message ?? '');
}

function readRows(rows: Row[], table: Table, source: Source): Pick<PlayerList, 'players' | 'leftOut'> {
  const list: Pick<PlayerList, 'players' | 'leftOut'> = { players: [], leftOut: [] };
  const headerLine = table.header?.line ?? loneHeaderLine(rows) ?? 0;
  const items = rows.filter(({ pasted }) => pasted.isItem).length;
  const isBulleted = !source.nameIn && items > 1 && items * 2 >= rows.length;
  const lineOf = new Map<string, number>();
  let waitingUnder: string | undefined;
  const read = (row: Row, nth: number): string | Reason => {
    const first = row.cells.find((cell) => /\p{L}/u.test(cell)) ?? '';
    const kind = lineKind(first);
    if (row.line < headerLine) return aside(t('It is above the header.'));
    if (kind === 'total') return aside(t('It is a total.'));
    const opensWaiting = kind === 'waiting' && row.cells.filter(Boolean).length === 1;
    if (opensWaiting || isHeading(row, nth, rows)) {
      waitingUnder = opensWaiting ? first : undefined;
      return aside(t('It is a heading.'));
    }
    if (waitingUnder) return aside(t('It is under “{heading}”.', { heading: waitingUnder }));
    if (isBulleted && !row.pasted.isItem) return fault(t('The names have bullets or numbers, and it has none.'));
    const name = nameOf(row, table, source);
    const twin = typeof name === 'string' && lineOf.get(spelling(name));
    return twin
      ? fault(t('Line {line} has the same name. Add an initial if they are two people.', { line: twin }))
      : name;
  };
  for (const [nth, row] of rows.entries()) {
    const { line, pasted } = row;
    const name = read(row, nth);
    if (typeof name === 'string') {
      lineOf.set(spelling(name), line);
      list.players.push({ line, name });
    } else if (!pasted.struckOut || row.name) list.leftOut.push({ line, text: pasted.written, ...name });
  }
  return list;
}

function decorationLeftOut({ line, written, struckOut, isFrame }: PastedLine): LeftOut[] {
  if (struckOut) return [{ line, text: struckOut, ...aside(t('It is struck out.')) }];
  return isFrame && /\d/.test(written) ? [{ line, text: written, ...aside(t('It is the time of a message.')) }] : [];
}

/** `wanted` is one of the `sources` of an earlier reading. Without it, or if it is gone, the best is used. */
export function readPlayerList(text: string, wanted?: string): PlayerList {
  const nobody = { sources: [], players: [], leftOut: [] };
  const tooLarge = sizeProblem(text);
  if (tooLarge) return { ...nobody, problem: tooLarge };
  const lines = pastedLines(text.replace(/^\ufeff?"?sep=."?[,;\t]*(?=[\r\n])/i, ''));
  const table = tableIn(lines.map((line) => line.text));
  const source = table.sources.find(({ label }) => label === wanted) ?? table.sources[0];
  const { nameIn } = source ?? {};
  if (table.strayQuote && (nameIn || table.header)) {
    return {
      ...nobody,
      problem: t('Line {line} has a quotation mark that is not closed properly.', { line: table.strayQuote.line }),
    };
  }
  if (!source) {
    return {
      ...nobody,
      problem: t('No column under line {line} holds names. E-mail addresses are never used.', {
        line: table.header?.line ?? 0,
      }),
    };
  }
  const rows = nameIn ? tableRows(table, { ...source, nameIn }, lines) : lineRows(lines);
  const { players, leftOut } = readRows(rows, table, source);
  return {
    sources: table.sources.map(({ label }) => label),
    source: source.label,
    players,
    leftOut: [...leftOut, ...lines.flatMap(decorationLeftOut)].sort((one, other) => one.line - other.line),
  };
}
