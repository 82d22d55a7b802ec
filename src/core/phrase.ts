// Sentences in which a card stays a part of its own, so that a table can preview it.
import { t } from '../words/messages.ts';
import { capitalised, Noun, type PhraseOf } from '../words/phrase.ts';
import type { SeatHolder } from './record.ts';
import type { Seat } from './rules.ts';

export { capitalised, type PhraseOf };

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

/** "A, B and C". */
export function series<Card extends object>(items: readonly PhraseOf<Card>[]): PhraseOf<Card> {
  return items.flatMap((item, index) => (index === 0 ? item : [index === items.length - 1 ? ' and ' : ', ', ...item]));
}

/** How the players are spoken of. */
export interface Voice {
  name(seat: Seat): string;
  whose(seat: Seat): string;
  /** The seat that is spoken to. */
  you?: Seat;
}

export function playerNoun<Part = never>({ name, you }: Pick<Voice, 'name' | 'you'>, seat: Seat): Noun<Part> {
  return new Noun<Part>([name(seat)], { person: seat === you ? 'you' : 'other' });
}

/** Everyone by name, but for the seat that is `you`. */
export function voiceNaming(names: readonly string[], you?: Seat): Voice {
  return {
    you,
    name: (seat) => (seat === you ? t('you // the player, as a sentence’s subject') : `${names[seat]}`),
    whose: (seat) => (seat === you ? 'your' : `${names[seat]}’s`),
  };
}

/** A lone person among bots is "you". */
export function voiceOf(seats: readonly SeatHolder[]): Voice {
  const people = seats.flatMap(({ bot }, seat) => (bot === undefined ? [seat] : []));
  const names = seats.map(({ name }) => name);
  return voiceNaming(names, people.length === 1 ? people[0] : undefined);
}
