import type { Position } from '../../../../games/shippuden/positions/position.ts';
import type { CardKit } from '../../../features/sandbox/card-search.tsx';
import type { EditorProps } from '../../../play/client/game-client.ts';
import type { Kits } from './kits.tsx';

/** `onChange` settles the box afterwards. */
export interface PartProps extends EditorProps<Position> {
  kits: Kits;
}

/** For a pile of bare ids. */
export function plainPile(kit: CardKit): { kit: CardKit; itemFor(card: string): string } {
  return { kit, itemFor: (card) => card };
}
