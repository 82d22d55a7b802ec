// A third of an update's bytes would be the same few words, so each trades places with one character.

/** The commonest, by the bytes that they take. Any list is correct, but another needs a new `PROTOCOL`. */
const WORDS = `
  mission kind card price character played frames side characters playHidden players previousTurn type figures amount
  scored canTakeBack waitingOn winner missions turn status suppressing controller endTurn owner decider chakra power
  hand seen income totals decision hidden resolving scoringsLeft tokens play view printed attachment items total next
  nextId stack passed flow line hasPlayed arrival destinations accepted holds passTakesEdge seq donePicking blank round
  from discarded cause secret seat handSize point borrowed stopped discard handSign deckSize phase cards`;

/** No digit, since objects reorder such keys, and not A to D, which are Missions' ranks and short already. */
const SIGNS = 'abcdefghijklmnopqrstuvwxyzEFGHIJKLMNOPQRSTUVWXYZ!#$%&()*+,-./:;<=>?@[]^_{|}~';

const TRADED = new Map(
  WORDS.trim()
    .split(/\s+/)
    .flatMap((word, index): [string, string][] => [
      [word, SIGNS.charAt(index)],
      [SIGNS.charAt(index), word],
    ]),
);

/** Writes JSON data in shorthand, and reads it back, since trading twice changes nothing. */
export function shorthand(value: unknown): unknown {
  if (typeof value === 'string') return TRADED.get(value) ?? value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(shorthand);
  const traded: Record<string, unknown> = {};
  for (const key in value) traded[TRADED.get(key) ?? key] = shorthand((value as typeof traded)[key]);
  return traded;
}
