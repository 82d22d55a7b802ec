// When a triggered line happens.
import { messages } from '../../../words/messages.ts';
import type { Card } from '../cards/card.ts';
import type { Filter, Subject, Trigger } from '../effects/vocabulary.ts';
import { hasTraits } from '../rules/traits.ts';
import { a, one, thisCharacter, traitsNoun } from './nouns.ts';
import { type Noun, type Phrase, say } from './phrase.ts';

const FIXED = messages({
  youMovedEnemies: 'whenever an effect of yours <Move>moves</Move> any enemy Characters',
  youPassed: 'when you pass',
  startOfRound: 'when a round begins',
  beforeScoring: 'just before this Mission is scored',
  moved: 'after this Character <Move>moves</Move>',
  movedByYou: 'after you <Move>move</Move> this Character',
  affectedByEnemy: 'whenever an enemy effect affects this Character',
  missionLost: 'when you lose this Mission',
  endOfRound: 'when the round ends',
  unfixed: 'whenever this Character has no target',
});

const OWN = messages({
  played: 'when this Character is played',
  defeated: 'when this Character is <Defeat>defeated</Defeat>',
});

const ANOTHERS = messages({
  played: 'whenever {whom} is played{where, select, here { in this Mission} other {}}',
  defeated: 'whenever {whom} is <Defeat>defeated</Defeat>{where, select, here { in this Mission} other {}}',
});

function whom(subject: Subject): Noun {
  return subject === 'self' ? thisCharacter() : one(subject, {}, subject.where ? undefined : 'unsaid');
}

/** M13.28: a card does not see its own arrival or defeat. Say so where it fits its own description. */
function leavingOut(card: Card, subject: Filter): Filter {
  const fits = card.type === 'character' && subject.side !== 'enemy' && hasTraits(card, subject.traits ?? {});
  return fits ? { ...subject, other: true } : subject;
}

export function triggerText(trigger: Trigger, card: Card): Phrase {
  switch (trigger.kind) {
    case 'played':
    case 'defeated': {
      if (trigger.subject === 'self') return say(OWN[trigger.kind]);
      const subject = leavingOut(card, trigger.subject);
      if (trigger.kind === 'played' && subject.side === 'yours')
        return say('whenever you play {whom}', { whom: whom({ ...subject, side: undefined }) });
      return say(ANOTHERS[trigger.kind], { whom: one(subject, {}, 'unsaid'), where: subject.where ?? 'anywhere' });
    }
    case 'defeatedByYou':
      return say('whenever you <Defeat>defeat</Defeat> {whom}', { whom: whom(trigger.subject) });
    case 'attached':
      return say('whenever you put {attachment} on {whom}', {
        attachment: a(traitsNoun(trigger.traits)),
        whom: whom(trigger.subject),
      });
    default:
      return say(FIXED[trigger.kind]);
  }
}
