import type { GameTypes, Seat } from '../../core/rules.ts';
import type { Connection } from '../../protocol/messages.ts';

export interface TableProps<G extends GameTypes> {
  connect(viewer: Seat | 'spectator'): Connection<G>;
  /** The people at this screen. */
  localSeats: Seat[];
  onSaveRecord(): void;
  onReplay(): void;
  onRematch(): void;
}
