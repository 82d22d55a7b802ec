import type { Context } from '../tables/common/context.ts';
import type { Ledgers } from './ledgers.ts';

export interface EventsContext extends Context {
  ledgers: Ledgers;
}
