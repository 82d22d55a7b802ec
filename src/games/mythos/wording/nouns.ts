// Noun phrases for the filters in a card's data. Each message wraps the noun so far, so a language can put it anywhere.
import { listed, listedParts } from '../../../words/lists.ts';
import { type Label, messages, msg } from '../../../words/messages.ts';
import type { GrammaticalNumber } from '../../../words/phrase.ts';
import type { Amount, AttachmentFilter, Bound, Filter, Recollection, Subject, Traits } from '../effects/vocabulary.ts';
import { headNoun, nounLike, traitName } from './lexicon.ts';
import { type IN_MOOD, type Noun, type Phrase, qualify, say } from './phrase.ts';

/** What the parts of one sentence share. */
export interface Sentence {
  mood?: keyof typeof IN_MOOD;
  /** What X stands for, which is said once, at the end. */
  x?: Phrase;
  /** X counts in the Mission that the player picks, not in the card's own. */
  countsInChosen?: boolean;
  /** The line itself spends the Chakra that X recalls. */
  spendsChakra?: boolean;
}

export type Place = keyof typeof PLACES | 'unsaid';

const PLACES = messages({
  here: '{noun} in this Mission',
  chosen: '{noun} in the Mission chosen',
  another: '{noun} in another Mission',
  others: '{noun} in the other Missions',
  inPlay: '{noun} in play',
});

const SIDES = { enemy: msg('enemy {noun}'), friendly: msg('<Friendly>friendly</Friendly> {noun}') };
const ANOTHER = msg('another {noun}');
const OTHER = msg('other {noun}');

function sideOf({ side }: Filter | AttachmentFilter): Label | undefined {
  return side && (side === 'enemy' ? SIDES.enemy : SIDES.friendly);
}

export function a(noun: Noun): Noun {
  return qualify(noun, [msg('{noun_start, select, vowel {an} other {a}} {noun}')]);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

function kindsIn({ names, keyword, faction }: Traits): string[] {
  return names ?? [faction ?? [], keyword ?? []].flat().map(traitName);
}

export function traitsNoun(traits: Traits, number: GrammaticalNumber = 'one'): Noun {
  const { type = 'character', names, clan, except, anyOf } = traits;
  const head = headNoun(type, number);
  const ofKind = (noun: Noun, kind: string): Noun => qualify(noun, [msg('{kind} {noun}')], { kind });
  if (names) return number === 'one' ? nounLike(type, [listed(names, 'or')]) : ofKind(head, listed(names, 'or'));
  if (anyOf) return ofKind(head, listed(anyOf.flatMap(kindsIn), 'or'));
  if (clan) return qualify(head, [msg('{noun} with {clan} in its name')], { clan });
  if (!except) return kindsIn(traits).reduceRight(ofKind, head);
  const kind = traitName(except.keyword);
  if (!except.name) return qualify(head, [msg('non-{kind} {noun}')], { kind });
  return qualify(head, [msg('{noun} that is neither {character} nor {name}')], {
    character: a(nounLike(type, [kind])),
    name: except.name,
  });
}

const RECOLLECTIONS: Record<Recollection, Label> = messages({
  chakraSpent: 'the extra Chakra spent on the <MAIN>MAIN</MAIN> effect',
  cardsDiscarded: 'the number of cards that the <MAIN>MAIN</MAIN> effect discarded',
  cardsShown: 'the number of cards shown',
  cardsShuffled: 'the number of cards shuffled in',
  declared: 'the number that you named',
  charactersMoved: 'the number of Characters that the <MAIN>MAIN</MAIN> effect <Move>moved</Move>',
  charactersDefeated: 'the number of Characters that the <MAIN>MAIN</MAIN> effect <Defeat>defeated</Defeat>',
  discardedCost: "the discarded card's cost",
  discardedPower: "the discarded card's Power",
  printedCost: 'its printed cost',
  thatCost: "that Character's cost",
  thatPower: 'the Power that Character had',
});

function attachmentPlace({ on, where }: AttachmentFilter): Label {
  if (on === 'self') return msg('{noun} on this Character');
  if (on) return msg('{noun} on {noun_number, select, one {a Character} other {Characters}}');
  return where ? PLACES.here : PLACES.inPlay;
}

export function attachmentNoun(filter: AttachmentFilter, number: GrammaticalNumber = 'one'): Noun {
  return qualify(traitsNoun({ ...filter.traits, type: 'attachment' }, number), [
    sideOf(filter),
    attachmentPlace(filter),
  ]);
}

function countMeaning({ of, times, plus }: Extract<Amount, { kind: 'count' }>, { countsInChosen }: Sentence): Phrase {
  const characters = many(of, {}, countsInChosen && of.where === 'here' ? 'chosen' : undefined);
  const count = say(
    '{times, plural, =1 {the number} =2 {twice the number} other {# times the number}} of {characters}',
    { times, characters },
  );
  return plus ? say('{plus} plus {count}', { plus, count }) : count;
}

function meaningOf(amount: Exclude<Amount, number>, sentence: Sentence): Phrase {
  switch (amount.kind) {
    case 'count':
      return countMeaning(amount, sentence);
    case 'missionsWith':
      return say('the number of Missions with {character}', {
        character: one({ ...amount.of, other: true }, {}, 'unsaid'),
      });
    case 'missions':
      return say('{times} for each Mission in play', { times: amount.times });
    case 'attachments':
      return say(amount.sum === 'cost' ? 'the total cost of {attachments}' : 'the number of {attachments}', {
        attachments: attachmentNoun(amount.of, 'other'),
      });
    case 'highest':
      return say(amount.figure === 'cost' ? 'the cost of {character}' : 'the Power of {character}', {
        character: amount.of.extreme ? one(amount.of) : qualify(noun(amount.of, 'one'), [msg('the {noun}')]),
      });
    case 'ownPower':
      return say("this Character's Power");
    case 'ownHeight':
      return say("the number of cards in this Character's <Stack>stack</Stack>");
    case 'recalled':
      if (amount.what === 'chakraSpent' && sentence.spendsChakra) return say('the extra Chakra spent');
      return say(RECOLLECTIONS[amount.what]);
  }
}

export function amountText(amount: Amount, sentence: Sentence): string {
  if (typeof amount === 'number') return String(amount);
  sentence.x = meaningOf(amount, sentence);
  return 'X';
}

/** Ends a clause with what its X stands for, if it has one. */
export function withX(clause: Phrase, { x }: Sentence): Phrase {
  return x ? say('{clause}, where X is {x}', { clause, x }) : clause;
}

const LIMITS = messages({
  atMost: '{limit} or less',
  below: 'below {limit}',
  exactly: 'exactly {limit}',
  atLeast: '{limit} or more',
});

export function limitText({ is, amount }: Bound, sentence: Sentence): Phrase {
  return say(LIMITS[is], { limit: amountText(amount, sentence) });
}

const FIGURES = messages({ cost: 'cost {limit}', power: 'Power {limit}', printedPower: 'printed Power {limit}' });

const BESIDE_OWN_POWER = messages({
  atMost: 'no more Power than this Character',
  below: 'less Power than this Character',
  exactly: 'the same Power as this Character',
  atLeast: 'at least as much Power as this Character',
});

function boundText(figure: keyof typeof FIGURES, bound: Bound, sentence: Sentence): Phrase {
  const { is, amount } = bound;
  if (typeof amount !== 'number') {
    if (figure === 'power' && amount.kind === 'ownPower') return say(BESIDE_OWN_POWER[is]);
    if (figure === 'cost' && is === 'below' && amount.kind === 'recalled' && amount.what === 'thatCost')
      return say('a lower cost');
  }
  return say(FIGURES[figure], { limit: limitText(bound, sentence) });
}

function placeOf({ where, also }: Filter, number: GrammaticalNumber): Place {
  if (where === 'here') return 'here';
  if (where === 'elsewhere') return number === 'one' ? 'another' : 'others';
  return also?.lastTurn ? 'unsaid' : 'inPlay';
}

const LAST_TURN = messages({
  played: '{noun} that the opponent played on the turn just before this one',
  moved: "{noun} that <Move>moved</Move> in the opponent's turn just before this one",
  discounted: '{noun} that an effect let the opponent play for less on the turn just before this one',
});

const OWNERS = messages({ you: '{noun} that you own', opponent: '{noun} that the opponent owns' });

const SAME_NAME = messages({
  ambush: 'the name of the card that the <AMBUSH>AMBUSH</AMBUSH> effect showed',
  previousStep: "that card's name",
});

/** Without its article: "hidden enemy Character in this Mission with cost 3 or less". */
export function noun(
  filter: Filter,
  number: GrammaticalNumber,
  sentence: Sentence = {},
  place = placeOf(filter, number),
): Noun {
  const { printedPower, lastTurn, sameName, uniqueName, tokenless, carrying, owner } = filter.also ?? {};
  const features = [
    sameName && say(SAME_NAME[sameName]),
    uniqueName && say('a name that was not already here'),
    tokenless && say('no <PowerToken>Power tokens</PowerToken>'),
    carrying && a(traitsNoun(carrying)).words,
    printedPower && boundText('printedPower', printedPower, sentence),
    filter.cost && boundText('cost', filter.cost, sentence),
    filter.power && boundText('power', filter.power, sentence),
  ].filter((feature) => Array.isArray(feature));
  const qualifiers = [
    sideOf(filter),
    filter.upgraded && msg('<Upgrade>upgraded</Upgrade> {noun}'),
    filter.hidden !== undefined && (filter.hidden ? msg('<Hidden>hidden</Hidden> {noun}') : msg('face-up {noun}')),
    place !== 'unsaid' && PLACES[place],
    features.length > 0 && msg('{noun} with {features}'),
    lastTurn && LAST_TURN[lastTurn],
    owner && OWNERS[owner],
  ];
  return qualify(traitsNoun(filter.traits ?? {}, number), qualifiers, { features: listedParts(features) });
}

/** M14.18 leaves the source out of "friendly". Say so wherever a reader could think that it counts. */
function leavesOutSource({ other, side, hidden, traits, where }: Filter): boolean {
  return other === true || (side === 'friendly' && !hidden && !traits?.names && where !== 'elsewhere');
}

const EXTREMES = messages({
  cheapest: 'the cheapest {noun}',
  weakest: 'the <Strongest>weakest</Strongest> {noun}',
  strongest: 'the <Strongest>strongest</Strongest> {noun}',
});

export function one(filter: Filter, sentence: Sentence = {}, place?: Place): Noun {
  const { extreme, power } = filter;
  if (!extreme) {
    const bare = noun(filter, 'one', sentence, place);
    return leavesOutSource(filter) ? qualify(bare, [ANOTHER]) : a(bare);
  }
  const chosen = qualify(noun({ ...filter, power: undefined }, 'one', sentence, place), [EXTREMES[extreme]]);
  if (!power) return chosen;
  return qualify(chosen, [msg('{noun}, if it has {power}')], { power: boundText('power', power, sentence) });
}

export function many(filter: Filter, sentence: Sentence = {}, place?: Place): Noun {
  return qualify(noun(filter, 'other', sentence, place), [leavesOutSource(filter) && OTHER]);
}

export function each(filter: Filter, sentence: Sentence = {}, place = placeOf(filter, 'other')): Noun {
  if (filter.extreme)
    return qualify(noun(filter, 'other', sentence, place), [EXTREMES[filter.extreme], msg('all {noun}')]);
  return qualify(noun(filter, 'one', sentence, place), [leavesOutSource(filter) && OTHER, msg('each {noun}')]);
}

export function thisCharacter(): Noun {
  return nounLike('character', say('this Character'));
}

export function subjectNoun(subject: Subject): Noun {
  return subject === 'self' ? thisCharacter() : many(subject);
}
