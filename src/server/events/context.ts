import type { TablesContext } from '../tables/common/context.ts';
import type { Ledgers } from './ledgers.ts';

export interface EventsContext extends TablesContext {
  ledgers: Ledgers;
}
