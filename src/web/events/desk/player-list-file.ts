import { nameSchema } from '../../../core/name.ts';
import { readSheet, readSheetText, type SheetReading } from '../../../core/spreadsheet.ts';

const COLUMNS = {
  name: {
    names: ['Name', 'Player', 'Player name', 'Full name', 'Display name', 'Players', 'Names', 'Nickname', 'Username'],
  },
  first: { names: ['First name', 'Given name', 'Forename', 'First'] },
  last: { names: ['Last name', 'Surname', 'Family name', 'Last'] },
} as const;

/** A sign-up sheet often ends with what was paid in all. */
const TOTAL = /^(grand )?totals?:?$/i;

/** What a list brings along when it is copied from a chat or a document. */
const FENCE = /^\s*(```|~~~)\w*\s*$/;
const BULLET = /^\s*(?:[-*•]|\d+[.)])\s+/;
const HEADING = new RegExp(`^\\s*(${COLUMNS.name.names.join('|')})\\s*:?\\s*$`, 'i');

function namesIn(sheet: SheetReading<keyof typeof COLUMNS>): string[] {
  if ('problem' in sheet) throw new Error(sheet.problem);
  const people = sheet.rows.filter(
    ({ cells: { name, first, last } }) => ![TOTAL, FENCE].some((mark) => mark.test(name + first + last)),
  );
  const names = people.map(({ row, cells: { name, first, last } }) => {
    // Beside a first name, "Name" is often the family name.
    const whole = first === '' || name.startsWith(`${first} `) ? name || last : `${first} ${last || name}`;
    const checked = nameSchema.safeParse(whole.replace(BULLET, ''));
    if (!checked.success) throw new Error(`Row ${row}: ${checked.error.issues[0]?.message}`);
    return checked.data;
  });
  if (names.length === 0) throw new Error('There is no name in it.');
  return names;
}

/** Throws a sentence for the organiser. */
export async function playersInFile(file: Blob): Promise<string[]> {
  return namesIn(await readSheet(file, COLUMNS, { listOf: 'name' }));
}

/** One name a line, commas and all, unless it was pasted from a spreadsheet's columns. */
export function playersTyped(text: string): string[] {
  if (text.includes('\t')) return namesIn(readSheetText(text, COLUMNS, { listOf: 'name' }));
  const rows = text.split('\n').map((name, index) => ({ row: index + 1, cells: { name, first: '', last: '' } }));
  return namesIn({
    rows: rows.filter(({ cells }) => cells.name.trim() !== '' && !HEADING.test(cells.name)),
    ignored: [],
  });
}
