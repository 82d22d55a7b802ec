import type { CardId } from '../cards/card.ts';
import { compiled } from '../cards/pinned.ts';
import type { Rank, Side } from '../rules/basics.ts';
import { cloneState } from '../rules/clone.ts';
import { place } from '../rules/entering.ts';
import { EVERYONE } from '../rules/knowledge.ts';
import { type Character, findCharacter, type State } from '../rules/state.ts';
import { tagsAt } from '../rules/texts.ts';
import { effectFrame, firedFrom, NOTHING } from './frames.ts';
import { variantFor } from './program.ts';
import { canAffectInFull } from './targets.ts';

/** M13.3, M13.4: the line, if any, whose plain MUST could not be carried out after this play. */
export function unmetMust(
  state: State,
  side: Side,
  card: CardId,
  mission: Rank,
  hidden: Character | undefined,
  host: Character | undefined,
): number | undefined {
  const face = compiled(state, card);
  for (const instant of face.instants) {
    if (instant.line.must !== 'inFull' || (instant.line.tag === 'FIRST STRIKE' && state.players[side].hasPlayed))
      continue;
    const trial = cloneState(state);
    const entering = findCharacter(trial, hidden?.id) ?? { card, owner: side, seen: EVERYONE };
    const from = hidden ? 'hidden' : 'hand';
    const { character, scope, arrival } = place(trial, {
      side,
      mission,
      entering,
      from,
      host: findCharacter(trial, host?.id),
    });
    const line = character?.blank ? undefined : variantFor(instant, tagsAt(trial, face, mission, arrival.tags));
    if (line === undefined) continue;
    const frame = effectFrame(firedFrom(scope, line), true, arrival, NOTHING);
    const steps = face.programs[line]?.steps ?? [];
    if (steps.some((step) => 'target' in step && !canAffectInFull(trial, frame, step))) return instant.index;
  }
  return undefined;
}
