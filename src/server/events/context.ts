import type { Command } from '../../tournaments/commands.ts';
import type { Fact } from '../../tournaments/facts.ts';
import type { Official } from '../../tournaments/tournament.ts';
import type { Trx } from '../storage/database.ts';
import type { TablesContext } from '../tables/common/context.ts';
import type { Ledger, Ledgers } from './ledgers.ts';

/** A command to an event, and the rules that decide it. */
export interface Asked {
  code: string;
  command: Command;
  by: Official;
  rule(ledger: Ledger, command: Command): Fact[];
}

/** What clubs do for events. */
export interface Hosting {
  /** Refuses unless this person may make another event in the club. */
  admitEvent(trx: Trx, club: string, playerId: string): Promise<void>;
  /** Whoever may change an event's entries takes this before the event's lock, as a change to the roster does. */
  lockClubOf(trx: Trx, eventCode: string): Promise<void>;
  /** Writes the command's facts. In a club's event it keeps the roster in step. */
  writeCommand(ledgers: Ledgers, trx: Trx, asked: Asked): Promise<void>;
}

export interface EventsContext extends TablesContext {
  ledgers: Ledgers;
  hosting: Hosting;
  /** Refuses a player who has made too many events lately. */
  countNewEvent(playerId: string): Promise<void>;
}
