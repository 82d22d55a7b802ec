// Sentences in which a card stays a part of its own, so that a table can preview it.
import type { SeatHolder } from './record.ts';
import type { Seat } from './rules.ts';

export type PhraseOf<Card extends object> = (string | Card)[];

/** A template tag for one game's phrases. */
export function phraser<Card extends object>(): (
  words: TemplateStringsArray,
  ...fillers: (string | number | Card | PhraseOf<Card>)[]
) => PhraseOf<Card> {
  return (words, ...fillers) =>
    words
      .flatMap((word, index): PhraseOf<Card> => {
        const filler = fillers[index] ?? '';
        return [word, ...(Array.isArray(filler) ? filler : [typeof filler === 'number' ? String(filler) : filler])];
      })
      .filter((part) => part !== '');
}

/** "1 card", "30 cards". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}`;
}

/** "A, B and C". */
export function series<Card extends object>(items: readonly PhraseOf<Card>[]): PhraseOf<Card> {
  return items.flatMap((item, index) => (index === 0 ? item : [index === items.length - 1 ? ' and ' : ', ', ...item]));
}

/** How the players are spoken of. */
export interface Voice {
  name(seat: Seat): string;
  whose(seat: Seat): string;
}

/** Everyone by name, but for the seat that is `you`. */
export function voiceNaming(names: readonly string[], you?: Seat): Voice {
  return {
    name: (seat) => (seat === you ? 'you' : `${names[seat]}`),
    whose: (seat) => (seat === you ? 'your' : `${names[seat]}’s`),
  };
}

/** A lone person among bots is "you". */
export function voiceOf(seats: readonly SeatHolder[]): Voice {
  const people = seats.flatMap(({ bot }, seat) => (bot === undefined ? [seat] : []));
  const names = seats.map(({ name }) => name);
  return voiceNaming(names, people.length === 1 ? people[0] : undefined);
}
