// What a static line says.
import { listedParts } from '../../../words/lists.ts';
import { messages } from '../../../words/messages.ts';
import type { Fate, StaticRule } from '../effects/vocabulary.ts';
import { conditionText } from './conditions.ts';
import { traitName } from './lexicon.ts';
import {
  a,
  amountText,
  each,
  many,
  one,
  type Sentence,
  signed,
  subjectNoun,
  thisCharacter,
  traitsNoun,
  withX,
} from './nouns.ts';
import { type Noun, type Phrase, say } from './phrase.ts';

type RuleOf<Kind> = Extract<StaticRule, { kind: Kind }>;

const FATES = messages({
  hide: '<Hidden>hidden</Hidden> // agrees with “whom”',
  defeat: '<Defeat>defeated</Defeat> // agrees with “whom”',
  move: '<Move>moved</Move> // agrees with “whom”',
});

export function fatesText(fates: Fate[], whom: Noun): Phrase {
  return listedParts(
    fates.map((fate) => say(FATES[fate], { whom })),
    'or',
  );
}

const FIXED = messages({
  ambushFromHand: 'a Character played face-up from hand in this Mission triggers its <AMBUSH>AMBUSH</AMBUSH> effects',
  noTokens: 'this Character cannot be given <PowerToken>Power tokens</PowerToken>',
  blank: 'this Character has no effects of its own',
  noAttachments: 'no other <Attachment>Attachment</Attachment> can be put on this Character',
  anyAttachments:
    'this Character can carry any number of your <Attachment>Attachments</Attachment>, whatever their <AttachmentCondition>conditions</AttachmentCondition>',
  scoresTwice: 'whoever wins this Mission is paid twice, and <SCORE>SCORE</SCORE> effects trigger each time',
  noEnemyReveals: 'the opponent cannot <Reveal>reveal</Reveal> <Hidden>hidden</Hidden> Characters in this Mission',
  keepTokens: 'this Character keeps its <PowerToken>Power tokens</PowerToken> when the round ends',
});

function powerText({ of, amount }: RuleOf<'power'>): Phrase {
  const has = (power: string): Phrase =>
    say('{holder} {holder_number, select, one {has} other {have}} {power} Power', { holder: subjectNoun(of), power });
  if (typeof amount === 'number') return has(signed(amount));
  if (amount.kind === 'missions') return say('{times} for each Mission in play', { times: has(signed(amount.times)) });
  if (amount.kind === 'count')
    return say('{clause} for {each}', { clause: has(signed(amount.times)), each: each(amount.of) });
  const sentence: Sentence = {};
  return withX(has(`+${amountText(amount, sentence)}`), sentence);
}

function costText({ of, change, minimum, revealOnly }: RuleOf<'cost'>): Phrase {
  const values = {
    cards: many(of, {}, 'unsaid'),
    amount: Math.abs(change),
    way: change < 0 ? 'less' : 'more',
    where: of.where ?? 'anywhere',
  };
  const cost = say(
    revealOnly
      ? '{cards} cost {amount} {way, select, less {less} other {more}} to <Reveal>reveal</Reveal>{where, select, here { in this Mission} other {}}'
      : '{cards} cost {amount} {way, select, less {less} other {more}} to play face-up{where, select, here { in this Mission} other {}}',
    values,
  );
  return minimum > 0 ? say('{cost}, but not less than {minimum}', { cost, minimum }) : cost;
}

function ownCostText({ less, revealOnly }: Omit<RuleOf<'ownCost'>, 'kind'>): Phrase {
  const per = typeof less === 'object' && less.kind === 'count' ? less : undefined;
  const clause = say(
    revealOnly
      ? 'this Character costs {less} less to <Reveal>reveal</Reveal>'
      : 'this Character costs {less} less to play',
    { less: per?.times ?? amountText(less, {}) },
  );
  return per ? say('{clause} for {each}', { clause, each: each(per.of) }) : clause;
}

function upgradeText({ host }: RuleOf<'upgradeOver'>): Phrase {
  if (Object.keys(host).length === 0)
    return say('this Character can also <Upgrade>upgrade</Upgrade> a Character with any other name');
  return say(
    host.except
      ? 'this Character can <Upgrade>upgrade</Upgrade> only {host}, and the names need not match'
      : 'this Character can also <Upgrade>upgrade</Upgrade> {host}',
    { host: host.names ? traitsNoun(host) : a(traitsNoun(host)) },
  );
}

export function ruleText(rule: StaticRule, forBoth: boolean): Phrase {
  switch (rule.kind) {
    case 'power':
      return powerText(rule);
    case 'chakra': {
      const sentence: Sentence = {};
      const bonus = say(
        forBoth ? '<CHAKRA>CHAKRA</CHAKRA> +{amount} for each player' : '<CHAKRA>CHAKRA</CHAKRA> +{amount}',
        { amount: amountText(rule.amount, sentence) },
      );
      return withX(bonus, sentence);
    }
    case 'cost':
      return costText(rule);
    case 'ownCost':
      return ownCostText(rule);
    case 'hostRevealCost':
      return ownCostText({ less: rule.less, revealOnly: true });
    case 'total':
      return say('your <Total>total</Total> in this Mission is {amount} higher', { amount: rule.amount });
    case 'powerupBonus':
      return say('each <POWERUP>POWERUP</POWERUP> on {whom} gives {amount} more', {
        whom: one(rule.of),
        amount: rule.amount,
      });
    case 'alsoCounts':
      return say('this Character also counts as {kind}', {
        kind: [rule.faction ?? rule.keyword ?? []].flat().map(traitName),
      });
    case 'doubleAttachments':
      return say('{attachments} on this Character give double their Power', {
        attachments: traitsNoun(rule.traits, 'other'),
      });
    case 'peek':
      return say('you see the faces of {characters}', { characters: many(rule.at) });
    case 'phantom':
      return say(
        'the effects of your {keyword} cards count this as another <Friendly>friendly</Friendly> {keyword} Character in this Mission, with its own cost and Power',
        { keyword: traitName(rule.keyword) },
      );
    case 'missionValue':
      return say('this Mission pays {amount} more to whoever wins it', { amount: rule.amount });
    case 'upgradeOver':
      return upgradeText(rule);
    case 'playOnly':
      if (rule.where.kind !== 'winning')
        return say('this Character can be played face-up only if {condition}', {
          condition: conditionText(rule.where),
        });
      return say(
        'this Character can be played face-up only in a Mission that you are <CurrentlyWinning>currently winning</CurrentlyWinning>',
      );
    case 'cannotBe': {
      const whom = subjectNoun(rule.of);
      return say(rule.byEnemyOnly ? '{whom} cannot be {fates} by enemy effects' : '{whom} cannot be {fates}', {
        whom,
        fates: fatesText(rule.fates, whom),
      });
    }
    case 'hideInstead':
      return say(
        rule.byEnemyOnly
          ? 'when this Character would be {fates} by an enemy effect, it is <Hidden>hidden</Hidden> instead'
          : 'when this Character would be {fates}, it is <Hidden>hidden</Hidden> instead',
        { fates: fatesText(rule.fates, thisCharacter()) },
      );
    case 'guard': {
      const whom = one(rule.of);
      return say(
        'when {whom} would be {fates} by an enemy effect, you may <Defeat>defeat</Defeat> this Character instead',
        { whom, fates: fatesText(rule.fates, whom) },
      );
    }
    case 'defeatedToHand':
      return say('when {whom} is <Defeat>defeated</Defeat>, it goes to your hand, not your discard pile', {
        whom: one(rule.of, {}, 'unsaid'),
      });
    default:
      return say(FIXED[rule.kind]);
  }
}
