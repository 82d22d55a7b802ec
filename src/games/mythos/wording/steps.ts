// What steps do, as sentences.
import { sameJson } from '../../../core/same-json.ts';
import { listed } from '../../../words/lists.ts';
import { messages, msg } from '../../../words/messages.ts';
import { paragraph, upperFirst } from '../../../words/phrase.ts';
import type { CharacterStep, Step, Target, Whose } from '../effects/vocabulary.ts';
import { characterClause } from './character-steps.ts';
import { conditionText } from './conditions.ts';
import { nounLike } from './lexicon.ts';
import { a, amountText, attachmentNoun, one, type Sentence, traitsNoun, withX } from './nouns.ts';
import { IN_MOOD, type Phrase, qualify, say } from './phrase.ts';
import { playClause, withRest } from './play-steps.ts';

type OtherStep = Exclude<Step, CharacterStep | { kind: 'provided' | 'confirm' }>;
type StepOf<Kind> = Extract<Step, { kind: Kind }>;

const FIXED = messages({
  spendChakra: 'spend as much extra Chakra as you like',
  opponentDiscardsAtRandom: 'the opponent discards a random card',
  opponentShowsAtRandom: 'the opponent shows a random card from their hand',
  opponentRedraws: 'the opponent discards their whole hand and draws that many cards',
  topToBottom: 'put it on the bottom // “it” is the top card of a deck',
  splitStack:
    "<Move>move</Move> the bottom card of this Character's <Stack>stack</Stack> to another Mission, as a Character of its own",
  lookAtHand: "look through the opponent's hand",
  putOnDeck: 'put a card from your hand on top of your deck',
});

const DRAWS = messages({
  you: 'draw {count, select, 1 {a card} other {{count} cards}}',
  opponent: 'the opponent draws {count, select, 1 {a card} other {{count} cards}}',
  both: 'both players must draw {count, select, 1 {a card} other {{count} cards}}',
});

const HIDDEN_AT = messages({
  here: 'put {card} into this Mission as a <Hidden>hidden</Hidden> Character',
  there: 'put {card} into the same Mission as a <Hidden>hidden</Hidden> Character',
  anywhere: 'put {card} into any Mission as a <Hidden>hidden</Hidden> Character',
});

function topCards(whose: Whose, count = 1): Phrase {
  if (whose === 'you')
    return say('{count, plural, one {the top card} other {the top # cards}} of your deck', { count });
  return say("{count, plural, one {the top card} other {the top # cards}} of the opponent's deck", { count });
}

function discardClause({ chooser, traits, hand }: StepOf<'discard'>, { mood = 'command' }: Sentence): Phrase {
  const { say } = IN_MOOD[mood];
  if (chooser === 'opponent') return say('the opponent discards a card of their choice');
  if (traits) return say('discard {card} from your hand', { card: a(traitsNoun(traits)) });
  return say(hand === 'you' ? 'discard a card' : "discard a card of your choice from the opponent's hand");
}

function pickClause({ traits, most, rest }: StepOf<'pickLooked'>, sentence: Sentence): Phrase {
  const { say } = IN_MOOD[sentence.mood ?? 'command'];
  const what =
    most === 1 ? a(traitsNoun(traits)) : qualify(traitsNoun(traits, 'other'), [msg('up to {most} {noun}')], { most });
  const pick =
    rest === 'shuffle'
      ? say('show and draw {what} from it // “it” is the deck', { what })
      : say('show and draw {what} from among them // “them” is the cards looked at', { what });
  return withRest(pick, rest, sentence);
}

function clause(step: OtherStep, sentence: Sentence): Phrase {
  const { say } = IN_MOOD[sentence.mood ?? 'command'];
  switch (step.kind) {
    case 'gainChakra':
      return say(step.who === 'you' ? 'gain {amount} Chakra' : 'the opponent gains {amount} Chakra', {
        amount: amountText(step.amount, sentence),
      });
    case 'pay':
      return say('pay {amount} Chakra', { amount: step.amount });
    case 'declare':
      return say('name a number from 0 to {most}', { most: step.most });
    case 'opponentPays':
      return say('the opponent pays {amount} Chakra, if able', { amount: step.amount });
    case 'stealChakra':
      return say('<Steal>steal</Steal> {amount} Chakra from the opponent', { amount: step.amount });
    case 'gainPoints':
      return say('gain {amount, plural, one {# Mission point} other {# Mission points}}', { amount: step.amount });
    case 'seizeEdge':
      return say(
        step.lock ? 'take the <Edge>Edge</Edge>. It cannot leave you this round' : 'take the <Edge>Edge</Edge>',
      );
    case 'draw':
      return say(DRAWS[step.who], { count: amountText(step.amount, sentence) });
    case 'discard':
      return discardClause(step, sentence);
    case 'discardOneOfEach':
      return say('discard from your hand up to one each of {names}', { names: listed(step.names) });
    case 'showFromHand':
      return say('show any number of {cards} from your hand', { cards: traitsNoun(step.traits, 'other') });
    case 'showTop':
      return say('show {card}', { card: topCards(step.deck) });
    case 'pickLooked':
      return pickClause(step, sentence);
    case 'digFor':
      return say(
        "show your deck's cards from the top until {card} turns up. Draw that one, and shuffle the others back in",
        { card: a(traitsNoun(step.traits)) },
      );
    case 'recycle':
      return say('shuffle up to {most} cards from the top of your discard pile into your deck', { most: step.most });
    case 'discardAttachment': {
      const kind = attachmentNoun(step.of);
      const card = step.all
        ? qualify(kind, [step.of.other ? msg('every other {noun}') : msg('every {noun}')])
        : a(kind);
      return say('discard {card}', { card });
    }
    case 'moveAttachment':
      return say('move {attachment} to {host} that it suits', {
        attachment: step.of.itself
          ? nounLike('attachment', say('this <Attachment>Attachment</Attachment>'))
          : a(attachmentNoun(step.of)),
        host: one({ ...step.to, other: true }, sentence, 'unsaid'),
      });
    case 'gatherAttachments':
      return say('move any number of {attachments} onto this Character', {
        attachments: attachmentNoun(step.of, 'other'),
      });
    case 'activateDuel':
      return say(
        '{character} uses its <Instant>Instant</Instant> <DUEL>DUEL</DUEL> effect, even without the Character that it names',
        { character: one(step.of, sentence) },
      );
    case 'discardFromDeck':
      return say('discard {card}', { card: topCards(step.deck) });
    case 'takeFromDiscard': {
      const kind = traitsNoun(step.traits);
      const card = step.topmost ? qualify(kind, [msg('the uppermost {noun}')]) : a(kind);
      return say('take {card} from your discard pile into your hand', { card });
    }
    case 'lookAtDeck':
      if (step.amount === 'all') return say('search your deck');
      return say('look at {cards}', { cards: topCards(step.deck, step.amount) });
    case 'takeLooked':
      return say('show and draw every {card} among them, leaving the rest in order', { card: traitsNoun(step.traits) });
    case 'putHidden': {
      const { from, where } = step;
      const card = from === 'hand' ? say('a card from your hand') : topCards(from === 'deck' ? 'you' : 'opponent');
      const put = say(HIDDEN_AT[where], { card });
      return from === 'opponentDeck' ? say('{put} <TakeControl>under your control</TakeControl>', { put }) : put;
    }
    case 'play':
      return playClause(step, sentence);
    case 'singleOut':
      return say('choose {character}', { character: one(step.of, sentence) });
    case 'revealOrDefeat':
      return say('the opponent either <Reveal>reveals</Reveal> it for {more} more or <Defeat>defeats</Defeat> it', {
        more: step.more,
      });
    case 'copy':
      return say(
        step.upgradeLines
          ? '<Copy>copy</Copy> an <Instant>Instant</Instant> effect of {source}'
          : '<Copy>copy</Copy> an <Instant>Instant</Instant> effect, other than an <UPGRADE>UPGRADE</UPGRADE>, of {source}',
        { source: step.from === 'discarded' ? nounLike('card', say('the discarded card')) : one(step.from, sentence) },
      );
    case 'cull':
      return say(
        'the opponent <Defeat>defeats</Defeat> their Characters in this Mission, one at a time, until at most {count} remain',
        { count: amountText(step.leave, sentence) },
      );
    default:
      return say(FIXED[step.kind]);
  }
}

/** After "if there is exactly 1 …", the target is that one. */
function isTheOne(target: Target, before: Step | undefined): boolean {
  if (target.kind !== 'one' || before?.kind !== 'provided' || before.condition.kind !== 'count') return false;
  return before.condition.is === 'exactly' && sameJson(before.condition.of, target.of);
}

/** Such a clause has its own subject, and reads badly after "then". */
function isOpponents(step: Step): boolean {
  if (step.kind === 'gainChakra' || step.kind === 'draw') return step.who === 'opponent';
  if (step.kind === 'discard') return step.chooser === 'opponent';
  return step.kind.startsWith('opponent') || step.kind === 'revealOrDefeat' || step.kind === 'cull';
}

const MODALS = messages({
  may: 'you may {action}',
  inFull: '<Must>you must</Must> {action}',
  ifAble: '<Must>you must</Must> {action}, if able',
  granted: 'after its own effects, a Character <Reveal>revealed</Reveal> in this Mission may {action}',
});

/** A clause for each sentence, without capital or full stop. `modal` governs the first verb. */
export function stepClauses(steps: readonly Step[], modal?: keyof typeof MODALS): Phrase[] {
  const clauses: Phrase[] = [];
  const spendsChakra = steps.some(({ kind }) => kind === 'spendChakra');
  for (const [index, step] of steps.entries()) {
    if (step.kind === 'provided' || step.kind === 'confirm') continue;
    const before = steps[index - 1]?.kind === 'confirm' ? undefined : steps[index - 1];
    const isFirst = steps.slice(0, index).every(({ kind }) => kind === 'provided');
    const governed = step.may ? 'may' : isFirst ? modal : undefined;
    const sentence: Sentence = { mood: governed ? 'infinitive' : 'command', spendsChakra };
    const bare =
      'target' in step ? characterClause(step, sentence, isTheOne(step.target, before)) : clause(step, sentence);
    const action = governed ? say(MODALS[governed], { action: bare }) : bare;
    const guard = steps[index - 2];
    let whole = action;
    if (before?.kind === 'provided') {
      whole = say('if {condition}, {action}', { condition: conditionText(before.condition, sentence), action });
    } else if (guard?.kind === 'provided' && guard.covers === undefined) {
      // A second step under one "if" shares its sentence, or it would read as unconditional.
      whole = say('{first} and {action}', { first: clauses.pop() ?? [], action });
    } else if (before && !step.may && !isOpponents(step)) whole = say('then {action}', { action });
    clauses.push(withX(whole, sentence));
  }
  return clauses;
}

export function sentencesOf(clauses: Phrase[]): Phrase {
  return paragraph(clauses.map((words) => [...upperFirst(words), '.']));
}
