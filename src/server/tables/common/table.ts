// A table as it is stored, and what of it each person is told.

import { createHmac } from 'node:crypto';
import { present } from '../../../core/assert.ts';
import { commitmentTo } from '../../../core/deal.ts';
import type { GameRecord } from '../../../core/record.ts';
import { FIRST_REVISION, type Pinned } from '../../../core/revisions.ts';
import type { Seat } from '../../../core/rules.ts';
import { LONGEST_CLOCK_SECONDS } from '../../../core/terms.ts';
import type { ChallengeState, Stage, TableInfo, TableSettings, TableSummary } from '../../../protocol/online.ts';
import type { TableRulings } from '../../../protocol/table-rulings.ts';
import { kindOf } from '../../games/registry.ts';

export interface Sitter {
  name: string;
  /** A bot has none, nor has a player who deleted their data. */
  playerId?: string;
  bot?: string;
  ready: boolean;
  /** When their page last sent anything, before the game. See roll-call.ts. */
  answeredAt?: number;
  nonce?: string;
  brings?: unknown;
  pool?: string[];
}

export interface Table extends Pick<TableInfo, 'quick' | 'owner' | 'games' | 'rematch' | 'duels' | 'erasures'> {
  format: 1;
  code: string;
  stage: Stage;
  settings: TableSettings;
  /** The revision of the cards that it hands out and plays with. The first release stored none. */
  revision?: number;
  seats: (Sitter | null)[];
  /** One for each game that the table may come to play. Secret until it is over. */
  keys: string[];
  /** Never revealed: it seeds each Sealed player's boosters. */
  poolKey: string;
  /** The draft that this table came from, and these players' seats in it. */
  parent?: { code: string; seats: [Seat, Seat] };
  /** The finished table whose rematch this is. */
  rematchOf?: string;
  /** The seat that opened it for the others. See unanswered.ts. */
  offeredBy?: Seat;
  /** When it closes, unless it has been answered. */
  lapsesAt?: number;
  /** `playerId` is whom a seat is kept for, and goes once the challenge no longer waits. */
  challenge?: { state: ChallengeState; playerId?: string };
  /** The aliases of those whom the owner has removed. */
  removed?: string[];
  /** Set by the feature that opened this table and seats its players. That feature may store more keys here. */
  event?: { code: string; startBy: number; ruled?: TableRulings };
}

/** The game that is being played or shown. An event may close a table in mid-game. */
export function currentGame({ stage, games }: Table): string | undefined {
  return stage === 'closed' ? undefined : games.at(-1);
}

export function pinOf({ revision = FIRST_REVISION }: Table): Pinned {
  return { revision };
}

/** The length of its clock, with the extra time that was ruled. */
export function clockSecondsAt({ settings }: Table, ruled: TableRulings | undefined): number {
  const seconds = (settings.terms.clock?.seconds ?? 0) + (ruled?.extraMinutes ?? 0) * 60;
  return Math.min(LONGEST_CLOCK_SECONDS, Math.max(1, seconds));
}

export function seatOf(table: Table, playerId: string | undefined): Seat | undefined {
  const seat = table.seats.findIndex((sitter) => playerId !== undefined && sitter?.playerId === playerId);
  return seat < 0 ? undefined : seat;
}

/** Throws if a seat is empty. */
export function sittersOf(table: Table): Sitter[] {
  return table.seats.map((sitter) => present(sitter, 'sitter'));
}

export function playerIdsAt(table: Table): string[] {
  return table.seats.flatMap((sitter) => sitter?.playerId ?? []);
}

/** Identifies a person at this table only. */
export function aliasAt({ poolKey }: Table, playerId: string): string {
  return createHmac('sha256', poolKey).update(`speaker ${playerId}`).digest('hex').slice(0, 16);
}

/** The record, with the names that its table now has for the players and their decks. */
export function namedAsAt({ seats, settings }: Table, record: GameRecord): GameRecord {
  const renamed = record.seats.map((holder, seat) => ({ ...holder, name: seats[seat]?.name ?? holder.name }));
  const brought = seats.map((sitter) => sitter?.brings);
  const setup = kindOf(settings.game).naming?.renamed(record.setup, brought) ?? record.setup;
  return { ...record, seats: renamed, setup };
}

/** Built from allowed fields, like a view. */
export function infoFor(table: Table, playerId: string | undefined): TableInfo {
  const { code, stage, settings, quick, owner, games, rematch, duels, challenge } = table;
  const seat = seatOf(table, playerId);
  const own = seat === undefined ? undefined : table.seats[seat];
  const ruled = table.event?.ruled;
  return {
    code,
    stage,
    settings,
    quick,
    seats: table.seats.map((sitter) => sitter && { name: sitter.name, bot: sitter.bot, ready: sitter.ready }),
    owner,
    commitments: table.keys.map(commitmentTo),
    games,
    rematch,
    duels,
    erasures: table.erasures,
    parent: table.parent?.code,
    event: table.event?.code,
    ruled: ruled && seat === undefined ? { ...ruled, notices: [] } : ruled,
    challenge: challenge && {
      state: challenge.state,
      awaitsYou: playerId !== undefined && challenge.playerId === playerId,
    },
    removed: playerId !== undefined && table.removed?.includes(aliasAt(table, playerId)) === true,
    you: seat === undefined ? undefined : { seat, pool: own?.pool, brought: own?.brings },
  };
}

export function summaryOf({ code, stage, settings, seats, challenge }: Table): TableSummary {
  const { variant, ...plain } = settings;
  const names = seats.flatMap((sitter) => sitter?.name ?? []);
  return { ...plain, code, stage, names, caption: kindOf(settings.game).caption(variant), challenge: challenge?.state };
}
