import { z } from 'zod';
import { requestSchema } from '../../../../protocol/messages.ts';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import type { TableLink } from './table-link.ts';

const heldSchema = z.object({ table: z.string(), game: z.string(), request: requestSchema }).nullable();

const held = storedValue('held-move', heldSchema, null);

/**
 * Carries a move that the server has not acknowledged over a reload. Only a request with a `seq` is kept, since it
 * answers one moment of the game and is harmless at any other. Returns the way to stop.
 */
export function holdMoves(link: TableLink, table: string): () => void {
  const before = held.get();
  if (before?.table === table) link.send(before.game, before.request);
  return link.unsent.subscribe(() => {
    const move = link.unsent.get().find(({ request }) => 'seq' in request);
    if (move || held.get()?.table === table) held.set(move ? { table, ...move } : null);
  });
}
