import { present } from '../../../core/assert.ts';
import { capitalised, type Voice } from '../../../core/phrase.ts';
import type { Pinned } from '../../../core/revisions.ts';
import { sameJson } from '../../../core/same-json.ts';
import type { CardId } from '../cards/card.ts';
import { cardOf, compiled, deckCardOf } from '../cards/pinned.ts';
import type { ModifierLine, Step } from '../effects/vocabulary.ts';
import { opponentOf, type Side } from '../rules/basics.ts';
import type { Cause, CharacterVerb, Choice, Prompt } from '../rules/choices.ts';
import { lastRound } from '../rules/state.ts';
import type { View } from '../rules/view-types.ts';
import { cardLines } from './card-text.ts';
import { a, traitsNoun } from './nouns.ts';
import { FATES, listOf, type Part, type Phrase, phrase, sentence } from './phrase.ts';
import { stepSentences } from './steps.ts';

export const VERBS: Record<CharacterVerb, string> = {
  powerup: 'to power up',
  removeTokens: 'to remove Power tokens from',
  takeTokens: 'to take Power tokens from',
  hide: 'to hide',
  defeat: 'to defeat',
  move: 'to move',
  takeControl: 'to take control of',
  returnToHand: 'to return to hand',
  lookAt: 'to look at',
  discardTop: 'to discard the top card of',
  discardFromStack: 'to discard stacked cards from',
  reclaim: 'to take back',
  graft: 'to attach this card to',
  forceReveal: 'to be revealed or defeated',
  suppress: 'to set to 0 Power',
};

const ZONES = {
  hand: 'from your hand',
  opponentHand: 'from your opponent’s hand',
  discard: 'from your discard pile',
  deckTop: 'from the top of your deck',
  deck: 'from your deck',
};

const PLACES = {
  hand: 'in your hand',
  opponentHand: 'in your opponent’s hand',
  discard: 'in your discard pile',
  deckTop: 'among these cards',
  deck: 'in your deck',
};

const CARD_VERBS = { discard: 'Discard', putOnDeck: 'Put on your deck', takeIntoHand: 'Take into hand', show: 'Show' };

const AMOUNTS = {
  chakra: 'how much Chakra will you spend?',
  tokens: 'how many Power tokens?',
  declared: 'which number do you name?',
  cardsShuffled: 'how many cards from the top of your discard pile go into your deck?',
};

const ATTACHMENT_VERBS = { discard: 'to discard', move: 'to move', gather: 'to move onto this Character' };

export function lineText(pinned: Pinned, { card, line }: Cause): string {
  return cardLines(cardOf(pinned, card))[line]?.text ?? '';
}

function characterName(view: View, id: number): Part {
  const card = view.characters.find((character) => character.id === id)?.stack.at(-1)?.card;
  return card ? { card } : 'the hidden Character';
}

/** The one that an `alter` question offers. */
export function alteringLine(pinned: Pinned, { cause }: Prompt): ModifierLine {
  const line = cause && cardOf(pinned, cause.card).lines[cause.line];
  if (line?.mode !== 'modifier') throw new Error('The question is not about an altering line');
  return line;
}

type CardPrompt = Extract<Prompt, { kind: 'card' | 'play' }>;

function wantedNoun({ wanted }: CardPrompt): string {
  return wanted ? traitsNoun(wanted) : 'card';
}

function cardQuestion(prompt: CardPrompt): string {
  const noun = wantedNoun(prompt);
  if (prompt.kind === 'card')
    return `choose ${a(noun)} ${ZONES[prompt.zone]} to ${CARD_VERBS[prompt.verb].toLowerCase()}.`;
  if (prompt.zone === 'hidden') return `choose ${a(`hidden ${noun}`)} of yours to reveal.`;
  return `choose ${a(noun)} to play ${ZONES[prompt.zone]}${prompt.zone === 'hand' ? ', or to reveal' : ''}.`;
}

function nothingFitting(prompt: CardPrompt): string {
  const noun = wantedNoun(prompt);
  if (prompt.kind === 'card') {
    const verb = CARD_VERBS[prompt.verb].toLowerCase();
    return `there is no ${noun} ${prompt.another ? 'left ' : ''}${PLACES[prompt.zone]} to ${verb}.`;
  }
  if (prompt.zone === 'hidden') return `you have no hidden ${noun} that you can reveal.`;
  if (prompt.zone === 'hand') return `you have no ${noun} that you can play or reveal.`;
  return `there is no ${noun} ${PLACES[prompt.zone]} that you can play.`;
}

/** Gives only what would change, since the steps that both ways share are already done. */
function alterQuestion(pinned: Pinned, prompt: Prompt): string {
  const { card, line } = present(prompt.cause, 'altering line');
  const { programs } = compiled(pinned, card);
  const fork = present(programs[line]?.fork, 'fork');
  const stepsLeft = (index: number): Step[] => present(programs[index], 'program').steps.slice(fork.step);
  const { tag, how } = alteringLine(pinned, prompt);
  const defeating = stepsLeft(fork.unaltered).map((step) =>
    step.kind === 'hide' ? { ...step, kind: 'defeat', shown: false } : step,
  );
  // The commonest change, whose full text would fill a phone's screen.
  if (sameJson(defeating, stepsLeft(line))) return `use the ${tag} effect, to defeat instead of hiding?`;
  const [first, ...rest] = stepSentences(stepsLeft(line));
  const change = [`${how === 'instead' ? 'Instead' : 'In addition'}, ${first}`, ...rest.map(capitalised)];
  return `use the ${tag} effect? ${change.join('. ')}.`;
}

function question(prompt: Prompt, view: View): Phrase {
  switch (prompt.kind) {
    case 'mulligan':
      return ['keep this hand, or shuffle it back and draw five new cards?'];
    case 'turn':
      return ['your turn: pick a card to play, or pass.'];
    case 'use':
      return [`use this effect? ${prompt.cause ? lineText(view, prompt.cause) : ''}`.trim()];
    case 'alter':
      return [alterQuestion(view, prompt)];
    case 'target':
      return phrase`choose ${prompt.picked.length > 0 ? 'another' : 'a'} Character ${VERBS[prompt.verb]}.`;
    case 'destination':
      return phrase`choose the Mission to move ${characterName(view, prompt.character)} to.`;
    case 'mission':
      if (prompt.verb === 'splitStack') return ['choose the Mission for the bottom card of this stack.'];
      return prompt.verb === 'putHidden'
        ? ['choose the Mission for the hidden card.']
        : phrase`choose a Mission in which ${VERBS[prompt.verb]} Characters.`;
    case 'card':
    case 'play':
      return [prompt.nothingFits ? nothingFitting(prompt) : cardQuestion(prompt)];
    case 'putHidden':
      return ['choose a card from your hand to put hidden at a Mission.'];
    case 'revealOrDefeat':
      return phrase`reveal ${characterName(view, prompt.character)}, or it is defeated.`;
    case 'amount':
      return [AMOUNTS[prompt.of]];
    case 'pay':
      return [`pay ${prompt.amount} Chakra? ${prompt.cause ? lineText(view, prompt.cause) : ''}`.trim()];
    case 'topToBottom':
      return phrase`put the top card of ${prompt.deck === view.decider ? 'your' : 'your opponent’s'} deck on the bottom?`;
    case 'attachment':
      return phrase`choose an Attachment ${ATTACHMENT_VERBS[prompt.verb]}.`;
    case 'host': {
      const { card } = present(
        view.attachments.find(({ id }) => id === prompt.attachment),
        'Attachment',
      );
      return phrase`choose a new host for ${{ card }}.`;
    }
    case 'activate':
      return ['choose a DUEL effect to use.'];
    case 'copy':
      return ['choose an effect to copy.'];
    case 'order':
      return ['choose the effect to resolve next.'];
    case 'replace':
      return phrase`${characterName(view, prompt.character)} would be ${FATES[prompt.fate]}. Choose whose effect applies instead.`;
    case 'pileOrder':
      return ['choose the card to lie uppermost in the discard pile.'];
  }
}

function askedBy(prompt: Prompt, words: Phrase): Phrase {
  const asked = phrase`${words}${prompt.futile && !prompt.nothingFits ? ' Nothing would be affected.' : ''}`;
  return prompt.cause ? phrase`${{ card: prompt.cause.card }}: ${asked}` : sentence(asked);
}

export function promptLine(prompt: Prompt, view: View): Phrase {
  return askedBy(prompt, question(prompt, view));
}

/** Follows the card that a player has picked up but not yet committed. */
export function stagedLine(pinned: Pinned, prompt: Prompt, card: CardId, isHidden: boolean, playable: boolean): Phrase {
  if (prompt.kind === 'card')
    return askedBy(
      prompt,
      phrase`${CARD_VERBS[prompt.verb].toLowerCase()}${prompt.verb === 'discard' || prompt.verb === 'show' ? '' : ':'} ${{ card }}?`,
    );
  if (!playable) return phrase`${{ card }} cannot be ${isHidden ? 'revealed' : 'played'} now.`;
  const face = deckCardOf(pinned, card);
  if (face.type === 'attachment' && face.host !== 'mission' && prompt.kind !== 'putHidden')
    return phrase`Choose a host ${isHidden ? 'to reveal' : 'for'} ${{ card }}${isHidden ? ' onto' : ''}${prompt.kind === 'turn' && !isHidden ? ', or play it hidden' : ''}.`;
  return isHidden ? phrase`Reveal ${{ card }}?` : phrase`Choose where ${{ card }} goes.`;
}

export function lossLine(card: CardId, lost: readonly CardId[]): Phrase {
  return phrase`Playing ${{ card }} there will discard your ${listOf(lost)}.`;
}

export function waitingLine(side: Side, view: View, voice: Voice): Phrase {
  const name = voice.name(side);
  if (view.phase === 'mulligan') return phrase`Waiting for ${name} to keep or mulligan.`;
  if (view.resolving) return phrase`Waiting for ${name} to resolve ${{ card: view.resolving.card }}.`;
  return phrase`Waiting for ${name} to ${view.phase === 'action' ? 'play or pass' : 'choose'}.`;
}

export function skippedLine(prompt: Prompt): Phrase {
  if (prompt.kind === 'card' || prompt.kind === 'play') return askedBy(prompt, [nothingFitting(prompt)]);
  return phrase`${prompt.cause ? { card: prompt.cause.card } : 'The effect'} had nothing to choose from.`;
}

export function passNote(view: View): string {
  const { passed, outOfTime } = view.players[opponentOf(view.decider)];
  const takesEdge = view.figures.passTakesEdge && view.edge !== view.decider;
  if (passed || outOfTime || view.lastTurns === 1) {
    const ending = view.round === lastRound(view) ? 'ends the game' : 'ends the round';
    return takesEdge ? `takes the Edge, ${ending}` : ending;
  }
  if (view.edge === view.decider) return 'keeps the Edge';
  return takesEdge ? 'takes the Edge' : 'Edge is locked';
}

function acceptLabel(pinned: Pinned, prompt: Prompt): string {
  if (prompt.kind === 'alter') return `Use ${alteringLine(pinned, prompt).tag}`;
  if (prompt.kind === 'mulligan') return 'Mulligan';
  if (prompt.kind === 'pay') return `Pay ${prompt.amount}`;
  if (prompt.kind === 'topToBottom') return 'To bottom';
  return prompt.kind === 'pileOrder' ? 'Keep order' : 'Use effect';
}

function declineLabel(pinned: Pinned, prompt: Prompt): string {
  if (prompt.nothingFits) return 'Continue';
  if (prompt.kind === 'alter') return `${alteringLine(pinned, prompt).alters} only`;
  if (prompt.kind === 'pay') return 'Don’t pay';
  if (prompt.kind === 'topToBottom') return 'Leave it';
  if (prompt.kind === 'card') return prompt.verb === 'show' || prompt.another ? 'Done' : 'Skip';
  if (prompt.kind === 'attachment' && prompt.verb === 'gather') return 'Done';
  if (prompt.kind === 'mulligan') return 'Keep hand';
  if (prompt.kind === 'revealOrDefeat') return 'Let it be defeated';
  if (prompt.kind === 'replace') return 'Let it happen';
  return prompt.kind === 'target' && prompt.picked.length > 0 ? 'Done' : 'Skip effect';
}

/** A word or two for the control that makes this choice. `held` is the card that it would play. */
export function optionLabel(pinned: Pinned, choice: Choice, prompt: Prompt, held?: CardId): string {
  switch (choice.kind) {
    case 'play':
    case 'reveal':
      if (held && deckCardOf(pinned, held).type === 'attachment') return 'Attach';
      if (choice.onto !== undefined) return 'Upgrade';
      return choice.kind === 'play' ? 'Play' : 'Reveal';
    case 'playHidden':
      return 'Hidden';
    case 'pass':
      return 'Pass';
    case 'accept':
      return acceptLabel(pinned, prompt);
    case 'decline':
      return declineLabel(pinned, prompt);
    case 'mission':
      return prompt.kind === 'destination' || prompt.kind === 'host' ? 'Move here' : 'Choose';
    case 'card':
      return prompt.kind === 'card' ? CARD_VERBS[prompt.verb] : 'Put on top';
    case 'amount':
      return String(choice.amount);
    case 'character':
    case 'attachment':
    case 'line':
      return 'Choose';
  }
}
