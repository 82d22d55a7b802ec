// Rules text, read out from the same data that the engine runs.
import type { Card } from '../cards/card.ts';
import type { Fate, Line, StaticRule, Tag, Trigger } from '../effects/vocabulary.ts';
import {
  a,
  amountText,
  conditionText,
  each,
  many,
  one,
  type Sentence,
  signed,
  subjectText,
  traitsNoun,
} from './nouns.ts';
import { stepSentences } from './steps.ts';

export interface LineText {
  /** A Mission's Continuous lines have none. */
  tag: Tag | null;
  mode: 'instant' | 'continuous';
  text: string;
}

function fatesText(fates: Fate[]): string {
  return fates.map((fate) => ({ hide: 'hidden', defeat: 'defeated', move: 'moved' })[fate]).join(' or ');
}

function powerText({ of, amount }: Extract<StaticRule, { kind: 'power' }>): string {
  const holder = `${subjectText(of)} ${of === 'self' ? 'has' : 'have'}`;
  if (typeof amount === 'number') return `${holder} ${signed(amount)} Power`;
  if (amount.kind === 'count') return `${holder} ${signed(amount.times)} Power for ${each(amount.of)}`;
  const sentence: Sentence = {};
  return `${holder} +${amountText(amount, sentence)} Power, where X is ${sentence.x}`;
}

function ruleText(rule: StaticRule, card: Card): string {
  switch (rule.kind) {
    case 'power':
      return powerText(rule);
    case 'chakra': {
      const sentence: Sentence = {};
      const bonus = `CHAKRA +${amountText(rule.amount, sentence)}${card.type === 'mission' ? ' for each player' : ''}`;
      return sentence.x ? `${bonus}, where X is ${sentence.x}` : bonus;
    }
    case 'cost': {
      const change = `${Math.abs(rule.change)} ${rule.change < 0 ? 'less' : 'more'}`;
      const floor = rule.minimum > 0 ? `, but not less than ${rule.minimum}` : '';
      return `${many(rule.of, {}, '')} cost ${change} to play face-up${rule.of.where === 'here' ? ' in this Mission' : ''}${floor}`;
    }
    case 'ownCost':
      return `this Character costs ${rule.less} less to ${rule.revealOnly ? 'reveal' : 'play'}`;
    case 'upgradeOver':
      return `this Character can also upgrade ${rule.host.names ? traitsNoun(rule.host) : a(traitsNoun(rule.host))}`;
    case 'playOnly':
      return `this Character can be played face-up only in a Mission that ${conditionText(rule.where)}`;
    case 'noEnemyReveals':
      return 'the opponent cannot reveal hidden Characters in this Mission';
    case 'cannotBe':
      return `${subjectText(rule.of)} cannot be ${fatesText(rule.fates)}${rule.byEnemyOnly ? ' by enemy effects' : ''}`;
    case 'hideInstead':
      return `when this Character would be ${fatesText(rule.fates)}${rule.byEnemyOnly ? ' by an enemy effect' : ''}, it is hidden instead`;
    case 'guard':
      return `when ${one(rule.of)} would be ${fatesText(rule.fates)} by an enemy effect, you may defeat this Character instead`;
    case 'keepTokens':
      return 'this Character keeps its Power tokens when the round ends';
    case 'defeatedToHand':
      return `when ${one(rule.of, {}, '')} is defeated, it goes to your hand, not your discard pile`;
  }
}

function triggerText(trigger: Trigger): string {
  switch (trigger.kind) {
    case 'played':
    case 'defeated': {
      const { subject, kind } = trigger;
      if (subject === 'self') return `when this Character is ${kind}`;
      return `whenever ${one(subject, {}, '')} is ${kind}${subject.where === 'here' ? ' in this Mission' : ''}`;
    }
    case 'moved':
      return 'after this Character moves';
    case 'movedByYou':
      return 'after you move this Character';
    case 'affectedByEnemy':
      return 'whenever an enemy effect affects this Character';
    case 'missionLost':
      return 'when you lose this Mission';
    case 'endOfRound':
      return 'when the round ends';
    case 'unfixed':
      return 'whenever this Character has no target';
  }
}

function sentencesOf(line: Line, card: Card): string[] {
  if (line.mode === 'static') {
    return [`${line.when ? `if ${conditionText(line.when)}, ` : ''}${ruleText(line.rule, card)}`];
  }
  if (line.mode === 'instant') {
    if (line.repeats === 'same') return ['do the MAIN effect once more'];
    return stepSentences(line.steps, line.must ? 'you must ' : '', line.must === 'ifAble' ? ', if able' : '');
  }
  const [first, ...rest] = stepSentences(line.steps, line.mode === 'triggered' && line.may ? 'you may ' : '');
  if (line.mode === 'triggered') return [`${triggerText(line.on)}, ${first}`, ...rest];
  return [`${line.how === 'instead' ? 'instead of' : 'added to'} the ${line.alters} effect: ${first}`, ...rest];
}

export function cardLines(card: Card): LineText[] {
  return card.lines.map((line) => {
    const mode = line.mode === 'static' || line.mode === 'triggered' ? 'continuous' : 'instant';
    const sentences = sentencesOf(line, card).map(
      (sentence) => `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`,
    );
    return { tag: card.type === 'mission' && mode === 'continuous' ? null : line.tag, mode, text: sentences.join(' ') };
  });
}

/** M2.3's symbols: ↯ for an Instant line, ⧗ for a Continuous one. */
export function cardText(card: Card): string {
  return cardLines(card)
    .map(({ tag, mode, text }) => [tag, mode === 'instant' ? '↯' : '⧗', text].filter(Boolean).join(' '))
    .join('\n');
}
