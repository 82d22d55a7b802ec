// What follows "if" on a card.
import { messages } from '../../../words/messages.ts';
import type { Condition } from '../effects/vocabulary.ts';
import { a, attachmentNoun, limitText, many, noun, one, type Sentence, traitsNoun } from './nouns.ts';
import { type Phrase, say } from './phrase.ts';

const FIXED = messages({
  loneStrongest: 'one of your Characters has more <CorePower>core Power</CorePower> than any other in this Mission',
  edge: 'you have the <Edge>Edge</Edge>',
  winning: 'you are <CurrentlyWinning>currently winning</CurrentlyWinning> this Mission',
  losing: 'you are <CurrentlyWinning>currently losing</CurrentlyWinning> this Mission',
  emptyHand: 'your hand is empty',
  hasDiscard: 'your discard pile has a card',
  noTokens: 'this Character has no <PowerToken>Power tokens</PowerToken>',
  did: 'you do // follows “if”',
  didNot: 'you do not // follows “if”',
});

function countText({ of, is, amount }: Extract<Condition, { kind: 'count' }>): Phrase {
  if (is === 'atLeast') {
    if (amount === 1) return say('there is {thing}', { thing: one(of) });
    return say('there are at least {amount} {characters}', { amount, characters: many(of) });
  }
  return say(
    '{amount, plural, =0 {there is no {characters}} one {there is exactly # {characters}} other {there are exactly # {characters}}}',
    { amount, characters: noun(of, amount > 1 ? 'other' : 'one') },
  );
}

export function conditionText(condition: Condition, sentence: Sentence = {}): Phrase {
  switch (condition.kind) {
    case 'count':
      return countText(condition);
    case 'every':
      return say('all {characters} are {kind}', {
        characters: many(condition.of),
        kind: traitsNoun(condition.traits, 'other'),
      });
    case 'isHere':
      return say('{character} is in this Mission', { character: one(condition.of) });
    case 'attachment':
      return say('there is {thing}', { thing: a(attachmentNoun(condition.of)) });
    case 'outnumbered':
      return say('you have fewer {characters} than the opponent', { characters: many(condition.of) });
    case 'discarded':
      return say('you discarded {name}', { name: condition.name });
    case 'printed':
      return say(condition.figure === 'power' ? 'its printed Power is {limit}' : 'its printed cost is {limit}', {
        limit: limitText(condition.bound, sentence),
      });
    case 'upgradedFrom':
      return say('the Character that this one <Upgrade>upgraded</Upgrade> had Power {power} or more', {
        power: condition.power,
      });
    default:
      return say(FIXED[condition.kind]);
  }
}
