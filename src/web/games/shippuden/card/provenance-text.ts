import type { Card } from '../../../../games/shippuden/cards/box.ts';
import { builtInOf } from '../../../../games/shippuden/packs/provenance.ts';
import { provenanceNote } from '../../../../games/shippuden/wording/pack-problems.ts';

export function provenanceText(card: Card): string {
  const ours = builtInOf(card);
  return ours ? provenanceNote(ours) : `From the pack “${card.pack}”.`;
}
