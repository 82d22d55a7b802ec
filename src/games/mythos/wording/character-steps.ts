// What a step does to Characters.
import { listedParts } from '../../../words/lists.ts';
import { messages, msg } from '../../../words/messages.ts';
import type { CharacterStep, Target } from '../effects/vocabulary.ts';
import { nounLike } from './lexicon.ts';
import {
  amountText,
  each,
  many,
  noun,
  one,
  type Place,
  type Sentence,
  signed,
  thisCharacter,
  traitsNoun,
} from './nouns.ts';
import { IN_MOOD, type Noun, type Phrase, qualify, say } from './phrase.ts';

const EARLIER = messages({
  played: 'the Character that the <MAIN>MAIN</MAIN> effect played',
  moved: 'the Character that <Move>moved</Move>',
  seen: 'that Character',
});

function targetNoun(target: Target, sentence: Sentence, place?: Place): Noun {
  switch (target.kind) {
    case 'self':
      return thisCharacter();
    case 'that':
      return nounLike('character', say(EARLIER[target.was]));
    case 'all':
      return each(target.of, sentence, place);
    case 'one':
      return one(target.of, sentence, place);
    case 'several':
      return qualify(many(target.of, sentence), [msg('{count} {noun}')], { count: amountText(target.count, sentence) });
    case 'repeatedly':
      return qualify(one(target.of, sentence), [msg('{noun}, {count} times')], {
        count: amountText(target.count, sentence),
      });
    case 'onePerCost':
      return qualify(one(target.of, sentence), [msg('{noun} for {each}, costing no more than that one')], {
        each: each(target.per),
      });
    case 'pair': {
      const both = [target.of, { ...target.and, other: target.of.side === target.and.side }];
      return nounLike('character', listedParts(both.map((filter) => one(filter, sentence).words)), 'other');
    }
    case 'onePerMission':
      return qualify(noun(target.of, 'one', sentence, 'unsaid'), [msg('up to 1 {noun} in each Mission')]);
    case 'anyNumber': {
      const limit =
        target.figure === 'cost'
          ? msg('any number of {noun} whose cost adds up to {total} or less')
          : msg('any number of {noun} whose Power adds up to {total} or less');
      return qualify(many(target.of, sentence), [limit], { total: target.total });
    }
    case 'allInOneMission':
      return qualify(many(target.of, sentence, 'unsaid'), [msg('all {noun} in a Mission of your choice')]);
  }
}

/** The way that it goes says where it starts, so the noun need not. */
function moveClause({ target, to }: Extract<CharacterStep, { kind: 'move' }>, sentence: Sentence, it?: Noun): Phrase {
  const { say } = IN_MOOD[sentence.mood ?? 'command'];
  const from = !it && (target.kind === 'one' || target.kind === 'all') ? target.of.where : undefined;
  const isImplied = (to === 'here' && from === 'elsewhere') || (to === 'elsewhere' && from === 'here');
  const whom = it ?? targetNoun(target, sentence, isImplied ? 'unsaid' : undefined);
  if (to === 'toOrFromHere') return say('<Move>move</Move> {whom} into or out of this Mission', { whom });
  if (to === 'here') return say('<Move>move</Move> {whom} into this Mission', { whom });
  if (isImplied) return say('<Move>move</Move> {whom} out of this Mission', { whom });
  const isKnown = target.kind === 'self' || target.kind === 'that';
  return say(isKnown ? '<Move>move</Move> {whom} to another Mission' : '<Move>move</Move> {whom}', { whom });
}

const DEEDS = messages({
  hide: '<Hide>hide</Hide> {whom}',
  reclaim: 'take back {whom}',
  returnToHand: 'return {whom} to your hand',
  lookAt: 'look at {whom}',
  discardTop: 'discard the top card of {whom}',
  suppress: '{whom} becomes its target. The target loses its <PowerToken>Power tokens</PowerToken>, and its Power is 0',
});

/** `isNamed` if the sentence has already picked the target out. */
export function characterClause(step: CharacterStep, sentence: Sentence, isNamed: boolean): Phrase {
  const { say } = IN_MOOD[sentence.mood ?? 'command'];
  const it = isNamed ? nounLike('character', say('it // the Character just named')) : undefined;
  if (step.kind === 'move') return moveClause(step, sentence, it);
  const whom = it ?? targetNoun(step.target, sentence);
  switch (step.kind) {
    case 'powerup': {
      const amount = amountText(step.amount, sentence);
      if (step.target.kind === 'self') return say('<POWERUP>POWERUP</POWERUP> {amount}', { amount });
      return say('<POWERUP>POWERUP</POWERUP> {amount} on {whom}', { amount, whom });
    }
    case 'removeTokens':
      return say(
        'remove {most, select, all {all} other {up to {most}}} <PowerToken>Power tokens</PowerToken> from {whom}',
        { most: step.most, whom },
      );
    case 'takeTokens':
      return say(
        'move {most, select, all {all} other {up to {most}}} <PowerToken>Power tokens</PowerToken> from {whom} onto this Character',
        { most: step.most, whom },
      );
    case 'defeat':
      return say(step.shown ? 'show and <Defeat>defeat</Defeat> {whom}' : '<Defeat>defeat</Defeat> {whom}', { whom });
    case 'takeControl':
      if (!step.paying) return say('<TakeControl>take control</TakeControl> of {whom}', { whom });
      return say('<TakeControl>take control</TakeControl> of {whom}, paying Chakra equal to its Power', { whom });
    case 'discardFromStack':
      return say('discard all {cards} in the <Stack>stack</Stack> of {whom}', {
        cards: traitsNoun(step.traits, 'other'),
        whom,
      });
    case 'graft':
      return say('turn this Character into an <Attachment>Attachment</Attachment> with {power} Power, on {whom}', {
        power: signed(step.power),
        whom,
      });
    default:
      return say(DEEDS[step.kind], { whom });
  }
}
