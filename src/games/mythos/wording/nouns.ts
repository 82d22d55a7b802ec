// Noun phrases and conditions, in English.
import type { Amount, Bound, Condition, Filter, Recollection, Subject, Traits } from '../effects/vocabulary.ts';

/** Collects what X stands for, to be said once at the end of the sentence. */
export interface Sentence {
  x?: string;
}

export function a(noun: string): string {
  return `${/^[aeiou]/i.test(noun) && !noun.startsWith('Uchiha') ? 'an' : 'a'} ${noun}`;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function traitsNoun({ names, keyword, faction, except }: Traits, plural = false): string {
  const noun = plural ? 'Characters' : 'Character';
  if (names) return plural ? `${names.join(' or ')} ${noun}` : names.join(' or ');
  if (except) return `${noun} that is neither ${a(except.keyword)} nor ${except.name}`;
  return [faction, keyword, noun].filter(Boolean).join(' ');
}

const RECOLLECTIONS: Record<Recollection, string> = {
  chakraSpent: 'the extra Chakra spent on the MAIN effect',
  cardsDiscarded: 'the number of cards that the MAIN effect discarded',
  charactersMoved: 'the number of Characters that the MAIN effect moved',
  charactersDefeated: 'the number of Characters that the MAIN effect defeated',
  discardedCost: "the discarded card's cost",
  thatCost: "that Character's cost",
  thatPower: 'the Power that Character had',
};

function meaningOf(amount: Exclude<Amount, number>): string {
  switch (amount.kind) {
    case 'count':
      return `${amount.plus ? `${amount.plus} plus ` : ''}the number of ${many(amount.of)}`;
    case 'missionsWith':
      return `the number of Missions with ${one({ ...amount.of, other: true }, {}, '')}`;
    case 'ownPower':
      return "this Character's Power";
    case 'recalled':
      return RECOLLECTIONS[amount.what];
  }
}

export function amountText(amount: Amount, sentence: Sentence): string {
  if (typeof amount === 'number') return String(amount);
  sentence.x = meaningOf(amount);
  return 'X';
}

function boundText(figure: 'cost' | 'Power', { is, amount }: Bound, sentence: Sentence): string {
  if (typeof amount !== 'number' && amount.kind === 'ownPower') {
    return `${{ atMost: 'no more Power than', below: 'less Power than', exactly: 'the same Power as', atLeast: 'at least as much Power as' }[is]} this Character`;
  }
  if (is === 'below' && typeof amount !== 'number' && amount.kind === 'recalled') return `a lower ${figure}`;
  const limit = amountText(amount, sentence);
  return `${figure} ${{ atMost: `${limit} or less`, below: `below ${limit}`, exactly: `exactly ${limit}`, atLeast: `${limit} or more` }[is]}`;
}

function placeOf({ where, playedLastTurn }: Filter, plural: boolean): string {
  if (where === 'here') return 'in this Mission';
  if (where === 'elsewhere') return plural ? 'in the other Missions' : 'in another Mission';
  return playedLastTurn ? '' : 'in play';
}

/** Without its article: "hidden enemy Character in this Mission with cost 3 or less". */
export function noun(
  filter: Filter,
  plural: boolean,
  sentence: Sentence = {},
  place = placeOf(filter, plural),
): string {
  const figures = [
    filter.sameName && "that Character's name",
    filter.cost && boundText('cost', filter.cost, sentence),
    filter.power && boundText('Power', filter.power, sentence),
  ].filter(Boolean);
  return [
    filter.hidden !== undefined && (filter.hidden ? 'hidden' : 'face-up'),
    filter.upgraded && 'upgraded',
    filter.side === 'yours' ? 'friendly' : filter.side,
    traitsNoun(filter.traits ?? {}, plural),
    place,
    figures.length > 0 && `with ${figures.join(' and ')}`,
    filter.playedLastTurn && 'that the opponent played on the turn just before this one',
  ]
    .filter(Boolean)
    .join(' ');
}

/** M14.18 leaves the source out of "friendly". Say so wherever a reader could think that it counts. */
function leavesOutSource({ other, side, hidden, traits, where }: Filter): boolean {
  return other === true || (side === 'friendly' && !hidden && !traits?.names && where !== 'elsewhere');
}

export function one(filter: Filter, sentence: Sentence = {}, place?: string): string {
  const phrase = noun(filter, false, sentence, place);
  if (filter.extreme) return `the ${filter.extreme} ${phrase}`;
  return leavesOutSource(filter) ? `another ${phrase}` : a(phrase);
}

export function many(filter: Filter, sentence: Sentence = {}, place?: string): string {
  return `${leavesOutSource(filter) ? 'other ' : ''}${noun(filter, true, sentence, place)}`;
}

export function each(filter: Filter, sentence: Sentence = {}): string {
  return `each ${leavesOutSource(filter) ? 'other ' : ''}${noun(filter, false, sentence, placeOf(filter, true))}`;
}

export function subjectText(subject: Subject): string {
  return subject === 'self' ? 'this Character' : many(subject);
}

function countText({ of, is, amount }: Extract<Condition, { kind: 'count' }>): string {
  const there = `there ${amount > 1 ? 'are' : 'is'}`;
  if (is === 'atLeast') return `${there} ${amount === 1 ? one(of) : `at least ${amount} ${many(of)}`}`;
  return `${there} ${amount === 0 ? 'no' : `exactly ${amount}`} ${noun(of, amount > 1)}`;
}

export function conditionText(condition: Condition): string {
  switch (condition.kind) {
    case 'count':
      return countText(condition);
    case 'outnumbered':
      return `you have fewer ${many(condition.of)} than the opponent`;
    case 'edge':
      return 'you have the Edge';
    case 'winning':
      return 'you are currently winning';
    case 'emptyHand':
      return 'your hand is empty';
    case 'did':
      return 'you do';
    case 'printed':
      return `its printed ${condition.figure === 'power' ? 'Power' : 'cost'} is ${condition.atMost} or less`;
    case 'upgradedFrom':
      return `the Character that this one upgraded had Power ${condition.power} or more`;
  }
}
