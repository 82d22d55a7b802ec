import type { FastifyInstance } from 'fastify';
import type { Game } from '../../core/game.ts';
import type { Random } from '../../core/random.ts';
import type { Pinned } from '../../core/revisions.ts';
import type { GameTypes, Seat } from '../../core/rules.ts';
import type { Caption } from '../../protocol/captions.ts';
import type { TableSettings } from '../../protocol/online.ts';
import type { ApiRefusal } from '../../protocol/refusals.ts';
import type { PersonalData } from './personal-data.ts';
import type { Services } from './services.ts';

/** How a table sets up and plays one `Game`. */
export interface TableKind<G extends GameTypes = GameTypes, Variant = unknown, Brings = unknown> {
  game: Game<G>;
  seats: { least: number; most: number };
  variant: { parse(sent: unknown): Variant };
  caption(variant: Variant): Caption;
  /** Why nobody may open such a table, or seat a bot at it. */
  obstacle(variant: Variant, table: { seats: number; rated: boolean; withBots: boolean }): ApiRefusal | undefined;
  /** The cards that a player is handed on sitting down. */
  pool?(variant: Variant, random: Random, pinned: Pinned): string[] | undefined;
  /** Checks what a seat brings, and refuses it with the reason. */
  admit?(variant: Variant, sent: unknown, pool: string[] | undefined): Brings;
  botBrings?(variant: Variant, pool: string[] | undefined, random: Random): Brings;
  setup(variant: Variant, brought: Brings[]): G['setup'];
  /** What history files a seat's result under. Absent where there are no results. */
  label?(setup: G['setup'], finished: G['state'], seat: Seat): string;
  /** Set if a bot may not take over the seat of a player who has gone. */
  barsStandIns?: true;
  /** Present for a draft, which hands out pools instead of results and goes on whoever leaves. */
  draft?: {
    /** The cards that a seat leaves with. */
    poolAfter(finished: G['state'], seat: Seat): string[];
    /** The table at which two of its seats then play each other. */
    duel: Pick<TableSettings, 'game' | 'variant'>;
  };
  /** Present where players name what they bring, since deleting an account must remove those names. */
  naming?: {
    nameOf(brought: Brings): string;
    unnamed(brought: Brings): Brings;
    /** The setup, with the names that these seats now give to what they brought. */
    renamed(setup: G['setup'], brought: (Brings | undefined)[]): G['setup'];
    /** What replaces a player's own label in history. */
    blankLabel: string;
    /** Labels that are nobody's own words. */
    sharedLabels: string[];
  };
}

/** Everything that a game gives the server. */
export interface ServerManifest {
  tableKinds: TableKind[];
  /** Adds the game's own routes. */
  register?(server: FastifyInstance, services: Services): PersonalData;
}
