// A word or two for the control that makes a choice.
import type { Pinned } from '../../../core/revisions.ts';
import { messages, t } from '../../../words/messages.ts';
import type { CardId } from '../cards/card.ts';
import { deckCardOf } from '../cards/pinned.ts';
import { opponentOf } from '../rules/basics.ts';
import type { Choice, Prompt } from '../rules/choices.ts';
import { lastRound } from '../rules/state.ts';
import type { View } from '../rules/view-types.ts';
import { alteringLine } from './prompts.ts';

const CARD_VERBS = messages({
  discard: 'Discard // a verb',
  putOnDeck: 'Put on your deck',
  takeIntoHand: 'Take into hand',
  show: 'Show',
});

/** What passing would do. */
export function passNote(view: View): string {
  const { passed, outOfTime } = view.players[opponentOf(view.decider)];
  const takesEdge = view.figures.passTakesEdge && view.edge !== view.decider;
  if (passed || outOfTime || view.lastTurns === 1) {
    if (view.round === lastRound(view)) return t(takesEdge ? 'takes the Edge, ends the game' : 'ends the game');
    return t(takesEdge ? 'takes the Edge, ends the round' : 'ends the round');
  }
  if (view.edge === view.decider) return t('keeps the Edge');
  return t(takesEdge ? 'takes the Edge' : 'Edge is locked');
}

function acceptLabel(pinned: Pinned, prompt: Prompt): string {
  if (prompt.kind === 'alter') return t('Use {tag}', { tag: alteringLine(pinned, prompt).tag });
  if (prompt.kind === 'mulligan') return t('Mulligan');
  if (prompt.kind === 'pay') return t('Pay {amount}', { amount: prompt.amount });
  if (prompt.kind === 'topToBottom') return t('To bottom');
  return t(prompt.kind === 'pileOrder' ? 'Keep order' : 'Use effect');
}

function declineLabel(pinned: Pinned, prompt: Prompt): string {
  if (prompt.nothingFits) return t('Continue');
  if (prompt.kind === 'alter') return t('{tag} only', { tag: alteringLine(pinned, prompt).alters });
  if (prompt.kind === 'pay') return t('Don’t pay');
  if (prompt.kind === 'topToBottom') return t('Leave it');
  if (prompt.kind === 'card') return t(prompt.verb === 'show' || prompt.another ? 'Done' : 'Skip');
  if (prompt.kind === 'attachment' && prompt.verb === 'gather') return t('Done');
  if (prompt.kind === 'mulligan') return t('Keep hand');
  if (prompt.kind === 'revealOrDefeat') return t('Let it be defeated');
  if (prompt.kind === 'replace') return t('Let it happen');
  return t(prompt.kind === 'target' && prompt.picked.length > 0 ? 'Done' : 'Skip effect');
}

/** `held` is the card that the choice would play. */
export function optionLabel(pinned: Pinned, choice: Choice, prompt: Prompt, held?: CardId): string {
  switch (choice.kind) {
    case 'play':
    case 'reveal':
      if (held && deckCardOf(pinned, held).type === 'attachment') return t('Attach');
      if (choice.onto !== undefined) return t('Upgrade // a verb');
      return t(choice.kind === 'play' ? 'Play // a card' : 'Reveal');
    case 'playHidden':
      return t('Hidden');
    case 'pass':
      return t('Pass');
    case 'accept':
      return acceptLabel(pinned, prompt);
    case 'decline':
      return declineLabel(pinned, prompt);
    case 'mission':
      return t(prompt.kind === 'destination' || prompt.kind === 'host' ? 'Move here' : 'Choose');
    case 'card':
      return prompt.kind === 'card' ? t(CARD_VERBS[prompt.verb]) : t('Put on top');
    case 'amount':
      return String(choice.amount);
    case 'character':
    case 'attachment':
    case 'line':
      return t('Choose');
  }
}
