// Noun phrases and conditions, in English.
import type {
  Amount,
  AttachmentFilter,
  Bound,
  Condition,
  Filter,
  Recollection,
  Subject,
  Traits,
} from '../effects/vocabulary.ts';

/** Collects what X stands for, to be said once at the end of the sentence. */
export interface Sentence {
  x?: string;
}

export function a(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

const LISTS = {
  and: new Intl.ListFormat('en-GB', { type: 'conjunction' }),
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
};

/** "A, B or C". */
export function inWords(words: readonly string[], link: 'and' | 'or'): string {
  return LISTS[link].format(words);
}

const TYPE_NOUNS = { character: 'Character', attachment: 'Attachment', card: 'card' };

export function traitsNoun(traits: Traits, plural = false): string {
  const { type = 'character', names, clan, keyword, faction, except, anyOf } = traits;
  const noun = `${TYPE_NOUNS[type]}${plural ? 's' : ''}`;
  if (names) return plural ? `${inWords(names, 'or')} ${noun}` : inWords(names, 'or');
  if (anyOf)
    return `${anyOf.map((each) => each.names?.join(' or ') ?? each.keyword ?? each.faction).join(' or ')} ${noun}`;
  if (except)
    return except.name
      ? `${noun} that is neither ${a(except.keyword)} nor ${except.name}`
      : `non-${except.keyword} ${noun}`;
  return clan ? `${noun} with ${clan} in its name` : [faction, keyword, noun].filter(Boolean).join(' ');
}

const RECOLLECTIONS: Record<Recollection, string> = {
  chakraSpent: 'the extra Chakra spent on the MAIN effect',
  cardsDiscarded: 'the number of cards that the MAIN effect discarded',
  cardsShown: 'the number of cards shown',
  cardsShuffled: 'the number of cards shuffled in',
  declared: 'the number that you named',
  charactersMoved: 'the number of Characters that the MAIN effect moved',
  charactersDefeated: 'the number of Characters that the MAIN effect defeated',
  discardedCost: "the discarded card's cost",
  discardedPower: "the discarded card's Power",
  printedCost: 'its printed cost',
  thatCost: "that Character's cost",
  thatPower: 'the Power that Character had',
};

export function attachmentNoun({ side, where, on, traits }: AttachmentFilter, plural: boolean): string {
  const kind = traitsNoun({ ...traits, type: 'attachment' }, plural);
  const place =
    on === 'self'
      ? 'on this Character'
      : on
        ? `on ${plural ? 'Characters' : 'a Character'}`
        : where
          ? 'in this Mission'
          : 'in play';
  return [side === 'enemy' ? side : side && 'friendly', kind, place].filter(Boolean).join(' ');
}

function meaningOf(amount: Exclude<Amount, number>): string {
  switch (amount.kind) {
    case 'count':
      return `${amount.plus ? `${amount.plus} plus ` : ''}${amount.times === 2 ? 'twice ' : ''}the number of ${many(amount.of)}`;
    case 'missionsWith':
      return `the number of Missions with ${one({ ...amount.of, other: true }, {}, '')}`;
    case 'missions':
      return `${amount.times} for each Mission in play`;
    case 'attachments':
      return `the ${amount.sum === 'cost' ? 'total cost' : 'number'} of ${attachmentNoun(amount.of, true)}`;
    case 'highest':
      return `the ${amount.figure === 'cost' ? 'cost' : 'Power'} of ${amount.of.extreme ? one(amount.of) : `the ${noun(amount.of, false)}`}`;
    case 'ownPower':
      return "this Character's Power";
    case 'ownHeight':
      return "the number of cards in this Character's stack";
    case 'recalled':
      return RECOLLECTIONS[amount.what];
  }
}

export function amountText(amount: Amount, sentence: Sentence): string {
  if (typeof amount === 'number') return String(amount);
  sentence.x = meaningOf(amount);
  return 'X';
}

function limitText({ is, amount }: Bound, sentence: Sentence): string {
  const limit = amountText(amount, sentence);
  return {
    atMost: `${limit} or less`,
    below: `below ${limit}`,
    exactly: `exactly ${limit}`,
    atLeast: `${limit} or more`,
  }[is];
}

function boundText(figure: 'cost' | 'Power' | 'printed Power', bound: Bound, sentence: Sentence): string {
  const { is, amount } = bound;
  if (figure === 'Power' && typeof amount !== 'number' && amount.kind === 'ownPower') {
    return `${{ atMost: 'no more Power than', below: 'less Power than', exactly: 'the same Power as', atLeast: 'at least as much Power as' }[is]} this Character`;
  }
  if (is === 'below' && typeof amount !== 'number' && amount.kind === 'recalled' && amount.what === 'thatCost')
    return `a lower ${figure}`;
  return `${figure} ${limitText(bound, sentence)}`;
}

function placeOf({ where, also }: Filter, plural: boolean): string {
  if (where === 'here') return 'in this Mission';
  if (where === 'elsewhere') return plural ? 'in the other Missions' : 'in another Mission';
  return also?.lastTurn ? '' : 'in play';
}

const LAST_TURN = {
  played: 'that the opponent played on the turn just before this one',
  moved: "that moved in the opponent's turn just before this one",
  discounted: 'that an effect let the opponent play for less on the turn just before this one',
};

/** Without its article: "hidden enemy Character in this Mission with cost 3 or less". */
export function noun(
  filter: Filter,
  plural: boolean,
  sentence: Sentence = {},
  place = placeOf(filter, plural),
): string {
  const { printedPower, lastTurn, sameName, uniqueName, tokenless, carrying, owner } = filter.also ?? {};
  const figures = [
    sameName && (sameName === 'ambush' ? 'the name of the card that the AMBUSH effect showed' : "that card's name"),
    uniqueName && 'a name that was not already here',
    tokenless && 'no Power tokens',
    carrying && a(traitsNoun(carrying)),
    printedPower && boundText('printed Power', printedPower, sentence),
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
    lastTurn && LAST_TURN[lastTurn],
    owner && `that ${owner === 'you' ? 'you own' : 'the opponent owns'}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** M14.18 leaves the source out of "friendly". Say so wherever a reader could think that it counts. */
function leavesOutSource({ other, side, hidden, traits, where }: Filter): boolean {
  return other === true || (side === 'friendly' && !hidden && !traits?.names && where !== 'elsewhere');
}

export function one(filter: Filter, sentence: Sentence = {}, place?: string): string {
  if (filter.extreme && filter.power) {
    return `the ${filter.extreme} ${noun({ ...filter, power: undefined }, false, sentence, place)}, if it has ${boundText('Power', filter.power, sentence)}`;
  }
  const phrase = noun(filter, false, sentence, place);
  if (filter.extreme) return `the ${filter.extreme} ${phrase}`;
  return leavesOutSource(filter) ? `another ${phrase}` : a(phrase);
}

export function many(filter: Filter, sentence: Sentence = {}, place?: string): string {
  return `${leavesOutSource(filter) ? 'other ' : ''}${noun(filter, true, sentence, place)}`;
}

export function each(filter: Filter, sentence: Sentence = {}): string {
  if (filter.extreme) return `all the ${filter.extreme} ${noun(filter, true, sentence)}`;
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

export function conditionText(condition: Condition, sentence: Sentence = {}): string {
  switch (condition.kind) {
    case 'count':
      return countText(condition);
    case 'every':
      return `all ${many(condition.of)} are ${traitsNoun(condition.traits, true)}`;
    case 'isHere':
      return `${one(condition.of)} is in this Mission`;
    case 'attachment':
      return `there is ${a(attachmentNoun(condition.of, false))}`;
    case 'outnumbered':
      return `you have fewer ${many(condition.of)} than the opponent`;
    case 'loneStrongest':
      return 'one of your Characters has more core Power than any other in this Mission';
    case 'edge':
      return 'you have the Edge';
    case 'winning':
      return 'you are currently winning';
    case 'losing':
      return 'you are currently losing this Mission';
    case 'emptyHand':
      return 'your hand is empty';
    case 'hasDiscard':
      return 'your discard pile has a card';
    case 'noTokens':
      return 'this Character has no Power tokens';
    case 'did':
      return 'you do';
    case 'didNot':
      return 'you do not';
    case 'discarded':
      return `you discarded ${condition.name}`;
    case 'printed':
      return `its printed ${condition.figure === 'power' ? 'Power' : 'cost'} is ${limitText(condition.bound, sentence)}`;
    case 'upgradedFrom':
      return `the Character that this one upgraded had Power ${condition.power} or more`;
  }
}
