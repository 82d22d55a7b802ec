// What a player is asked. A question begins in lower case, since the card that asks it may come first.
import { present } from '../../../core/assert.ts';
import type { Pinned } from '../../../core/revisions.ts';
import { sameJson } from '../../../core/same-json.ts';
import { playerNoun, type Voice } from '../../../core/voice.ts';
import { type Label, messages, msg } from '../../../words/messages.ts';
import { paragraph, upperFirst } from '../../../words/phrase.ts';
import type { CardId } from '../cards/card.ts';
import { cardOf, compiled, deckCardOf } from '../cards/pinned.ts';
import type { ModifierLine, Step } from '../effects/vocabulary.ts';
import type { Side } from '../rules/basics.ts';
import type { Cause, CharacterVerb, Prompt } from '../rules/choices.ts';
import type { View } from '../rules/view-types.ts';
import { cardLines } from './card-text.ts';
import { headNoun, nounLike } from './lexicon.ts';
import { a, traitsNoun } from './nouns.ts';
import { listOf, type Noun, type Phrase, qualify, say, tagPart } from './phrase.ts';
import { fatesText } from './static-lines.ts';
import { sentencesOf, stepClauses } from './steps.ts';

const TARGETS: Record<CharacterVerb, Label> = messages({
  powerup: 'choose {character} to power up.',
  removeTokens: 'choose {character} to remove <PowerToken>Power tokens</PowerToken> from.',
  takeTokens: 'choose {character} to take <PowerToken>Power tokens</PowerToken> from.',
  hide: 'choose {character} to <Hide>hide</Hide>.',
  defeat: 'choose {character} to <Defeat>defeat</Defeat>.',
  move: 'choose {character} to <Move>move</Move>.',
  takeControl: 'choose {character} to <TakeControl>take control</TakeControl> of.',
  returnToHand: 'choose {character} to return to hand.',
  lookAt: 'choose {character} to look at.',
  discardTop: 'choose {character} to discard the top card of.',
  discardFromStack: 'choose {character} to discard <Stack>stacked</Stack> cards from.',
  reclaim: 'choose {character} to take back.',
  graft: 'choose {character} to attach this card to.',
  forceReveal: 'choose {character} to be <Reveal>revealed</Reveal> or <Defeat>defeated</Defeat>.',
  suppress: 'choose {character} to set to 0 Power.',
});

const MISSIONS: Partial<Record<Extract<Prompt, { kind: 'mission' }>['verb'], Label>> = messages({
  splitStack: 'choose the Mission for the bottom card of this <Stack>stack</Stack>.',
  putHidden: 'choose the Mission for the <Hidden>hidden</Hidden> card.',
  defeat: 'choose a Mission in which to <Defeat>defeat</Defeat> Characters.',
});

const FROM = messages({
  hand: 'from your hand',
  opponentHand: 'from your opponent’s hand',
  discard: 'from your discard pile',
  deckTop: 'from the top of your deck',
  deck: 'from your deck',
});

const WITHIN = messages({
  hand: 'in your hand',
  opponentHand: 'in your opponent’s hand',
  discard: 'in your discard pile',
  deckTop: 'among these cards',
  deck: 'in your deck',
});

const CARD_QUESTIONS = messages({
  discard: 'choose {card} {from} to discard.',
  putOnDeck: 'choose {card} {from} to put on your deck.',
  takeIntoHand: 'choose {card} {from} to take into hand.',
  show: 'choose {card} {from} to show.',
});

const NO_SUCH_CARD = messages({
  discard: 'there is no {card} {within} to discard.',
  putOnDeck: 'there is no {card} {within} to put on your deck.',
  takeIntoHand: 'there is no {card} {within} to take into hand.',
  show: 'there is no {card} {within} to show.',
});

const STAGED = messages({
  discard: 'discard {card}?',
  putOnDeck: 'put on your deck: {card}?',
  takeIntoHand: 'take into hand: {card}?',
  show: 'show {card}?',
});

const AMOUNTS = messages({
  chakra: 'how much Chakra will you spend?',
  tokens: 'how many <PowerToken>Power tokens</PowerToken>?',
  declared: 'which number do you name?',
  cardsShuffled: 'how many cards from the top of your discard pile go into your deck?',
});

const ATTACHMENTS = messages({
  discard: 'choose an <Attachment>Attachment</Attachment> to discard.',
  move: 'choose an <Attachment>Attachment</Attachment> to move.',
  gather: 'choose an <Attachment>Attachment</Attachment> to move onto this Character.',
});

const FIXED = messages({
  mulligan: 'keep this hand, or shuffle it back and draw five new cards?',
  turn: 'your turn: pick a card to play, or pass.',
  putHidden: 'choose a card from your hand to put <Hidden>hidden</Hidden> at a Mission.',
  activate: 'choose a <DUEL>DUEL</DUEL> effect to use.',
  copy: 'choose an effect to <Copy>copy</Copy>.',
  order: 'choose the effect to resolve next.',
  pileOrder: 'choose the card to lie uppermost in the discard pile.',
});

export function lineWords(pinned: Pinned, cause: Cause | undefined): Phrase {
  return (cause && cardLines(cardOf(pinned, cause.card))[cause.line]?.words) ?? [];
}

function characterName(view: View, id: number): Noun {
  const card = view.characters.find((character) => character.id === id)?.stack.at(-1)?.card;
  return nounLike('character', card ? [{ card }] : say('the <Hidden>hidden</Hidden> Character'));
}

/** The one that an `alter` question offers. */
export function alteringLine(pinned: Pinned, { cause }: Prompt): ModifierLine {
  const line = cause && cardOf(pinned, cause.card).lines[cause.line];
  if (line?.mode !== 'modifier') throw new Error('The question is not about an altering line');
  return line;
}

type CardPrompt = Extract<Prompt, { kind: 'card' | 'play' }>;

function wantedNoun({ wanted, zone }: CardPrompt): Noun {
  const noun = wanted ? traitsNoun(wanted) : headNoun('card');
  return qualify(noun, [zone === 'hidden' && msg('<Hidden>hidden</Hidden> {noun}')]);
}

function cardQuestion(prompt: CardPrompt): Phrase {
  const card = a(wantedNoun(prompt));
  if (prompt.kind === 'card') return say(CARD_QUESTIONS[prompt.verb], { card, from: say(FROM[prompt.zone]) });
  if (prompt.zone === 'hidden') return say('choose {card} of yours to <Reveal>reveal</Reveal>.', { card });
  if (prompt.zone === 'hand')
    return say('choose {card} to play from your hand, or to <Reveal>reveal</Reveal>.', { card });
  return say('choose {card} to play {from}.', { card, from: say(FROM[prompt.zone]) });
}

function nothingFitting(prompt: CardPrompt): Phrase {
  const card = wantedNoun(prompt);
  if (prompt.kind === 'card') {
    const left = qualify(card, [prompt.another && msg('{noun} left // remaining')]);
    return say(NO_SUCH_CARD[prompt.verb], { card: left, within: say(WITHIN[prompt.zone]) });
  }
  if (prompt.zone === 'hidden') return say('you have no {card} that you can <Reveal>reveal</Reveal>.', { card });
  if (prompt.zone === 'hand') return say('you have no {card} that you can play or <Reveal>reveal</Reveal>.', { card });
  return say('there is no {card} {within} that you can play.', { card, within: say(WITHIN[prompt.zone]) });
}

/** Gives only what would change, since the steps that both ways share are already done. */
function alterQuestion(pinned: Pinned, prompt: Prompt): Phrase {
  const { card, line } = present(prompt.cause, 'altering line');
  const { programs } = compiled(pinned, card);
  const fork = present(programs[line]?.fork, 'fork');
  const stepsLeft = (index: number): Step[] => present(programs[index], 'program').steps.slice(fork.step);
  const altering = alteringLine(pinned, prompt);
  const tag = tagPart(altering.tag);
  const defeating = stepsLeft(fork.unaltered).map((step) =>
    step.kind === 'hide' ? { ...step, kind: 'defeat', shown: false } : step,
  );
  // The commonest change, whose full text would fill a phone's screen.
  if (sameJson(defeating, stepsLeft(line)))
    return say('use the {tag} effect, to <Defeat>defeat</Defeat> instead of hiding?', { tag });
  const [action = [], ...rest] = stepClauses(stepsLeft(line));
  const first = say(altering.how === 'instead' ? 'instead, {action}' : 'in addition, {action}', { action });
  return paragraph([say('use the {tag} effect?', { tag }), sentencesOf([first, ...rest])]);
}

function question(prompt: Prompt, view: View): Phrase {
  switch (prompt.kind) {
    case 'use':
      return paragraph([say('use this effect?'), lineWords(view, prompt.cause)]);
    case 'alter':
      return alterQuestion(view, prompt);
    case 'target': {
      const noun = headNoun('character');
      const character = prompt.picked.length > 0 ? qualify(noun, [msg('another {noun}')]) : a(noun);
      return say(TARGETS[prompt.verb], { character });
    }
    case 'destination':
      return say('choose the Mission to <Move>move</Move> {character} to.', {
        character: characterName(view, prompt.character),
      });
    case 'mission':
      return say(MISSIONS[prompt.verb] ?? msg('choose the Mission whose Characters are affected.'));
    case 'card':
    case 'play':
      return prompt.nothingFits ? nothingFitting(prompt) : cardQuestion(prompt);
    case 'revealOrDefeat':
      return say('<Reveal>reveal</Reveal> {character}, or it is <Defeat>defeated</Defeat>.', {
        character: characterName(view, prompt.character),
      });
    case 'amount':
      return say(AMOUNTS[prompt.of]);
    case 'pay':
      return paragraph([say('pay {amount} Chakra?', { amount: prompt.amount }), lineWords(view, prompt.cause)]);
    case 'topToBottom':
      return prompt.deck === view.decider
        ? say('put the top card of your deck on the bottom?')
        : say('put the top card of your opponent’s deck on the bottom?');
    case 'attachment':
      return say(ATTACHMENTS[prompt.verb]);
    case 'host': {
      const { card } = present(
        view.attachments.find(({ id }) => id === prompt.attachment),
        'Attachment',
      );
      return say('choose a new host for {card}.', { card: { card } });
    }
    case 'replace': {
      const character = characterName(view, prompt.character);
      return say('{character} would be {fate}. Choose whose effect applies instead.', {
        character,
        fate: fatesText([prompt.fate], character),
      });
    }
    default:
      return say(FIXED[prompt.kind]);
  }
}

/** A sentence, led by the card that brought it about, if one did. */
export function ledBy(cause: Cause | undefined, sentence: Phrase): Phrase {
  return cause ? say('{card}: {sentence}', { card: { card: cause.card }, sentence }) : upperFirst(sentence);
}

function askedBy({ futile, nothingFits, cause }: Prompt, words: Phrase): Phrase {
  return ledBy(cause, paragraph([words, futile && !nothingFits ? say('Nothing would be affected.') : []]));
}

export function promptLine(prompt: Prompt, view: View): Phrase {
  return askedBy(prompt, question(prompt, view));
}

/** Follows the card that a player has picked up but not yet committed. */
export function stagedLine(pinned: Pinned, prompt: Prompt, id: CardId, isHidden: boolean, playable: boolean): Phrase {
  const named = { card: { card: id } };
  if (prompt.kind === 'card') return askedBy(prompt, say(STAGED[prompt.verb], named));
  if (!playable)
    return say(isHidden ? '{card} cannot be <Reveal>revealed</Reveal> now.' : '{card} cannot be played now.', named);
  const face = deckCardOf(pinned, id);
  if (face.type !== 'attachment' || face.host === 'mission' || prompt.kind === 'putHidden')
    return say(isHidden ? '<Reveal>Reveal</Reveal> {card}?' : 'Choose where {card} goes.', named);
  if (isHidden) return say('Choose a host to <Reveal>reveal</Reveal> {card} onto.', named);
  if (prompt.kind === 'turn') return say('Choose a host for {card}, or play it <Hidden>hidden</Hidden>.', named);
  return say('Choose a host for {card}.', named);
}

export function lossLine(card: CardId, lost: readonly CardId[]): Phrase {
  return say('Playing {card} there will discard your {lost}.', { card: { card }, lost: listOf(lost) });
}

export function waitingLine(side: Side, { phase, resolving }: View, voice: Voice): Phrase {
  const player: Noun = playerNoun(voice, side);
  if (phase === 'mulligan') return say('Waiting for {player} to keep or mulligan.', { player });
  if (resolving) return say('Waiting for {player} to resolve {card}.', { player, card: { card: resolving.card } });
  return say(phase === 'action' ? 'Waiting for {player} to play or pass.' : 'Waiting for {player} to choose.', {
    player,
  });
}

export function skippedLine(prompt: Prompt): Phrase {
  if (prompt.kind === 'card' || prompt.kind === 'play') return askedBy(prompt, nothingFitting(prompt));
  if (!prompt.cause) return say('The effect had nothing to choose from.');
  return say('{card} had nothing to choose from.', { card: { card: prompt.cause.card } });
}
