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

/** How the players are spoken of. */
export interface Voice {
  name(seat: Seat): string;
  whose(seat: Seat): string;
}

/** A lone person among bots is "you". */
export function voiceOf(seats: readonly SeatHolder[]): Voice {
  const isYou = (one: Seat): boolean => seats.every(({ bot }, seat) => (bot === undefined) === (seat === one));
  return {
    name: (seat) => (isYou(seat) ? 'you' : `${seats[seat]?.name}`),
    whose: (seat) => (isYou(seat) ? 'your' : `${seats[seat]?.name}’s`),
  };
}
