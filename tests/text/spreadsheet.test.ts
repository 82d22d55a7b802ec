import { expect, test } from 'vitest';
import { readSheet, readSheetText } from '../../src/text/spreadsheet.ts';

const COLUMNS = { name: { names: ['Name', 'Player'], required: true }, team: { names: ['Team'] } } as const;
const read = (text: string) => readSheetText(text, COLUMNS);
const cellsIn = (text: string) => {
  const sheet = read(text);
  return 'rows' in sheet ? sheet.rows.map(({ cells }) => cells) : sheet;
};

test.each([
  'Name,Team\n"Lee, Rock",\nInō,10\n',
  '\ufeffPLAYER;team;\r\nLee, Rock;;\r\n;;\r\nInō;10;\r\n;;\r\n',
  'Team\tNotes\tName\r\t\tLee, Rock\r10\tlate\tInō',
  'sep=|\nName|Team\nLee, Rock\nInō|10',
  'Spring cup,\n\n Name , Team\n "Lee,\u00a0Rock", \n Name , Team\nIno\u0304, 10',
])('reads %j', (text) => {
  expect(cellsIn(text)).toEqual([
    { name: 'Lee, Rock', team: '' },
    { name: 'Inō', team: '10' },
  ]);
});

test('rows keep their numbers, and unused columns are named', () => {
  expect(read('Cup\n\nPlayer,Name,Notes\n7,\'=Ino,"two\nlines"\n\n8,Lee,')).toEqual({
    rows: [
      { row: 4, cells: { name: '=Ino', team: '' } },
      { row: 6, cells: { name: 'Lee', team: '' } },
    ],
    ignored: ['Player', 'Notes'],
  });
});

test('a sheet of one column keeps its commas', () => {
  expect(cellsIn('Name\nLee, Rock\nIno')).toMatchObject([{ name: 'Lee, Rock' }, { name: 'Ino' }]);
});

test.each([
  [' \n,,\n', 'nothing'],
  ['Lee,9\nIno,10', 'No header'],
  ['Title\nWho,Team\nLee,9', 'row 2 needs a column called “Name”'],
  ['Name,name\nLee,Ino', 'two columns'],
  ['Name,Team\nLee, Rock,9', 'Row 2 has more cells'],
  ['Name,Team\nIno,10\n"Lee,9\nSai,7', 'Row 3 has a quotation mark'],
  ['Name,Team\n"Lee,9\nSai,7\n"Ino",10', 'Row 2 has a quotation mark'],
  ['Name,Team\nIno,"10\nSai,7\nLee,9"', 'Row 2 has a quotation mark'],
  ['Name,Team\n"Lee,9\nSai,7\nIno",10', 'Row 2 has a quotation mark'],
  ['Name\nIn\ufffd', 'Row 2 has a character'],
  ['Name,Team\n', 'no rows'],
  ['a\n'.repeat(10_001), 'at most'],
])('refuses case %#', (text, problem) => {
  expect(read(text)).toEqual({ problem: expect.stringContaining(problem) });
});

test('a workbook is told from a CSV', async () => {
  expect(await readSheet(new Blob(['PK\x03\x04\0']), COLUMNS)).toEqual({
    problem: expect.stringContaining('not a CSV'),
  });
});
