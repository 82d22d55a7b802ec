// What kind of thing each line of a decklist is.
import { type PastedLine, visible } from '../../../text/pasted.ts';
import { CODE_RARITY, CODE_SETS, isCodeLike, mayBeCutCode, readNamePart } from './code.ts';
import { type Heading, headingIn, opensSideboard } from './headings.ts';
import { type Listing, listingFrom } from './listing.ts';
import { rowTokens, type Table, tableHeadedBy } from './table.ts';
import { referenceTo, type Token, tokensIn } from './tokens.ts';
import { plain } from './words.ts';

type Content =
  | (Listing & { table?: Table })
  | Heading
  | { kind: 'name' | 'format' | 'comment' }
  /** A share link with no name at its end. */
  | { kind: 'openEnd' }
  | { kind: 'badCode' | 'misfitRow' | 'skipped' | 'struckOut' | 'commentedOut' | 'unreadColumn' };

export type Item = Content & { line: number; text: string };

const NAME_LABEL = /^(?:deck ?name|name|title|nom(?: du deck)?|nome(?:(?: del)? mazzo)?) ?: ?/i;
/** The deck's name may follow, or its cards. */
const DECK_LABEL = /^(?:deck|mazzo) ?: ?/i;
const FORMAT_LABEL = /^formato? ?: ?/i;
const LINK = /https?:\/\/[^\s?]{1,300}\?([^\s#>]+)\S*/i;
const COMMENT = /^(?:#+(?![\d#])|\/\/) ?/;
const CLOSING_COMMENT = /\s(?:\/\/|#(?!\s?(?:MSS|M)?\d))/i;
const CODE = new RegExp(
  String.raw`^(?<prefix>[a-z]{2})-(?<number>\d{1,3})(?:_\d)?-(?<rarity>${CODE_RARITY}) ?-{1,2} ?(?<count>\d+)$`,
  'i',
);
/** Enough rows to tell a column that numbers them from one of quantities. */
const ROWS_TO_PEEK = 4;

function codeContent(code: string): Content {
  const { prefix = '', number, rarity = '', count = '' } = CODE.exec(code)?.groups ?? {};
  const set = CODE_SETS[prefix.toUpperCase()];
  if (set === undefined) return { kind: 'badCode' };
  const reference = referenceTo(set, Number(number), rarity.toUpperCase() === 'MMS');
  return listingFrom([
    { kind: 'reference', text: code, reference, inFull: true },
    { kind: 'quantity', text: count, value: Number(count) },
  ]);
}

function partsOf(text: string): string[] {
  return text.replaceAll('`', '').split('|').map(visible).filter(Boolean);
}

/** A card's id with no quantity, such as `KS-120-R`, can also be a cell of a table. */
function isCode(text: string): boolean {
  const parts = partsOf(text).map(plain);
  return parts.some((part) => CODE.test(part) || /--\d+$/.test(part)) || parts.every(mayBeCutCode);
}

function codeItems(code: string, line: number): Item[] {
  const parts = partsOf(code);
  return parts.flatMap((text, index): Item[] => {
    if (index < parts.length - 1 || isCodeLike(text)) return [{ ...codeContent(plain(text)), line, text }];
    const { name, format } = readNamePart(text);
    return [{ kind: 'name', line, text: name }, ...(format ? [{ kind: 'format' as const, line, text: format }] : [])];
  });
}

/** Our own links end in a name, so one that does not may have lost its end. */
export function linkItems(code: string, line: number): Item[] {
  const items = codeItems(code, line);
  const last = partsOf(code).at(-1) ?? '';
  return isCodeLike(last) || mayBeCutCode(last) ? [...items, { kind: 'openEnd', line, text: last }] : items;
}

function linkedItems({ written, line }: PastedLine): Item[] | undefined {
  const link = LINK.exec(written);
  // A sentence or Markdown may close right after the link. In our own links these signs are escaped.
  const code = link && new URLSearchParams(link[1]?.replace(/(?:[).,!*`~]|\|\|){1,6}$/, '')).get('deck');
  if (!link || !code) return undefined;
  const text = visible(written.replace(link[0], ' '));
  return [...(/[\p{L}\p{N}]/u.test(text) ? [{ kind: 'skipped' as const, line, text }] : []), ...linkItems(code, line)];
}

function labelledItems(text: string, line: number): Item[] | undefined {
  if (NAME_LABEL.test(text)) return [{ kind: 'name', line, text: text.replace(NAME_LABEL, '') }];
  if (FORMAT_LABEL.test(text)) return [{ kind: 'format', line, text: text.replace(FORMAT_LABEL, '') }];
  return undefined;
}

/** A comment's words are the writer's own affair, but a number in one could be the quantity. */
function freeTokens(text: string): { tokens: Token[]; aside: string[] } {
  const at = CLOSING_COMMENT.exec(text)?.index ?? text.length;
  return { tokens: tokensIn(text.slice(0, at)), aside: text.slice(at).match(/\p{N}+/gu) ?? [] };
}

function listingContent({ text, oddNumber }: PastedLine, table: Table | undefined): Content {
  const row = table && rowTokens(text, table);
  if (row === 'misfit') return { kind: 'misfitRow' };
  const { tokens, aside } = row ? { tokens: row, aside: [] } : freeTokens(text);
  if (tokens.length === 0) return { kind: 'skipped' };
  const listing = listingFrom(tokens);
  const mayCount = listing.count === undefined ? [...aside, ...(oddNumber ? [oddNumber] : [])] : [];
  return { ...listing, unclear: [...listing.unclear, ...mayCount], table: row && table };
}

function itemsOn(pasted: PastedLine, table: Table | undefined): Item[] {
  const { line } = pasted;
  const text = visible(pasted.text);
  if (!/[\p{L}\p{N}]/u.test(text) || /^"?sep=.{1,9}$/i.test(text)) return [];
  const heading = headingIn(text);
  if (heading) return [{ ...heading, line, text }];
  const labelled = labelledItems(text.replace(COMMENT, ''), line);
  if (labelled) return labelled;
  const unlabelled = text.replace(DECK_LABEL, '');
  if (isCode(unlabelled)) return codeItems(unlabelled, line);
  const content = listingContent(pasted, table);
  const isCard = content.kind === 'listing' && content.plainlyCard;
  if (unlabelled !== text && !isCard) return [{ kind: 'name', line, text: unlabelled }];
  if (opensSideboard(text)) {
    return [{ kind: 'heading', section: 'sideboard', line, text }, ...(isCard ? [{ ...content, line, text }] : [])];
  }
  if (!COMMENT.test(text)) return [{ ...content, line, text }];
  const countsCard = content.kind === 'listing' && content.count !== undefined && content.match.fitting.length === 1;
  return [{ kind: isCard || countsCard ? 'commentedOut' : 'comment', line, text: text.replace(COMMENT, '') }];
}

/** A deck's name may look like Markdown, so what we write ourselves is read as it stands. */
function exactItems(pasted: PastedLine): Item[] | undefined {
  const written = visible(pasted.written);
  const isPlainCode = /^`*[a-z]{2}\p{Pd}\d/iu.test(written) && isCode(written);
  return labelledItems(written, pasted.line) ?? (isPlainCode ? codeItems(written, pasted.line) : linkedItems(pasted));
}

export function itemsIn(lines: PastedLine[]): Item[] {
  let table: Table | undefined;
  return lines.flatMap((pasted, index): Item[] => {
    const { line, sender, text, struckOut } = pasted;
    const exact = exactItems(pasted);
    if (exact) return exact;
    const below = lines.slice(index + 1, index + 1 + ROWS_TO_PEEK).map((row) => row.text);
    const headed = tableHeadedBy(text, below);
    table = headed ?? table;
    if (headed) return headed.unread.map((heading) => ({ kind: 'unreadColumn', line, text: heading }));
    const struck: Item[] = struckOut ? [{ kind: 'struckOut', line, text: struckOut }] : [];
    const sideboard: Item[] =
      sender && opensSideboard(sender) ? [{ kind: 'heading', section: 'sideboard', line, text: sender }] : [];
    return [...sideboard, ...struck, ...itemsOn(pasted, table)];
  });
}
