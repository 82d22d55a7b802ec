import { createPatch } from 'rfc6902';
import type { Card } from '../cards/box.ts';
import { EVERY_DESIGN } from '../cards/built-in.ts';
import type { CardDesign } from '../cards/card.ts';

/** A design as a pack states it. No pack can say that a card is published. */
export function unvouched({ provenance: _provenance, known: _known, ...design }: CardDesign): CardDesign {
  return design;
}

/** The built-in design that this card is, even if it came by way of a pack that copied an earlier box. */
export function builtInOf({ id, pack, design }: Card): CardDesign | undefined {
  if (pack === undefined) return design;
  return EVERY_DESIGN.find((ours) => ours.id === id && createPatch(unvouched(ours), unvouched(design)).length === 0);
}
