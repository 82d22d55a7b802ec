// Rules text, read out from the same data that the engine runs.
import { capitalised } from '../../../core/phrase.ts';
import type { AttachmentCard, Card } from '../cards/card.ts';
import type { Fate, Filter, Line, StaticRule, Subject, Tag, Trigger, TriggeredLine } from '../effects/vocabulary.ts';
import { hasTraits } from '../rules/traits.ts';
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
  /** Whom a DUEL line needs. */
  duel?: string;
  mode: 'instant' | 'continuous';
  text: string;
}

function fatesText(fates: Fate[]): string {
  return fates.map((fate) => ({ hide: 'hidden', defeat: 'defeated', move: 'moved' })[fate]).join(' or ');
}

function powerText({ of, amount }: Extract<StaticRule, { kind: 'power' }>): string {
  const holder = `${subjectText(of)} ${of === 'self' ? 'has' : 'have'}`;
  if (typeof amount === 'number') return `${holder} ${signed(amount)} Power`;
  if (amount.kind === 'missions') return `${holder} ${signed(amount.times)} Power for each Mission in play`;
  if (amount.kind === 'count') return `${holder} ${signed(amount.times)} Power for ${each(amount.of)}`;
  const sentence: Sentence = {};
  return `${holder} +${amountText(amount, sentence)} Power, where X is ${sentence.x}`;
}

function ruleText(rule: StaticRule, forBoth: boolean): string {
  switch (rule.kind) {
    case 'power':
      return powerText(rule);
    case 'chakra': {
      const sentence: Sentence = {};
      const bonus = `CHAKRA +${amountText(rule.amount, sentence)}${forBoth ? ' for each player' : ''}`;
      return sentence.x ? `${bonus}, where X is ${sentence.x}` : bonus;
    }
    case 'cost': {
      const change = `${Math.abs(rule.change)} ${rule.change < 0 ? 'less' : 'more'}`;
      const floor = rule.minimum > 0 ? `, but not less than ${rule.minimum}` : '';
      return `${many(rule.of, {}, '')} cost ${change} to ${rule.revealOnly ? 'reveal' : 'play face-up'}${rule.of.where === 'here' ? ' in this Mission' : ''}${floor}`;
    }
    case 'ownCost': {
      const { less, revealOnly } = rule;
      const per = typeof less === 'object' && less.kind === 'count' ? less : undefined;
      return `this Character costs ${per?.times ?? amountText(less, {})} less to ${revealOnly ? 'reveal' : 'play'}${per ? ` for ${each(per.of)}` : ''}`;
    }
    case 'hostRevealCost':
      return `this Character costs ${rule.less} less to reveal`;
    case 'total':
      return `your total in this Mission is ${rule.amount} higher`;
    case 'ambushFromHand':
      return 'a Character played face-up from hand in this Mission triggers its AMBUSH effects';
    case 'noTokens':
      return 'this Character cannot be given Power tokens';
    case 'powerupBonus':
      return `each POWERUP on ${one(rule.of)} gives ${rule.amount} more`;
    case 'alsoCounts':
      return `this Character also counts as ${rule.faction ?? rule.keyword}`;
    case 'blank':
      return 'this Character has no effects of its own';
    case 'noAttachments':
      return 'no other Attachment can be put on this Character';
    case 'anyAttachments':
      return 'this Character can carry any number of your Attachments, whatever their conditions';
    case 'doubleAttachments':
      return `${traitsNoun(rule.traits, true)} on this Character give double their Power`;
    case 'peek':
      return `you see the faces of ${many(rule.at)}`;
    case 'phantom':
      return `the effects of your ${rule.keyword} cards count this as another friendly ${rule.keyword} Character in this Mission, with its own cost and Power`;
    case 'missionValue':
      return `this Mission pays ${rule.amount} more to whoever wins it`;
    case 'scoresTwice':
      return 'whoever wins this Mission is paid twice, and SCORE effects trigger each time';
    case 'upgradeOver':
      if (Object.keys(rule.host).length === 0) return 'this Character can also upgrade a Character with any other name';
      if (rule.host.except)
        return `this Character can upgrade only ${a(traitsNoun(rule.host))}, and the names need not match`;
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

function whom(subject: Subject): string {
  return subject === 'self' ? 'this Character' : one(subject, {}, subject.where ? undefined : '');
}

/** M13.28: a card does not see its own arrival or defeat. Say so where it fits its own description. */
function leavingOut(card: Card, subject: Filter): Filter {
  const fits = card.type === 'character' && subject.side !== 'enemy' && hasTraits(card, subject.traits ?? {});
  return fits ? { ...subject, other: true } : subject;
}

function triggerText(trigger: Trigger, card: Card): string {
  switch (trigger.kind) {
    case 'played':
    case 'defeated': {
      const { kind } = trigger;
      if (trigger.subject === 'self') return `when this Character is ${kind}`;
      const subject = leavingOut(card, trigger.subject);
      const place = subject.where === 'here' ? ' in this Mission' : '';
      if (kind === 'played' && subject.side === 'yours')
        return `whenever you play ${one({ ...subject, side: undefined }, {}, place.trim())}`;
      return `whenever ${one(subject, {}, '')} is ${kind}${place}`;
    }
    case 'defeatedByYou':
      return `whenever you defeat ${whom(trigger.subject)}`;
    case 'attached':
      return `whenever you put ${a(traitsNoun(trigger.traits))} on ${whom(trigger.subject)}`;
    case 'youMovedEnemies':
      return 'whenever an effect of yours moves any enemy Characters';
    case 'youPassed':
      return 'when you pass';
    case 'startOfRound':
      return 'when a round begins';
    case 'beforeScoring':
      return 'just before this Mission is scored';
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

/** The line itself if it is a triggered one, or the triggered line that it alters. */
function triggeredBase(line: Line, card: Card): TriggeredLine | undefined {
  if (line.mode !== 'modifier') return line.mode === 'triggered' ? line : undefined;
  if (card.lines.some(({ mode, tag }) => mode === 'instant' && tag === line.alters)) return undefined;
  return card.lines.filter((other) => other.mode === 'triggered').find(({ tag }) => tag === line.alters);
}

function sentencesOf(line: Line, card: Card): string[] {
  if (line.mode === 'static') {
    return [
      `${line.when ? `if ${conditionText(line.when)}, ` : ''}${ruleText(line.rule, card.type === 'mission' && !line.when)}`,
    ];
  }
  if (line.mode === 'instant') {
    if (line.repeats && line.repeats !== 'elsewhere')
      return [`do the ${line.repeats} effect once more${line.repeats === 'MAIN' ? '' : ', if it triggered'}`];
    if (line.granted)
      return [
        `after its own effects, a Character revealed in this Mission may ${stepSentences(line.steps).join('. ')}`,
      ];
    return stepSentences(line.steps, line.must ? 'you must ' : '', line.must === 'ifAble' ? ', if able' : '');
  }
  if (line.mode === 'modifier' && line.how === 'asMain') return [`the ${line.alters} effect triggers as a MAIN effect`];
  const triggered = triggeredBase(line, card);
  const [first, ...rest] = stepSentences(line.steps, triggered?.may ? 'you may ' : '');
  const opening = triggered ? `${triggerText(triggered.on, card)}, ${first}` : first;
  if (line.mode === 'triggered') return [`${opening}`, ...rest];
  return [`${line.how === 'instead' ? 'instead of' : 'added to'} the ${line.alters} effect: ${opening}`, ...rest];
}

export function cardLines(card: Card): LineText[] {
  return card.lines.map((line) => {
    const mode = line.mode === 'static' || triggeredBase(line, card) ? 'continuous' : 'instant';
    const sentences = sentencesOf(line, card).map((sentence) => `${capitalised(sentence)}.`);
    return {
      tag: card.type === 'mission' && mode === 'continuous' ? null : line.tag,
      duel: line.duel,
      mode,
      text: sentences.join(' '),
    };
  });
}

/** An Attachment's condition line (M12.1). In its other lines, "this Character" is the host. */
export function hostText({ host }: AttachmentCard): string {
  return `Goes on ${host === 'mission' ? 'a Mission' : one(host, {}, '')}.`;
}

/** M2.3's symbols: ↯ for an Instant line, ⧗ for a Continuous one. */
export function cardText(card: Card): string {
  const lines = cardLines(card).map(({ tag, duel, mode, text }) =>
    [tag, duel, mode === 'instant' ? '↯' : '⧗', text].filter(Boolean).join(' '),
  );
  return [...(card.type === 'attachment' ? [hostText(card)] : []), ...lines].join('\n');
}
