// What each line of a decklist says, before any card is looked up.
import type { CardId } from '../cards/card.ts';
import { SET_SIZES } from '../cards/catalogue.ts';
import { CODE_SETS, isCodeLike, readNamePart } from './code.ts';
import { idFrom } from './notation.ts';
import { plain, visible } from './words.ts';

export interface Reference {
  set: number;
  id: CardId;
  mission: boolean;
}

export interface Listing {
  kind: 'listing';
  count?: number;
  words: string;
  reference?: Reference;
  /** Written as only a card would be. Otherwise it could be a title, like `3 Sannin` or `Regionals (4-1)`. */
  plainlyCard: boolean;
}

export interface Header {
  kind: 'header';
  section: 'cards' | 'missions' | 'other';
  count?: number;
}

type Content = Listing | Header | { kind: 'name' | 'format' | 'comment' | 'badCode' | 'severalCards' };

export type Item = Content & { line: number; text: string };

const NAME_LABEL = /^(?:deck ?name|name|title) ?: ?|^deck ?: (?!\d+$)/i;
const FORMAT_LABEL = /^format ?: ?/i;
const LINK = /^<?https?:\/\/[^\s?]+\?([^\s#>]+)/i;
const COMMENT = /^(?:#+|\/\/) ?/;
const BULLET = /^(?:[-*•>]|\d+[.)]) /;
const HEADER =
  /^\W{0,5}(main ?deck|deck ?list|deck|main|cards|characters?|attachments?|missions?|total)(?: cards)?\W{0,5}(\d+)?(?: cards)?\W{0,5}$/i;
const LEADING_COUNT = /^(?:(-?\d+(?:[.,]\d+)?)(?: ?[x×*]|(?= ))|[x×] ?(\d+)\b)/i;
const TRAILING_COUNT = /(?:^| )(?:[x×] ?(\d+)|(\d+) ?[x×])$/i;
/** A letter for the printing, to which the simulator may add its own code, as in `V-CHIBIV` or `V-MV2`. */
const PRINTING = String.raw`(?!x\d)[a-z]{1,8}\d?(?: ?- ?[a-z]{1,8}\d?)?`;
const NUMBER = String.raw`(?:(?<set>\d{1,2}) ?- ?)?(?<mission>MSS|M)? ?(?<number>\d{1,3})(?: ?[/-] ?(?<size>\d{1,3}))?(?: ?${PRINTING})?`;
const BRACKETED = new RegExp(String.raw`[(\[] ?${NUMBER} ?(?:[)\]]|$)`, 'gi');
const NUMBER_ALONE = new RegExp(`^${NUMBER}$`, 'gi');

const CODE =
  /^(?<prefix>[a-z]{2})-(?<number>\d{1,3})(?:_\d)?-(?<rarity>MMS|C|UC|R|RA|R[ _]?ART|SV?|SECRET|MV?|MYTHOS|L|(?:SP|POP|CHIBI|SHINOBI)V?) ?-{1,2} ?(?<count>\d+)$/i;
/** Numbers that the simulator has given to Legendary printings, and the cards that they are printings of. */
const STAND_INS: Record<CardId, CardId> = { '1-000': '1-133', '2-000': '2-149', '2-998': '2-144', '2-999': '2-141' };

function referenceTo(set: number, number: number, mission: boolean): Reference {
  const id = idFrom(set, number, mission);
  return { set, mission, id: STAND_INS[id] ?? id };
}

function codeContent(code: string): Content {
  const { prefix = '', number, rarity = '', count } = CODE.exec(code)?.groups ?? {};
  const set = CODE_SETS[prefix.toUpperCase()];
  if (set === undefined) return { kind: 'badCode' };
  const reference = referenceTo(set, Number(number), rarity.toUpperCase() === 'MMS');
  return { kind: 'listing', count: Number(count), words: '', reference, plainlyCard: true };
}

function codeItems(parts: string[], line: number): Item[] {
  return parts.flatMap((text, index): Item[] => {
    if (index < parts.length - 1 || isCodeLike(text)) return [{ ...codeContent(plain(text)), line, text }];
    const { name, format } = readNamePart(text);
    return [{ kind: 'name', line, text: name }, ...(format ? [{ kind: 'format' as const, line, text: format }] : [])];
  });
}

/** The deck code in a share link. */
function linkedCode(text: string): string | undefined {
  const query = LINK.exec(text)?.[1];
  return (query && new URLSearchParams(query).get('deck')) || undefined;
}

/** A card prints its number without the set, which the set's size gives away. */
function setIn({ set, size }: Partial<Record<string, string>>): number | undefined {
  const named = set ?? Object.keys(SET_SIZES).find((known) => SET_SIZES[Number(known)] === Number(size));
  return named === undefined ? undefined : Number(named);
}

function listingContent(text: string): Content {
  const leading = LEADING_COUNT.exec(text);
  const rest = text.slice(leading?.[0].length).trim();
  const references = [...rest.matchAll(BRACKETED), ...rest.matchAll(NUMBER_ALONE)].flatMap((match) => {
    const groups = match.groups ?? {};
    const set = setIn(groups);
    if (set === undefined) return [];
    const reference = referenceTo(set, Number(groups.number), groups.mission !== undefined);
    return [{ reference, written: match[0], inFull: reference.mission || /\/|-\d{3}\b/.test(match[0]) }];
  });
  if (references.length > 1) return { kind: 'severalCards' };
  const [found] = references;
  const words = (found ? rest.replace(found.written, ' ') : rest).trim();
  // A bare number counts only after the reference, since versions such as "Genin of Team 7" end in one.
  const column = found ? /[)\]] (\d+)$/.exec(rest) : null;
  const trailing = leading ? null : (TRAILING_COUNT.exec(words) ?? column);
  const counted = leading ?? trailing;
  return {
    kind: 'listing',
    count: counted ? Number(counted[1] ?? counted[2]) : undefined,
    words: trailing ? words.slice(0, 1 - trailing[0].length || -1).trim() : words,
    reference: found?.reference,
    plainlyCard: Boolean(found?.inFull) || /[x×*]/i.test(counted?.[0] ?? ''),
  };
}

function headerContent(text: string): Header | undefined {
  const [, label, count] = HEADER.exec(text) ?? [];
  if (label === undefined) return undefined;
  const section = /^mission/i.test(label) ? 'missions' : /^(?:main|deck)/i.test(label) ? 'cards' : 'other';
  return { kind: 'header', section, count: count === undefined ? undefined : Number(count) };
}

function itemsOn(text: string, line: number): Item[] {
  if (NAME_LABEL.test(text)) return [{ kind: 'name', line, text: text.replace(NAME_LABEL, '') }];
  if (FORMAT_LABEL.test(text)) return [{ kind: 'format', line, text: text.replace(FORMAT_LABEL, '') }];
  const simple = plain(text);
  if (!/[\p{L}\p{N}]/u.test(simple)) return [];
  const header = headerContent(simple);
  if (header) return [{ ...header, line, text }];
  if (COMMENT.test(text)) return [{ kind: 'comment', line, text: text.replace(COMMENT, '') }];
  const parts = text
    .replaceAll('`', '')
    .split('|')
    .map((part) => part.trim())
    .filter(Boolean);
  if (parts.some(isCodeLike)) return codeItems(parts, line);
  return [{ ...listingContent(simple.replace(BULLET, '')), line, text }];
}

export function itemsIn(decklist: string): Item[] {
  return decklist.split(/\r\n|[\r\n\u2028\u2029]/).flatMap((written, index) => {
    const text = visible(written);
    return itemsOn(visible(linkedCode(text) ?? text), index + 1);
  });
}
