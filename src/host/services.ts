import type { Entry } from '../core/record.ts';
import type { Decision, GameTypes, Seat } from '../core/rules.ts';

/** Where one game's record is kept. */
export interface RecordStore<G extends GameTypes> {
  /** Resolves once the entry is safe. Rejects unless the record holds exactly `seq` entries. */
  append(seq: number, entry: Entry<G>): Promise<void>;
}

/** Plain data, so that it can cross to a worker. */
export interface BotRequest<G extends GameTypes = GameTypes> {
  game: string;
  bot: string;
  seat: Seat;
  view: G['view'];
  decision: Decision<G>;
}

export interface HostServices<G extends GameTypes> {
  store: RecordStore<G>;
  runBot(request: BotRequest<G>): Promise<G['choice']>;
}
