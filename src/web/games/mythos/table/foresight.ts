import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { deckCardOf } from '../../../../games/mythos/cards/pinned.ts';
import { foresee } from '../../../../games/mythos/public/queries.ts';
import type { Choice, FaceUpPlay, Foresight, Tag } from '../../../../games/mythos/public/types.ts';
import { listed } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';
import type { QuestionState } from './scene.ts';

/** Foreseeing builds a whole world, so it is done once for each listed option, and only when needed. */
const foreseen = new WeakMap<Choice, Foresight>();

function foresightOf({ view }: QuestionState, play: FaceUpPlay): Foresight {
  const known = foreseen.get(play) ?? foresee(view, play);
  foreseen.set(play, known);
  return known;
}

function isLegalPlay({ options }: QuestionState, choice: Choice): choice is FaceUpPlay {
  return (choice.kind === 'play' || choice.kind === 'reveal') && options.includes(choice);
}

/** The FIRST STRIKE and DUEL lines of a card that one of these choices would switch on. */
export function liveTags(question: QuestionState, card: CardId, choices: Choice[]): Tag[] {
  if (!deckCardOf(question.view, card).lines.some(({ tag }) => tag === 'FIRST STRIKE' || tag === 'DUEL')) return [];
  return [
    ...new Set(choices.flatMap((choice) => (isLegalPlay(question, choice) ? foresightOf(question, choice).live : []))),
  ];
}

export function withLiveTags(label: string, tags: Tag[]): string {
  return tags.length > 0
    ? t('{label}, {tags} live // these lines would trigger', { label, tags: listed(tags) })
    : label;
}

/** The Attachments that a choice would discard. */
export function attachmentsLost(question: QuestionState, choice: Choice): CardId[] {
  if (question.view.attachments.length === 0 || !isLegalPlay(question, choice)) return [];
  return foresightOf(question, choice).lost;
}
