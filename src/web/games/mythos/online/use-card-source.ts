import type { MythosVariant } from '../../../../games/mythos/table-variant.ts';
import { useRoom } from '../../../features/online/room/room-context.ts';

/** Where the decks of this Mythos table come from. */
export function useCardSource(): MythosVariant['cards'] {
  return (useRoom().info.settings.variant as MythosVariant).cards;
}

/** The region whose releases decide what is legal at this table, if it has one. */
export function useRegion(): string | undefined {
  const cards = useCardSource();
  return cards.format === 'constructed' ? cards.region : undefined;
}
