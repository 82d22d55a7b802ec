import type { Card } from '../../../games/shippuden/cards/box.ts';
import { builtInOf } from '../../../games/shippuden/packs/provenance.ts';

export function provenanceText(card: Card): string {
  const ours = builtInOf(card);
  if (!ours) return `From the pack “${card.pack}”.`;
  if (ours.provenance === 'published') return 'As published.';
  if (ours.provenance === 'partial') return `Partly published: ${ours.known}.`;
  return 'Our stand-in, not a published card.';
}
