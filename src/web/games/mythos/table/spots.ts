import type { Choice, Prompt, View } from '../../../../games/mythos/public/types.ts';
import { drawsOnHand } from './offers.ts';

/** An Attachment on a Character is drawn as part of it. */
function attachmentSpot(view: View, id: number): string {
  const host = view.attachments.find((attachment) => attachment.id === id)?.host;
  return typeof host === 'number' ? `character-${host}` : `attachment-${id}`;
}

/** The card that a choice takes, and where it goes. */
export function spotsOf(choice: Choice, prompt: Prompt, view: View): string[] {
  const onto = 'onto' in choice ? choice.onto : undefined;
  return [
    'card' in choice && choice.kind !== 'line' && drawsOnHand(prompt) && `hand-card-${choice.card}`,
    'character' in choice && choice.character !== undefined && `character-${choice.character}`,
    'attachment' in choice && choice.attachment !== undefined && attachmentSpot(view, choice.attachment),
    onto === undefined ? 'mission' in choice && `mission ${choice.mission}` : `character-${onto}`,
  ].filter((spot) => spot !== false);
}
