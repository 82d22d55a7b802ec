import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { deckCardOf } from '../../../../games/mythos/cards/pinned.ts';
import { foresee } from '../../../../games/mythos/public/queries.ts';
import type { Choice, FaceUpPlay, Foresight, Tag } from '../../../../games/mythos/public/types.ts';
import type { Asking } from './offers.ts';

/** Foreseeing builds a whole world, so it is done once for each listed option, and only when needed. */
const foreseen = new WeakMap<Choice, Foresight>();

function outlook({ view }: Asking, play: FaceUpPlay): Foresight {
  const known = foreseen.get(play) ?? foresee(view, play);
  foreseen.set(play, known);
  return known;
}

function isLegalPlay({ options }: Asking, choice: Choice): choice is FaceUpPlay {
  return (choice.kind === 'play' || choice.kind === 'reveal') && options.includes(choice);
}

/** The FIRST STRIKE and DUEL lines of a card that one of these choices would switch on. */
export function liveTags(asking: Asking, card: CardId, choices: Choice[]): Tag[] {
  if (!deckCardOf(asking.view, card).lines.some(({ tag }) => tag === 'FIRST STRIKE' || tag === 'DUEL')) return [];
  return [...new Set(choices.flatMap((choice) => (isLegalPlay(asking, choice) ? outlook(asking, choice).live : [])))];
}

export function liveWords(tags: Tag[]): string {
  return tags.length > 0 ? `, ${tags.join(' and ')} live` : '';
}

export function warningFor(asking: Asking, choice: Choice): Asking['warning'] {
  if (asking.view.attachments.length === 0 || !isLegalPlay(asking, choice)) return undefined;
  const { lost } = outlook(asking, choice);
  return lost.length > 0 ? { play: choice, lost } : undefined;
}
