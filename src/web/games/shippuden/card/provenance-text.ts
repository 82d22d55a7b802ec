import type { Card } from '../../../../games/shippuden/cards/box.ts';
import { builtInOf } from '../../../../games/shippuden/packs/provenance.ts';
import { provenanceNote } from '../../../../games/shippuden/wording/pack-problems.ts';
import { messages, t } from '../../../../words/messages.ts';

export const SOURCES = messages({ published: 'Published', partial: 'Partly published', 'stand-in': 'Stand-in' });

export function provenanceText(card: Card): string {
  const ours = builtInOf(card);
  return ours ? provenanceNote(ours) : t('From the pack “{pack}”.', { pack: card.pack ?? '' });
}
