// What differs between the games that a table can hold.
import { type Counts, count } from '../../analysis/tally.ts';
import { present } from '../../core/assert.ts';
import type { Game } from '../../core/game.ts';
import { counted } from '../../core/phrase.ts';
import { pick, type Random } from '../../core/random.ts';
import type { Pinned } from '../../core/revisions.ts';
import type { GameTypes, Seat } from '../../core/rules.ts';
import { deckCard } from '../../games/mythos/cards/catalogue.ts';
import { checkDeck } from '../../games/mythos/decks/check.ts';
import { UNTITLED } from '../../games/mythos/decks/notation.ts';
import { READY_MADE } from '../../games/mythos/decks/ready-made.ts';
import { mythos } from '../../games/mythos/game.ts';
import { autoBuild } from '../../games/mythos/limited/auto-build.ts';
import { sealedPool } from '../../games/mythos/limited/booster.ts';
import { draft, poolOf } from '../../games/mythos/limited/draft-game.ts';
import { type Draft, POD_SIZE } from '../../games/mythos/limited/draft-state.ts';
import { type Deck, deckSchema } from '../../games/mythos/rules/terms.ts';
import {
  type DraftVariant,
  draftVariantSchema,
  type MythosVariant,
  mythosVariantSchema,
} from '../../games/mythos/table-variant.ts';
import type { Mythos } from '../../games/mythos/types.ts';
import { cardOf } from '../../games/shippuden/cards/box.ts';
import { shippuden } from '../../games/shippuden/game.ts';
import { boxObstacles, sizeObstacles } from '../../games/shippuden/obstacles.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../games/shippuden/rules/setup-options.ts';
import { type ShippudenVariant, shippudenVariantSchema } from '../../games/shippuden/table-variant.ts';
import type { Shippuden } from '../../games/shippuden/types.ts';
import type { TableGame } from '../../protocol/online.ts';
import { serverLegality } from '../decks/legality.ts';
import { Refusal } from '../services.ts';

interface Kind<G extends GameTypes = GameTypes, Variant = unknown, Brings = unknown> {
  game: Game<G>;
  seats: { least: number; most: number };
  variant: { parse(sent: unknown): Variant };
  caption(variant: Variant): string;
  /** Why nobody may open such a table, or seat a bot at it. */
  obstacles(variant: Variant, table: { seats: number; rated: boolean; withBots: boolean }): string[];
  /** The cards that a player is handed on sitting down. */
  pool?(variant: Variant, random: Random, pinned: Pinned): string[] | undefined;
  /** Checks what a seat brings, and refuses it with the reason. */
  admit?(variant: Variant, sent: unknown, pool: string[] | undefined): Brings;
  botBrings?(variant: Variant, pool: string[] | undefined, random: Random): Brings;
  setup(variant: Variant, brought: Brings[]): G['setup'];
  /** What history files a seat's result under. Absent where there are no results. */
  label?(setup: G['setup'], finished: G['state'], seat: Seat): string;
  /** The cards that a seat leaves with. */
  poolAfter?(finished: G['state'], seat: Seat): string[];
}

function deckProblems({ cards }: MythosVariant, deck: Deck, pool: string[] | undefined): string[] {
  const region = cards.format === 'constructed' ? cards.region : undefined;
  const { problems } = checkDeck(deck, { format: cards.format, pool, region, legality: serverLegality() });
  return problems.map(({ message }) => message);
}

/** A list with no name goes by its main faction, so that history does not lump all such decks together. */
function labelOf({ name, cards }: Deck): string {
  if (name !== '' && name !== UNTITLED) return name;
  const factions: Counts = {};
  for (const id of cards) count(factions, deckCard(id).faction);
  return Object.entries(factions).reduce((most, next) => (next[1] > most[1] ? next : most))[0];
}

const mythosKind: Kind<Mythos, MythosVariant, Deck> = {
  game: mythos,
  seats: { least: 2, most: 2 },
  variant: mythosVariantSchema,
  caption({ cards }) {
    if (cards.format === 'sealed') return `Sealed, ${cards.boosters} boosters of Set ${cards.set}`;
    if (cards.format === 'draft') return 'Draft decks';
    return cards.region ? `Constructed, as legal in ${cards.region}` : 'Constructed';
  },
  obstacles: ({ cards }) => (cards.format === 'draft' ? ['A game with Draft decks is opened from its draft.'] : []),
  pool: ({ cards }, random, pinned) =>
    cards.format === 'sealed' ? sealedPool(cards.set, cards.boosters, random, pinned) : undefined,
  admit(variant, sent, pool) {
    const deck = deckSchema.safeParse(sent).data;
    if (!deck) throw new Refusal(400, 'That is not a deck of cards that this server knows.');
    const problems = deckProblems(variant, deck, pool);
    if (problems.length > 0) throw new Refusal(400, problems.slice(0, 3).join(' '));
    return deck;
  },
  botBrings(variant, pool, random) {
    if (pool && variant.cards.format !== 'constructed') return autoBuild(pool, variant.cards.format, serverLegality());
    const legal = READY_MADE.filter((deck) => deckProblems(variant, deck, undefined).length === 0);
    if (legal.length === 0) throw new Refusal(400, 'No ready-made deck is legal at this table. Give the bot one.');
    return pick(legal, random);
  },
  setup: ({ layout }, decks) => mythos.schemas.setup.parse({ decks, layout }),
  label: ({ decks }, _, seat) => labelOf(present(decks[seat], 'deck')),
};

const shippudenKind: Kind<Shippuden, ShippudenVariant> = {
  game: shippuden,
  seats: { least: MIN_PLAYERS, most: MAX_PLAYERS },
  variant: shippudenVariantSchema,
  caption: ({ packs }) => (packs.length === 0 ? 'The built-in box' : `With ${counted(packs.length, 'card pack')}`),
  obstacles: (variant, { seats, rated, withBots }) => [
    ...(rated && variant.packs.length > 0 ? ['A rated game uses no card packs.'] : []),
    ...boxObstacles({ ...variant, players: seats }, withBots),
  ],
  setup(variant, brought) {
    // A table that was opened before these limits, or its rematch, has not met them yet.
    const [obstacle] = sizeObstacles(variant);
    if (obstacle) throw new Refusal(409, obstacle);
    return shippuden.schemas.setup.parse({ ...variant, players: brought.length });
  },
  label(setup, { players }, seat) {
    const character = players[seat]?.character;
    return character ? cardOf(setup, character).design.name : 'No Character';
  },
};

const draftKind: Kind<Draft, DraftVariant> = {
  game: draft,
  seats: POD_SIZE,
  variant: draftVariantSchema,
  caption: ({ set }) => `Booster Draft, Set ${set}`,
  obstacles: (_, { rated }) => (rated ? ['A draft cannot be rated.'] : []),
  setup: ({ set }, brought) => ({ set, players: brought.length }),
  poolAfter: poolOf,
};

const KINDS: Record<TableGame, Kind> = { mythos: mythosKind, shippuden: shippudenKind, 'mythos-draft': draftKind };

/** A draft's table hands out pools instead of results, and goes on whoever leaves. */
export function isDraft({ game }: { game: TableGame }): boolean {
  return game === 'mythos-draft';
}

export function kindOf(game: TableGame): Kind {
  return KINDS[game];
}
