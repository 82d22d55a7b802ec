import { createPatch } from 'rfc6902';
import type { Card } from '../cards/box.ts';
import { BUILT_IN } from '../cards/built-in.ts';
import type { CardDesign } from '../cards/card.ts';

/** A design as a pack states it. No pack can say that a card is published. */
export function unvouched({ provenance: _provenance, known: _known, ...design }: CardDesign): CardDesign {
  return design;
}

/** The built-in design that this card is, even if it came by way of a pack. */
export function builtInOf({ id, pack, design }: Card): CardDesign | undefined {
  if (pack === undefined) return design;
  const ours = BUILT_IN.find((each) => each.id === id);
  return ours && createPatch(unvouched(ours), unvouched(design)).length === 0 ? ours : undefined;
}
