import { t } from '../words/messages.ts';
import { Noun } from '../words/phrase.ts';
import type { SeatHolder } from './record.ts';
import type { Seat } from './rules.ts';

/** How the players are spoken of. */
export interface Voice {
  name(seat: Seat): string;
  /** The seat that is spoken to. */
  you?: Seat;
}

export function playerNoun<Part = never>({ name, you }: Voice, seat: Seat): Noun<Part> {
  return new Noun<Part>([name(seat)], { person: seat === you ? 'you' : 'other' });
}

/** Everyone by name, but for the seat that is `you`. */
export function voiceNaming(names: readonly string[], you?: Seat): Voice {
  return {
    you,
    name: (seat) => (seat === you ? t('you // the player, as a sentence’s subject') : `${names[seat]}`),
  };
}

/** A lone person among bots is "you". */
export function voiceOf(seats: readonly SeatHolder[]): Voice {
  const people = seats.flatMap(({ bot }, seat) => (bot === undefined ? [seat] : []));
  const names = seats.map(({ name }) => name);
  return voiceNaming(names, people.length === 1 ? people[0] : undefined);
}
