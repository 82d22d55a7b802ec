// Private, but for `SeasonResults`: what the client reads of a season. Commands are in seasons/commands.ts.
import type { SeasonSettings } from '../seasons/commands.ts';
import type { InvitationPlan } from '../seasons/invitations.ts';
import type { SeasonRules } from '../seasons/rules.ts';
import type { NightId, NightScore, TableRow } from '../seasons/table.ts';
import type { EntrantId, Tournament } from '../tournaments/tournament.ts';

export interface NightView {
  id: NightId;
  /** From 1, among those that are neither left out nor cancelled. */
  number?: number;
  /** At the venue. */
  date: string;
  time?: string;
  /** Its event's. Absent until it is opened. */
  stage?: Tournament['stage'];
  /** Its event's code. Someone outside the club is given only those of listed events. */
  event?: string;
  isLeftOut: boolean;
}

export interface SeasonSummary {
  code: string;
  name: string;
  isPublic: boolean;
  /** How many nights are in its table, and how many it has in all. */
  played: number;
  planned: number;
  /** The night under way, or else the first to come. */
  next?: NightView;
}

export interface SeasonView extends SeasonSummary {
  /** Someone outside an unlisted club is not given its code. */
  club: { code?: string; name: string };
  rules: SeasonRules;
  zone: string;
  nights: NightView[];
  /** The asker's own record. */
  you?: string;
  /** For the club's organisers alone. */
  settings?: SeasonSettings;
}

export interface SeasonRow extends TableRow {
  /** Kept from outsiders for someone who was never told that their name would be in a season's table. */
  name?: string;
}

export interface SeasonTable {
  rows: SeasonRow[];
}

/** The JSON export, which is a stored format. See docs/seasons.md. */
export interface SeasonResults {
  shinobiSeason: 1;
  name: string;
  club: string;
  official: false;
  rules: SeasonRules;
  nights: NightView[];
  table: (SeasonRow & { scores: NightScore[] })[];
}

/** The seasons that an event has to do with. An asker who may not open one is not given its code. */
export interface EventSeasons {
  /** Those of which it is a night. */
  nightOf: { code?: string; name: string; isPublic: boolean }[];
  seededFrom?: { code?: string; name: string };
}

export interface Invitee {
  regular: string;
  name: string;
  /** In the table as it is now. */
  rank?: number;
}

export interface InvitationsView extends InvitationPlan<Invitee & { rank: number }> {
  /** Best first. One who has no `entrant` has declined. */
  invited: (Invitee & { entrant?: EntrantId })[];
  /** The table or the entries have changed since the seeds were recorded. */
  isOutdated: boolean;
}
