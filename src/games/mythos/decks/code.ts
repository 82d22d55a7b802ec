// The parts of the community simulator's deck code, such as `KS-120-R--2|Sand_wall`.
import { type Card, setOf } from '../cards/card.ts';
import { type Format, formatNamed } from './legality.ts';
import { plain } from './words.ts';

export const CODE_SETS: Record<string, number> = { KS: 1, SS: 2 };
/** A pattern for the rarities, in all of the simulator's spellings. */
export const CODE_RARITY = 'MMS|C|UC|R[ _]?ART|RA|R|SECRET|MYTHOS|(?:SP|POP|CHIBI|SHINOBI)V?|SV?|MV?|L';

/** Whether a part was meant for a card, even if it is mistyped or cut short. */
export function isCodeLike(part: string): boolean {
  return /^[a-z]{2}-\d{1,3}(?:_\d)?-[a-z]|^[ks]s-[\d-]*$|--\d+$/i.test(plain(part));
}

/** Whether a part is how a card's code begins. */
export function mayBeCutCode(part: string): boolean {
  return /^(?:[KS]|[KS]S(?:-[\d-]*|-\d+-[A-Z]+-+)?)$/.test(part);
}

export function codeOf(card: Card): string {
  const prefix = Object.keys(CODE_SETS).find((key) => CODE_SETS[key] === setOf(card.id));
  const number = card.id.replace(/^\d+-M?/, '').padStart(3, '0');
  return `${prefix}-${number}-${card.type === 'mission' ? 'MMS' : card.printings[0]}`;
}

/** The code has no place for a format, so it rides on the name, where another reader does no worse than show it. */
export function namePart(name: string, format: Format): string {
  const escaped = name
    .replace(/[%[_`|]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll(' ', '_');
  const part = isCodeLike(escaped) || mayBeCutCode(escaped) ? `_${escaped}_` : escaped;
  return format === 'constructed' ? part : `${part}_[${format}]`;
}

export function readNamePart(part: string): { name: string; format: Format | undefined } {
  const [, before = '', tag = ''] = /^(.*)_\[(\w+)\]$/.exec(part) ?? [];
  const format = formatNamed(tag);
  const name = (format ? before : part).replaceAll('_', ' ').replace(/%(?:25|5B|5F|60|7C)/g, decodeURIComponent);
  return { name, format };
}
