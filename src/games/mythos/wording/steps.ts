// What a step does, in English.
import type { Amount, CharacterStep, Filter, Step, Target, Whose } from '../effects/vocabulary.ts';
import { a, amountText, conditionText, each, many, noun, one, type Sentence, traitsNoun } from './nouns.ts';

function targetText(target: Target, sentence: Sentence): string {
  switch (target.kind) {
    case 'self':
      return 'this Character';
    case 'that':
      return {
        played: 'the Character that the MAIN effect played',
        moved: 'the Character that moved',
        seen: 'that Character',
      }[target.was];
    case 'all':
      return each(target.of, sentence);
    case 'one':
      return one(target.of, sentence);
    case 'several':
      return `${amountText(target.count, sentence)} ${many(target.of, sentence)}`;
    case 'pair':
      return `${one(target.of, sentence)} and ${one({ ...target.and, other: target.of.side === target.and.side }, sentence)}`;
    case 'onePerMission':
      return `up to 1 ${noun(target.of, false, sentence, '')} in each Mission`;
    case 'anyNumber':
      return `any number of ${many(target.of, sentence)} whose Power adds up to ${target.totalPower} or less`;
    case 'allInOneMission':
      return `all ${many(target.of, sentence, '')} in a Mission of your choice`;
  }
}

function characterClause(step: CharacterStep, sentence: Sentence, whom: string): string {
  switch (step.kind) {
    case 'powerup':
      return `POWERUP ${amountText(step.amount, sentence)}${step.target.kind === 'self' ? '' : ` on ${whom}`}`;
    case 'removeTokens':
    case 'takeTokens': {
      const tokens = `${step.most === 'all' ? 'all' : `up to ${step.most}`} Power tokens from ${whom}`;
      return step.kind === 'removeTokens' ? `remove ${tokens}` : `move ${tokens} onto this Character`;
    }
    case 'hide':
      return `hide ${whom}`;
    case 'defeat':
      return `defeat ${whom}`;
    case 'move':
      if (step.to === 'here') return `move ${whom.replace(' in another Mission', ' from another Mission')} to this one`;
      if (whom.endsWith(' in this Mission')) return `move ${whom.replace(/ in (this Mission)$/, ' out of $1')}`;
      return `move ${whom}${whom.endsWith('Character') ? ' to another Mission' : ''}`;
    case 'takeControl':
      return `take control of ${whom}`;
    case 'returnToHand':
      return `return ${whom} to your hand`;
    case 'lookAt':
      return `look at ${whom}`;
    case 'discardTop':
      return `discard the top card of ${whom}`;
    case 'suppress':
      return `${whom} becomes its target. The target loses its Power tokens, and its Power is 0`;
  }
}

function cards(amount: Amount, sentence: Sentence): string {
  return amount === 1 ? 'a card' : `${amountText(amount, sentence)} cards`;
}

function deckOf(whose: Whose): string {
  return whose === 'you' ? 'your deck' : "the opponent's deck";
}

function playClause({ from, traits, less }: Extract<Step, { kind: 'play' }>): string {
  const price = less === 0 ? 'at its usual cost' : `for ${less} less`;
  return {
    hand: `play ${a(traitsNoun(traits))} in any Mission ${price}`,
    hidden: `reveal one of your hidden ${traitsNoun(traits, true)} ${price}`,
    discard: `play ${a(traitsNoun(traits))} from your discard pile in any Mission ${price}`,
    discardTop: `play the ${traitsNoun(traits)} on top of your discard pile in any Mission ${price}`,
    looked: `play one of them in any Mission ${price}, and discard the rest`,
  }[from];
}

function clause(step: Exclude<Step, CharacterStep | { kind: 'provided' }>, sentence: Sentence): string {
  switch (step.kind) {
    case 'gainChakra':
      return `${step.who === 'you' ? 'gain' : 'the opponent gains'} ${step.amount} Chakra`;
    case 'opponentPays':
      return `the opponent pays ${step.amount} Chakra, if able`;
    case 'stealChakra':
      return `steal ${step.amount} Chakra from the opponent`;
    case 'spendChakra':
      return 'spend as much extra Chakra as you like';
    case 'gainPoints':
      return `gain ${step.amount} Mission point${step.amount === 1 ? '' : 's'}`;
    case 'seizeEdge':
      return 'take the Edge. It cannot leave you this round';
    case 'draw':
      return `${{ you: 'draw', opponent: 'the opponent draws', both: 'both players must draw' }[step.who]} ${cards(step.amount, sentence)}`;
    case 'discard':
      if (step.chooser === 'opponent') return 'the opponent discards a card of their choice';
      return step.hand === 'you' ? 'discard a card' : "discard a card of your choice from the opponent's hand";
    case 'opponentRedraws':
      return 'the opponent discards their whole hand and draws that many cards';
    case 'discardFromDeck':
      return `discard the top card of ${deckOf(step.deck)}`;
    case 'lookAtHand':
      return "look through the opponent's hand";
    case 'putOnDeck':
      return 'put a card from your hand on top of your deck';
    case 'takeFromDiscard':
      return 'take a Character from your discard pile into your hand';
    case 'lookAtDeck':
      return `look at your deck's top ${step.amount} cards`;
    case 'takeLooked':
      return `show and draw every ${traitsNoun(step.traits)} among them, leaving the rest in order`;
    case 'putHidden': {
      const card =
        step.from === 'hand'
          ? 'a card from your hand'
          : `the top card of ${deckOf(step.from === 'deck' ? 'you' : 'opponent')}`;
      const side = step.from === 'opponentDeck' ? ' under your control' : '';
      return `put ${card} into ${step.where === 'here' ? 'this' : 'any'} Mission as a hidden Character${side}`;
    }
    case 'play':
      return playClause(step);
    case 'singleOut':
      return `you must choose ${one(step.of, sentence)}, if able`;
    case 'revealOrDefeat':
      return `the opponent either reveals it for ${step.more} more or defeats it`;
    case 'copy':
      return `copy an Instant effect${step.upgradeLines ? '' : ', other than an UPGRADE,'} of ${step.from === 'discarded' ? 'the discarded card' : one(step.from, sentence)}`;
    case 'cull':
      return `the opponent defeats their Characters in this Mission, one at a time, until at most ${step.leave} remain`;
  }
}

/** After "if there is exactly 1 …", the target is that one. */
function isTheOne(target: Target, before: Step | undefined): boolean {
  if (target.kind !== 'one' || before?.kind !== 'provided' || before.condition.kind !== 'count') return false;
  const { of, is }: { of: Filter; is: string } = before.condition;
  return is === 'exactly' && JSON.stringify(of) === JSON.stringify(target.of);
}

/** A sentence for each step, without capital or full stop. `modal` goes before the first verb. */
export function stepSentences(steps: readonly Step[], modal = '', tail = ''): string[] {
  return steps.flatMap((step, index) => {
    if (step.kind === 'provided') return [];
    const before = steps[index - 1];
    const sentence: Sentence = {};
    const action =
      'target' in step
        ? characterClause(step, sentence, isTheOne(step.target, before) ? 'it' : targetText(step.target, sentence))
        : clause(step, sentence);
    const first = steps.slice(0, index).every(({ kind }) => kind === 'provided');
    const opening = before?.kind === 'provided' ? `if ${conditionText(before.condition)}, ` : '';
    const link = before && !opening && !action.startsWith('the opponent') ? 'then ' : '';
    const x = sentence.x?.replace(steps.some(({ kind }) => kind === 'spendChakra') ? / on the MAIN effect/ : /$^/, '');
    return [`${opening}${link}${first ? `${modal}${action}${tail}` : action}${x ? `, where X is ${x}` : ''}`];
  });
}
