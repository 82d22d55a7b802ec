// Noun phrases, counts and conditions.
import { listedParts } from '../../../words/lists.ts';
import { type Label, messages, msg } from '../../../words/messages.ts';
import { type GrammaticalNumber, Noun as NounOf } from '../../../words/phrase.ts';
import type { Condition, Count, Filter, Term } from '../effects/vocabulary.ts';
import { termNoun } from './lexicon.ts';
import { type Noun, type Phrase, qualify, say, TO_PERSON } from './phrase.ts';

/** Whom a step speaks to, and from which card. */
export interface Address {
  person: keyof typeof TO_PERSON;
  /** The type of the card that speaks, which does not count itself among those played. */
  type?: Term;
}

export const YOU: Address = { person: 'you' };
export const THEM: Address = { person: 'other' };

function costRange({ minCost: least, maxCost: most }: Filter): Phrase | undefined {
  if (least === undefined) return most === undefined ? undefined : say('{limit} or less', { limit: most });
  if (most === undefined) return say('{limit} or more', { limit: least });
  return least === most ? [String(least)] : say('{least} to {most}', { least, most });
}

/** That the card just named fits. */
export function fitText(filter: Filter): Phrase {
  const cost = costRange(filter);
  return cost && !filter.is ? say('it costs {cost}', { cost }) : say('it is {card}', { card: some(1, filter) });
}

export function noun(filter: Filter = {}, number: GrammaticalNumber = 'one'): Noun {
  const [first = termNoun('card', number), ...others] = filter.is?.map((term) => termNoun(term, number)) ?? [];
  const words = listedParts([first.words, ...others.map((other) => other.words)], 'or');
  const cost = costRange(filter);
  return qualify(new NounOf(words, first.grammar), [cost && msg('{noun} with cost {cost}')], { cost: cost ?? [] });
}

export function some(count: number | 'X', filter?: Filter): Noun {
  if (count === 1) return qualify(noun(filter), [msg('{noun_start, select, vowel {an} other {a}} {noun}')]);
  return qualify(noun(filter, 'other'), [msg('{count} {noun}')], { count });
}

const COUNTED: Record<Count['per'], Label> = messages({
  filledPoints:
    'filled <ChakraPoint>{number, select, one {Chakra Point} other {Chakra Points}}</ChakraPoint> on {player_person, select, you {your} other {their}} Character',
  level: '<Level>{number, select, one {Level} other {Levels}}</Level> of the current <Archenemy>Archenemy</Archenemy>',
  played: 'other {noun} {player_person, select, you {you} other {they}} have played this turn',
  typesPlayed:
    'different <CardType>{number, select, one {card type} other {card types}}</CardType> {player_person, select, you {you} other {they}} have played this turn',
  hand: '{noun} in {player_person, select, you {your} other {their}} hand',
  discard: '{noun} in {player_person, select, you {your} other {their}} discard pile',
  handAndDiscard: '{noun} in {player_person, select, you {your} other {their}} hand and discard pile',
  locations:
    '<Location>{number, select, one {Location} other {Locations}}</Location> {player_person, select, you {you} other {they}} have in play',
  owned: '{noun} among {player_person, select, you {your} other {their}} cards',
  typesOwned:
    'different <CardType>{number, select, one {card type} other {card types}}</CardType> among {player_person, select, you {your} other {their}} cards',
});

/** A card's VP leave the card itself out (S13.6). */
const COUNTED_FOR_VP: Partial<typeof COUNTED> = messages({
  owned: '{noun} among your other cards',
  typesOwned:
    'different <CardType>{number, select, one {card type} other {card types}}</CardType> among your other cards',
});

function counted(message: Label, of: Filter | undefined, count: number, { person }: Address): Noun {
  const number = count === 1 ? 'one' : 'other';
  return TO_PERSON[person].qualify(noun(of, number), [message], { number });
}

/** `unit` words a fixed amount, such as "+2 Power" or "a card". */
export function countText(
  { per, of, every = 1, times = 1, plus = 0, max }: Count,
  unit: (amount: number | 'X') => Phrase,
  address: Address | 'vp',
): Phrase {
  if (per === 'level' && every === 1 && times === 1 && plus === 0 && max === undefined)
    return say("{amount}, where X is the current <Archenemy>Archenemy</Archenemy>'s <Level>Level</Level>", {
      amount: unit('X'),
    });
  const things =
    address === 'vp'
      ? counted(COUNTED_FOR_VP[per] ?? COUNTED[per], of, every, YOU)
      : counted(COUNTED[per], of, every, address);
  const each = say('{every, plural, =1 {each} other {every #}} {things}', { every, things });
  const rate =
    plus === 0
      ? say('{amount} for {each}', { amount: unit(times), each })
      : say('{amount}, and {times} more for {each}', { amount: unit(plus), times, each });
  return max === undefined ? rate : say('{rate}, up to {most}', { rate, most: unit(max) });
}

/** `isOwnTurn` where the sentence has already said which turn is meant. */
export function conditionText({ count, of, atLeast }: Condition, address: Address, isOwnTurn = false): Phrase {
  const { say } = TO_PERSON[address.person];
  if (count === 'level')
    return say("the current <Archenemy>Archenemy</Archenemy>'s <Level>Level</Level> is {atLeast} or more", { atLeast });
  if (count !== 'played') {
    const things = counted(COUNTED[count], of, atLeast, address);
    return say('{atLeast, plural, one {there is} other {there are}} at least {atLeast} {things}', { atLeast, things });
  }
  const fitsItself = address.type !== undefined && (!of?.is || of.is.includes(address.type));
  const one = fitsItself ? qualify(noun(of), [msg('another {noun}')]) : some(1, of);
  const several = qualify(noun(of, 'other'), [fitsItself && msg('other {noun}'), msg('at least {atLeast} {noun}')], {
    atLeast,
  });
  const cards = atLeast === 1 ? one : several;
  if (isOwnTurn) return say('you have played {cards}', { cards });
  return say('{player_person, select, you {you} other {they}} have played {cards} this turn', { cards });
}

export function quantity(amount: number | Count, unit: (amount: number | 'X') => Phrase, address: Address): Phrase {
  return typeof amount === 'number' ? unit(amount) : countText(amount, unit, address);
}
