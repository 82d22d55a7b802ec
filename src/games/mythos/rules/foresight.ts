// What a table should point out before a play is made. It works from a view, so it knows no secret.
import { fastRandom } from '../../../core/random.ts';
import type { CardId } from '../cards/card.ts';
import { compiled } from '../cards/pinned.ts';
import type { Tag } from '../effects/vocabulary.ts';
import { settleBoard } from './aftermath.ts';
import type { FaceUpPlay } from './choices.ts';
import { place } from './entering.ts';
import type { Emit } from './events.ts';
import { EVERYONE } from './knowledge.ts';
import { ANY_CARD, sample } from './sample.ts';
import { characterById, findCharacter, topOf } from './state.ts';
import { isDuelOn, tagsAt } from './texts.ts';
import type { View } from './view-types.ts';

export interface Foresight {
  /** The card's FIRST STRIKE and DUEL lines that this play would switch on. */
  live: Tag[];
  /** The player's own Attachments that it would discard. */
  lost: CardId[];
}

/** For a legal play by the view's decider. */
export function foresee(view: View, play: FaceUpPlay): Foresight {
  const state = sample(view, ANY_CARD, fastRandom('foresight'));
  const side = view.decider;
  const chosen = play.kind === 'play' ? play : characterById(state, play.character);
  const hidden = 'stack' in chosen ? chosen : undefined;
  const { card } = 'stack' in chosen ? topOf(chosen) : chosen;
  const { mission } = chosen;
  const face = compiled(state, card);
  // A DUEL that allows an Upgrade is checked before the card enters, when the host still has its name.
  const duelBefore = isDuelOn(state, face, mission);
  const lost: CardId[] = [];
  const watch: Emit = (event) => {
    if (event.type === 'detached' && event.attachment.side === side) lost.push(event.attachment.card);
  };
  const entering = hidden ?? { card, owner: side, seen: EVERYONE };
  const { arrival, character } = place(
    state,
    { side, mission, entering, from: hidden ? 'hidden' : 'hand', host: findCharacter(state, play.onto) },
    watch,
  );
  settleBoard(state, watch);
  const tags = tagsAt(state, face, mission, arrival.tags);
  const live = face.card.lines.filter((line) => {
    if (line.mode === 'static' && line.rule.kind === 'upgradeOver') return line.tag === 'DUEL' && duelBefore;
    // Lines about its own play are checked before it enters (M6.9); the rest can be blanked.
    if (character?.blank && !(line.mode === 'static' && line.rule.kind === 'ownCost')) return false;
    return (line.tag === 'DUEL' || line.tag === 'FIRST STRIKE') && tags.includes(line.tag);
  });
  return { live: [...new Set(live.map(({ tag }) => tag))], lost };
}
