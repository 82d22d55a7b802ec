import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPlayerList } from '../../src/web/features/events/desk/player-list/read.ts';

const namesIn = (text, source?) => readPlayerList(text, source).players.map(({ name }) => name);
const leftOut = (text) => readPlayerList(text).leftOut.map(({ line, why }) => `${line} ${why}`);

test.each([
  'Zoë Abe\n\nRock Lee\n',
  'Name,Paid\nZoë Abe,yes\nRock Lee,no\nTotal paid,1\n',
  '\ufeffFriday night;;\r\n;;\r\nNo.;PLAYER NAME;Paid\r\n1; Zoë Abe ;yes\r\n;;\r\n2;Rock Lee;no\r\n',
  'sep=;\nSurname;First name\nAbe;Zoë\nLee;Rock',
  'First name,Name\nZoë,Abe\nRock,Rock Lee',
  'Nom;Prénom;Payé\nAbe;Zoë;oui\nLee;Rock;non\nTotal payé;;1',
  'Nome,Cognome,Nome del mazzo\nZoë,Abe,Sabbia\nRock,Lee,Foglia',
  'Your name\nZoë Abe\nRock Lee',
  'Participant\nZoë Abe\nRock Lee\nTotal paid: 20 €',
  'Spring cup\n\nName\nZoë Abe\nRock Lee\n2 players',
  '**Players:**\n1.\tZoë Abe\n2.\tRock Lee',
  '•\tZoë Abe\n•\tRock Lee',
  '1 - Zoë Abe\n2 - Rock Lee',
  '1) Zoë Abe\n2 - Rock Lee',
  'Zoë Abe (non payée)\nRock Lee - paid ✅',
  '#\tName\tPaid\n1.\tZoë Abe\tyes\n2.\tRock Lee\tno',
  '```text\nName\tPaid\nZoë Abe\tyes\nRock Lee\tno\n```',
  '| Player | Deck |\n|---|:-:|\n| **Zoë Abe** | Sand |\n| Rock Lee | Leaf |',
  '[02/01/2027, 18:22] Iruka: Friday\n- Zoë Abe\n- ~~Sai~~\n- Rock Lee\nWaiting list\n- Ino',
  'Name,Notes\nZoë Abe,"late,\nby ten minutes"\nName,Notes\nRock Lee,',
  'Zoë Abe,Participant\nRock Lee,Participant',
  '🔥 Zoë Abe ✅\n🔥 Rock Lee',
  'Do you want your name shown?,Name\nYes,Zoë Abe\nNo,Rock Lee',
  'yes\tZoë Abe\nyes\tRock Lee',
])('%j is Zoë Abe and Rock Lee', (text) => {
  expect(namesIn(text)).toEqual(['Zoë Abe', 'Rock Lee']);
});

test.each([
  ['Ino\nPlayer\nLast\nSai'],
  ['Nick\nIno'],
  ['Last\nIno'],
  ['Player 1\nPlayer 2'],
  ['Lee, Rock\nYamanaka, Ino'],
  ['2B\n=1+1\n_ino_\nN@ruto\nTotal Eclipse\nRock "Drunken" Lee'],
])('every line of %j is a name', (text) => {
  expect(namesIn(text)).toEqual(text.split('\n'));
});

test('a name keeps its own number after a bullet or the number of its line', () => {
  for (const text of ['1. Ino\n2. 2 Fast', '- Ino\n- 2 Fast']) expect(namesIn(text)).toEqual(['Ino', '2 Fast']);
});

test('a player called Player or Last is no header in a table either', () => {
  expect(namesIn('Ino,yes\nPlayer,no\nLast,no\nSai,yes')).toEqual(['Ino', 'Player', 'Last', 'Sai']);
  expect(namesIn('Ino,Abe\nNick,Last\nSai,Roe')).toEqual(['Ino', 'Nick', 'Sai']);
  expect(namesIn('Nick,Team Sand\nIno,Team Leaf')).toEqual(['Nick', 'Ino']);
  expect(namesIn('First,Last\nZoë,Abe')).toEqual(['Zoë Abe']);
});

test.each(['Ino, Sai, Lee', 'Ino; Sai; Lee'])('%j is not taken for one player', (text) => {
  expect([namesIn(text), leftOut(text)]).toEqual([[], [expect.stringContaining('several names')]]);
});

test('a family name that begins like the first name keeps both', () => {
  expect(namesIn('First name,Name\nJohn,Johnson')).toEqual(['John Johnson']);
});

describe('what is published', () => {
  test.each([
    ['Name,Display name\nIno Yamanaka,Flower', 'Display name'],
    ['Full name,Nickname\nIno Yamanaka,Flower', 'Nickname'],
    ['Real name,Name\nIno Yamanaka,Flower', 'Name'],
    ['Full name,Player name\nIno Yamanaka,Flower', 'Player name'],
    ['Name of parent,Name of child\nInoichi Yamanaka,Flower', 'Name of child'],
    ['Nom,Prénom,Pseudo\nYamanaka,Ino,Flower', 'Pseudo'],
    ['Nome e cognome;Soprannome\nIno Yamanaka;Flower', 'Soprannome'],
    ['Name,Which name should we show?\nIno Yamanaka,Flower', 'Which name should we show?'],
    ['Timestamp,Username,What is your name?\n2027/01/02 6:22 PM,ino@leaf.example,Flower', 'What is your name?'],
    ['Horodateur,Adresse e-mail,Votre nom\n02/01/2027 18:22:01,ino@leaf.example,Flower', 'Votre nom'],
    ['Deck name,Name,Email\nSand,Flower,ino@leaf.example', 'Name'],
    ['ino@leaf.example\t02/01/2027\tFlower', 'Column 3'],
    ['Flower <ino@leaf.example>', 'Whole line'],
    ['Flower - +33 6 12 34 56 78', 'Whole line'],
  ])('%j gives Flower, from %s', (text, source) => {
    expect(readPlayerList(text)).toMatchObject({ source, players: [{ name: 'Flower' }], leftOut: [] });
  });

  const SHEET = 'Name,Nickname,Email\nIno Yamanaka,Flower,ino@leaf.example\nRock Lee,,lee@leaf.example';

  test('a real name stands in for a missing nickname only if the desk says so', () => {
    expect([namesIn(SHEET), leftOut(SHEET)]).toEqual([['Flower'], ['3 It has no name under “Nickname”.']]);
    expect(namesIn(SHEET, 'Nickname, or else Name')).toEqual(['Flower', 'Rock Lee']);
  });

  test('real names do not take the place of nicknames that are odd', () => {
    const sheet = 'Name,Nickname\nIno Yamanaka,007\nRock Lee,n/a\nSai,sai@leaf.example';
    expect([namesIn(sheet), leftOut(sheet).length]).toEqual([['007'], 2]);
  });

  test('the desk may choose any column but one of addresses', () => {
    expect(readPlayerList(SHEET).sources).toEqual(['Nickname', 'Nickname, or else Name', 'Name']);
    expect(namesIn(SHEET, 'Name')).toEqual(['Ino Yamanaka', 'Rock Lee']);
    expect(namesIn('Zoë\tAbe\nRock\tLee', 'Column 1 and Column 2')).toEqual(['Zoë Abe', 'Rock Lee']);
  });
});

test.each([
  [`Ino\n${'x'.repeat(41)}`, /^2 A name can have at most/],
  ['Ino\nlee@leaf.example', /^2 An e-mail address/],
  ['Ino\nlee @ gmail,com', /^2 An e-mail address/],
  ['Ino\nINO', /^2 Line 1 has the same name/],
  ['Ino\n"Lee', /^2 .*quotation mark/],
  ['Ino\nZo\ufffd', /^2 .*UTF-8/],
  ['Name,Paid\nIno,yes\nLee, Rock,no', /^3 It has more cells/],
  ['Players:\nIno', /^1 It is a heading/],
  ['Ino\n~~Sai~~', /^2 It is struck out/],
  ['Iruka — Today at 18:22\nIno', /^1 It is the time/],
])('%j gives Ino, and names the other line', (text, why) => {
  expect([namesIn(text), leftOut(text)]).toEqual([['Ino'], [expect.stringMatching(why)]]);
});

test.each([
  ['Name,Paid\nIno,yes\n"Lee,no\nSai,no', 'Line 3 has a quotation mark'],
  ['Name,Paid\n"Lee,no\nSai,no\n"Ino",yes', 'Line 2 has a quotation mark'],
  ['Name,Notes\nLee,"late\nSai,none\nIno,5 ft 4"', 'Line 2 has a quotation mark'],
  ['Timestamp,Email\n18:22,ino@leaf.example', 'No column'],
  ['a\n'.repeat(10_001), 'at most'],
])('case %# adds nobody', (text, problem) => {
  expect(readPlayerList(text)).toMatchObject({ players: [], problem: expect.stringContaining(problem) });
});

describe('a clean list, decorated at random,', () => {
  const NAMES = [
    'Ino',
    'Zoë Abe',
    'Rock Lee',
    "Jean-Luc D'Arc",
    'Niccolò',
    'うずまき',
    '2B',
    'Lee, Rock',
    'xX_Sai_Xx',
    'Nick',
    'Last',
  ];
  const people = fc.shuffledSubarray(NAMES, { minLength: 3 });
  const filled = (form, text) => form.replace('@', () => text);
  const frames = fc.constantFrom(
    ...['@', '\ufeff@\n', '```\n@\n```', '**Players:**\n@', '## Spring cup\n\n@', 'Giocatori\n@\nTotale: 12'],
    ...['Iruka — Hier à 18:22\n@', '[02/01/2027, 18:22] Iruka: Inscrits :\n@'],
  );
  const endings = fc.constantFrom('\n', '\r\n', '\r');
  const lists = fc
    .tuple(
      people,
      fc.constantFrom(
        '@',
        '- @',
        '•\t@',
        '#.\t@',
        '#) **@**',
        '> @',
        '- [x] @',
        '"@"',
        '  @\u00a0',
        '@ <a#@b.example>',
      ),
    )
    .map(([names, form]) => ({ names, lines: names.map((name, nth) => filled(form.replace('#', nth + 1), name)) }));
  const COLUMNS = [
    { headings: ['Nickname', 'Pseudo', 'Soprannome'], cell: (name) => name },
    { headings: ['Full name', 'Nom complet', 'Nome e cognome'], cell: (_, nth) => `Real Name${nth}` },
    { headings: ['Username', 'Adresse e-mail', 'Indirizzo email'], cell: (_, nth) => `player${nth}@leaf.example` },
    { headings: ['Timestamp', 'Horodateur', 'Informazioni cronologiche'], cell: () => '02/01/2027 18:22:01' },
    { headings: ['Paid', 'Payé', 'Pagato'], cell: (_, nth) => (nth % 2 ? 'x' : '') },
  ];
  const tables = fc
    .tuple(people, fc.shuffledSubarray(COLUMNS, { minLength: 5 }), fc.nat(2), fc.constantFrom(...',;\t|'))
    .map(([names, columns, language, separator]) => {
      const quoted = (cell) => (cell.includes(separator) ? `"${cell}"` : cell);
      const row = (cells) => (separator === '|' ? `| ${cells.join(' | ')} |` : cells.map(quoted).join(separator));
      const rows = names.map((name, nth) => columns.map(({ cell }) => cell(name, nth)));
      return { names, lines: [columns.map(({ headings }) => headings[language]), ...rows].map(row) };
    });

  test('gives the same players', () => {
    const isRead = ({ names, lines }, frame, ending) => {
      const text = filled(frame, lines.join('\n')).replaceAll('\n', ending);
      expect(namesIn(text), text).toEqual(names);
    };
    fc.assert(fc.property(fc.oneof(lists, tables), frames, endings, isRead), { seed: 1, numRuns: 600 });
  });

  test('and then damaged, keeps the other players or names their lines, and never gives an address', () => {
    const noise = fc.constantFrom('"', '""', ',', ';', '\t', '|', '~~', '**', ':', ' me@leaf.example ');
    const isAccountedFor = ({ names, lines }, extra, back, place) => {
      const hit = lines.length - 1 - (back % names.length);
      const at = place % (lines[hit].length + 1);
      const text = lines.with(hit, lines[hit].slice(0, at) + extra + lines[hit].slice(at)).join('\n');
      const { players, leftOut, problem, sources } = readPlayerList(text);
      for (const source of sources) expect(namesIn(text, source).join(' '), text).not.toMatch(/\w@\w+\.example/);
      if (problem) return expect(problem).toContain(`Line ${hit + 1} `);
      for (const [nth, name] of names.entries()) {
        const line = lines.length - names.length + nth + 1;
        if (leftOut.some((each) => each.line === line)) continue;
        expect(players, text).toContainEqual({ line, name: line === hit + 1 ? expect.any(String) : name });
      }
    };
    const damaged = fc.property(
      fc.oneof(lists, tables),
      noise,
      fc.nat(),
      fc.nat(),
      (...given) => void isAccountedFor(...given),
    );
    fc.assert(damaged, { seed: 2, numRuns: 500 });
  });
});
