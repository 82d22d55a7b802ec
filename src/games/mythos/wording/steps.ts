// What a step does, in English.
import type { Amount, CharacterStep, Filter, Grant, Step, Target, Whose } from '../effects/vocabulary.ts';
import {
  a,
  amountText,
  attachmentNoun,
  conditionText,
  each,
  inWords,
  many,
  noun,
  one,
  type Sentence,
  signed,
  traitsNoun,
} from './nouns.ts';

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
    case 'repeatedly':
      return `${one(target.of, sentence)}, ${amountText(target.count, sentence)} times`;
    case 'onePerCost':
      return `${one(target.of, sentence)} for ${each(target.per)}, costing no more than that one`;
    case 'pair':
      return `${one(target.of, sentence)} and ${one({ ...target.and, other: target.of.side === target.and.side }, sentence)}`;
    case 'onePerMission':
      return `up to 1 ${noun(target.of, false, sentence, '')} in each Mission`;
    case 'anyNumber':
      return `any number of ${many(target.of, sentence)} whose ${target.figure === 'cost' ? 'cost' : 'Power'} adds up to ${target.total} or less`;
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
      return `${step.shown ? 'show and ' : ''}defeat ${whom}`;
    case 'move':
      if (step.to === 'toOrFromHere') return `move ${whom} into or out of this Mission`;
      if (step.to === 'here') return `move ${whom.replace(' in another Mission', '')} into this Mission`;
      if (whom.endsWith(' in this Mission')) return `move ${whom.replace(/ in (this Mission)$/, ' out of $1')}`;
      return `move ${whom}${whom.endsWith('Character') ? ' to another Mission' : ''}`;
    case 'takeControl':
      return `take control of ${whom}${step.paying ? ', paying Chakra equal to its Power' : ''}`;
    case 'reclaim':
      return `take back ${whom}`;
    case 'discardFromStack':
      return `discard all ${traitsNoun(step.traits, true)} in the stack of ${whom}`;
    case 'graft':
      return `turn this Character into an Attachment with ${signed(step.power)} Power, on ${whom}`;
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

const RESTS = {
  discard: 'discard the rest',
  bottom: 'put the rest under your deck in a random order',
  shuffle: 'shuffle your deck',
};

function playClause({ from, traits, less, where, upgrades, anyNumber, rest }: Grant, sentence: Sentence): string {
  const discount =
    less === 0 ? 'at its usual cost' : `for ${amountText(less, sentence)} less${anyNumber ? ' each' : ''}`;
  const price = `${discount}${upgrades ? '' : ', but not as an Upgrade'}`;
  const what = anyNumber ? `any number of ${traitsNoun(traits, true)}` : a(traitsNoun(traits));
  const place =
    typeof where === 'object'
      ? `in this Mission or any with ${one(where, {}, '')},`
      : `in ${where === 'here' ? 'this' : 'any'} Mission`;
  if (typeof where === 'object') sentence.x = sentence.x?.replace('in this Mission', 'in the Mission chosen');
  return {
    hand: `play ${what} ${place} ${price}`,
    hidden: `reveal one of your hidden ${traitsNoun(traits, true)} ${price}`,
    discard: `play ${what} from your discard pile ${place} ${price}`,
    discardTop: `play the ${traitsNoun(traits)} on top of your discard pile ${place} ${price}`,
    looked: `play ${rest === 'shuffle' ? `${what} from it` : `${what} among them`} ${place} ${price}, and ${RESTS[rest]}`,
  }[from];
}

function clause(step: Exclude<Step, CharacterStep | { kind: 'provided' | 'confirm' }>, sentence: Sentence): string {
  switch (step.kind) {
    case 'gainChakra':
      return `${step.who === 'you' ? 'gain' : 'the opponent gains'} ${amountText(step.amount, sentence)} Chakra`;
    case 'pay':
      return `pay ${step.amount} Chakra`;
    case 'declare':
      return `name a number from 0 to ${step.most}`;
    case 'opponentPays':
      return `the opponent pays ${step.amount} Chakra, if able`;
    case 'stealChakra':
      return `steal ${step.amount} Chakra from the opponent`;
    case 'spendChakra':
      return 'spend as much extra Chakra as you like';
    case 'gainPoints':
      return `gain ${step.amount} Mission point${step.amount === 1 ? '' : 's'}`;
    case 'seizeEdge':
      return `take the Edge${step.lock ? '. It cannot leave you this round' : ''}`;
    case 'draw':
      return `${{ you: 'draw', opponent: 'the opponent draws', both: 'both players must draw' }[step.who]} ${cards(step.amount, sentence)}`;
    case 'discard':
      if (step.chooser === 'opponent') return 'the opponent discards a card of their choice';
      if (step.traits) return `discard ${a(traitsNoun(step.traits))} from your hand`;
      return step.hand === 'you' ? 'discard a card' : "discard a card of your choice from the opponent's hand";
    case 'discardOneOfEach':
      return `discard from your hand up to one each of ${inWords(step.names, 'and')}`;
    case 'opponentDiscardsAtRandom':
      return 'the opponent discards a random card';
    case 'opponentShowsAtRandom':
      return 'the opponent shows a random card from their hand';
    case 'showFromHand':
      return `show any number of ${traitsNoun(step.traits, true)} from your hand`;
    case 'showTop':
      return `show the top card of ${deckOf(step.deck)}`;
    case 'topToBottom':
      return 'put it on the bottom';
    case 'pickLooked': {
      const what = step.most === 1 ? a(traitsNoun(step.traits)) : `up to ${step.most} ${traitsNoun(step.traits, true)}`;
      return `show and draw ${what} ${step.rest === 'shuffle' ? 'from it' : 'from among them'}, and ${RESTS[step.rest]}`;
    }
    case 'digFor':
      return `show your deck's cards from the top until ${a(traitsNoun(step.traits))} turns up. Draw that one, and shuffle the others back in`;
    case 'recycle':
      return `shuffle up to ${step.most} cards from the top of your discard pile into your deck`;
    case 'discardAttachment':
      return `discard ${step.all ? `every ${step.of.other ? 'other ' : ''}${attachmentNoun(step.of, false)}` : a(attachmentNoun(step.of, false))}`;
    case 'moveAttachment':
      return `move ${step.of.itself ? 'this Attachment' : a(attachmentNoun(step.of, false))} to ${one({ ...step.to, other: true }, sentence, '')} that it suits`;
    case 'gatherAttachments':
      return `move any number of ${attachmentNoun(step.of, true)} onto this Character`;
    case 'activateDuel':
      return `${one(step.of, sentence)} uses its Instant DUEL effect, even without the Character that it names`;
    case 'splitStack':
      return "move the bottom card of this Character's stack to another Mission, as a Character of its own";
    case 'opponentRedraws':
      return 'the opponent discards their whole hand and draws that many cards';
    case 'discardFromDeck':
      return `discard the top card of ${deckOf(step.deck)}`;
    case 'lookAtHand':
      return "look through the opponent's hand";
    case 'putOnDeck':
      return 'put a card from your hand on top of your deck';
    case 'takeFromDiscard':
      return `take ${step.topmost ? `the uppermost ${traitsNoun(step.traits)}` : a(traitsNoun(step.traits))} from your discard pile into your hand`;
    case 'lookAtDeck':
      if (step.amount === 'all') return 'search your deck';
      return `look at the top ${step.amount === 1 ? 'card' : `${step.amount} cards`} of ${deckOf(step.deck)}`;
    case 'takeLooked':
      return `show and draw every ${traitsNoun(step.traits)} among them, leaving the rest in order`;
    case 'putHidden': {
      const card =
        step.from === 'hand'
          ? 'a card from your hand'
          : `the top card of ${deckOf(step.from === 'deck' ? 'you' : 'opponent')}`;
      const side = step.from === 'opponentDeck' ? ' under your control' : '';
      return `put ${card} into ${{ here: 'this', there: 'the same', anywhere: 'any' }[step.where]} Mission as a hidden Character${side}`;
    }
    case 'play':
      return playClause(step, sentence);
    case 'singleOut':
      return `choose ${one(step.of, sentence)}`;
    case 'revealOrDefeat':
      return `the opponent either reveals it for ${step.more} more or defeats it`;
    case 'copy':
      return `copy an Instant effect${step.upgradeLines ? '' : ', other than an UPGRADE,'} of ${step.from === 'discarded' ? 'the discarded card' : one(step.from, sentence)}`;
    case 'cull':
      return `the opponent defeats their Characters in this Mission, one at a time, until at most ${amountText(step.leave, sentence)} remain`;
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
  const sentences: string[] = [];
  for (const [index, step] of steps.entries()) {
    if (step.kind === 'provided' || step.kind === 'confirm') continue;
    const before = steps[index - 1]?.kind === 'confirm' ? undefined : steps[index - 1];
    const sentence: Sentence = {};
    const action =
      'target' in step
        ? characterClause(step, sentence, isTheOne(step.target, before) ? 'it' : targetText(step.target, sentence))
        : clause(step, sentence);
    const first = steps.slice(0, index).every(({ kind }) => kind === 'provided');
    const opening = before?.kind === 'provided' ? `if ${conditionText(before.condition, sentence)}, ` : '';
    const link = `${before && !opening && !step.may && !action.startsWith('the opponent') ? 'then ' : ''}${step.may ? 'you may ' : ''}`;
    const x = sentence.x?.replace(steps.some(({ kind }) => kind === 'spendChakra') ? / on the MAIN effect/ : /$^/, '');
    const ending = x ? `, where X is ${x}` : '';
    const guard = steps[index - 2];
    // A second step under one "if" shares its sentence, or it would read as unconditional.
    if (guard?.kind === 'provided' && guard.covers === undefined && !opening)
      sentences.push(`${sentences.pop()} and ${action}${ending}`);
    else sentences.push(`${opening}${link}${first ? `${modal}${action}${tail}` : action}${ending}`);
  }
  return sentences;
}
