import type { SeatHolder } from '../../../core/record.ts';
import type { CardId } from '../cards/card.ts';
import { cardById } from '../cards/catalogue.ts';
import type { Side } from '../rules/terms.ts';

/** A card stays a part of its own, so that a table can preview it. */
export type Part = string | { card: CardId };
export type Phrase = Part[];

export function phrase(words: TemplateStringsArray, ...fillers: (Part | Phrase | number)[]): Phrase {
  return words
    .flatMap((word, index) => [word, fillers[index] ?? ''].flat())
    .map((part) => (typeof part === 'number' ? String(part) : part))
    .filter((part) => part !== '');
}

export function sentence([first = '', ...rest]: Phrase): Phrase {
  return [typeof first === 'string' ? first.charAt(0).toUpperCase() + first.slice(1) : first, ...rest];
}

export function plain(parts: Phrase): string {
  return parts.map((part) => (typeof part === 'string' ? part : cardById(part.card).name)).join('');
}

export function listOf(cards: readonly CardId[]): Phrase {
  return cards.flatMap((card, index) => {
    if (index === 0) return [{ card }];
    return [index === cards.length - 1 ? ' and ' : ', ', { card }];
  });
}

export function counted(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** How the two players are spoken of. */
export interface Voice {
  name(side: Side): string;
  whose(side: Side): string;
}

/** A lone person among bots is "you". */
export function voiceOf(seats: readonly SeatHolder[]): Voice {
  const isYou = (side: Side): boolean => seats.every(({ bot }, seat) => (bot === undefined) === (seat === side));
  return {
    name: (side) => (isYou(side) ? 'you' : `${seats[side]?.name}`),
    whose: (side) => (isYou(side) ? 'your' : `${seats[side]?.name}’s`),
  };
}

export const FATES = { defeat: 'defeated', hide: 'hidden', move: 'moved' };
