// A decklist's rows under a header, which says what each cell is.
import { csvIn, PASTED_SEPARATORS } from '../../../text/csv.ts';
import { vocabulary } from '../../../text/vocabulary.ts';
import { isSideboard } from './headings.ts';
import { type Token, tokensIn } from './tokens.ts';

/** A `fact` of the card says nothing of how many there are. A `number` may be the card's, the row's or the quantity. */
type Role = 'name' | 'version' | 'set' | 'number' | 'quantity' | 'fact';

export interface Table {
  separator: string;
  /** Undefined under a heading that we do not know. */
  roles: (Role | undefined)[];
  /** The headings of the columns that are passed over although we do not know them. */
  unread: string[];
}

const roleCalled = vocabulary<Role>({
  name: 'name, card, cards, card name, character, nom, carte, nom de la carte, personnage, nome, carta, nome carta',
  version: 'version, subtitle, title, titre, sous-titre, versione, titolo, sottotitolo',
  set: 'set, set code, edition, expansion, extension, série, espansione, edizione',
  number: `number, no, n, nr, num, id, card id, card number, card no, collector number, collection number, code, ref,
    reference, numéro, codice, riferimento`,
  quantity: `quantity, qty, count, copies, amount, how many, x, quantité, qté, nombre, nb, exemplaires, quantità, qtà,
    copie`,
  fact: `cost, chakra, power, points, rarity, type, faction, group, village, keywords, text, effect, price, printing,
    section, board, zone, coût, puissance, rareté, groupe, mots-clés, texte, effet, prix, costo, potenza, forza, rarità,
    tipo, fazione, testo, effetto, prezzo`,
});

function cellsIn(text: string, separator: string): string[] | undefined {
  return csvIn(text, separator).rows[0]?.cells;
}

function roleOf(heading: string): Role | undefined {
  return heading.trim() === '#' ? 'number' : roleCalled(heading);
}

/** `below` is the first few filled lines under it, which show whether a column merely counts the rows. */
export function tableHeadedBy(text: string, below: string[]): Table | undefined {
  if (/\d/.test(text)) return undefined;
  const separator = PASTED_SEPARATORS.find((each) => text.split(each).filter(roleOf).length >= 2);
  const headings = separator && cellsIn(text, separator);
  if (!separator || !headings) return undefined;
  const rows = below.map((row) => cellsIn(row, separator));
  const countsRows = (at: number): boolean => rows.length > 2 && rows.every((row, nth) => row?.[at] === `${nth + 1}`);
  const roles = headings.map((heading, at) => {
    const role = roleOf(heading);
    return (role ?? 'number') === 'number' && countsRows(at) ? 'fact' : role;
  });
  if (!roles.includes('name') && !roles.includes('number')) return undefined;
  const unread = roles.includes('quantity') ? headings.filter((heading, at) => heading && !roles[at]) : [];
  return { separator, roles, unread };
}

function cellTokens(cell: string, role: Role | undefined, { roles }: Table): Token[] {
  const hasQuantity = roles.includes('quantity');
  if (isSideboard(cell)) return tokensIn(cell);
  if (role === 'fact' || (!role && hasQuantity)) return [];
  return tokensIn(role === 'quantity' ? cell.replace(/,0+$/, '') : cell).map((token): Token => {
    const { text } = token;
    if (role === 'quantity') return { kind: 'quantity', text, value: 'value' in token ? token.value : Number.NaN };
    if (token.kind !== 'number') return token;
    if (role === 'set') return { kind: 'set', text, set: token.value };
    if (!role) return { kind: 'stray', text };
    const isCollection = role === 'number' && (hasQuantity || roles.includes('set'));
    return isCollection ? { kind: 'collection', text, number: token.value, mission: false } : token;
  });
}

/** Undefined for a line that is not a row of this table. */
export function rowTokens(text: string, table: Table): Token[] | 'misfit' | undefined {
  const { separator, roles } = table;
  if (!text.includes(separator)) return undefined;
  const cells = cellsIn(text, separator);
  if (!cells || cells.length > roles.length) {
    // The cells have shifted, so a cost could pass for the quantity.
    return roles.every((role) => role && role !== 'fact') ? undefined : 'misfit';
  }
  const nameFirst = [...cells.entries()].sort(([a], [b]) => Number(roles[b] === 'name') - Number(roles[a] === 'name'));
  const referenceLast = nameFirst.sort(([a], [b]) => Number(roles[a] === 'number') - Number(roles[b] === 'number'));
  return referenceLast.flatMap(([at, cell]) => cellTokens(cell, roles[at], table));
}
