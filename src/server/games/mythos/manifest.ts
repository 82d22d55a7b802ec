import { type Counts, count } from '../../../analysis/tally.ts';
import { present } from '../../../core/assert.ts';
import { pick } from '../../../core/random.ts';
import { deckCard } from '../../../games/mythos/cards/catalogue.ts';
import { deckFindings } from '../../../games/mythos/decks/check.ts';
import { type CodedFinding, codedFinding } from '../../../games/mythos/decks/coded-findings.ts';
import { READY_MADE } from '../../../games/mythos/decks/ready-made.ts';
import { mythos } from '../../../games/mythos/game.ts';
import { autoBuild } from '../../../games/mythos/limited/auto-build.ts';
import { sealedPool } from '../../../games/mythos/limited/booster.ts';
import { draft, poolOf } from '../../../games/mythos/limited/draft-game.ts';
import { type Draft, POD_SIZE } from '../../../games/mythos/limited/draft-state.ts';
import { type Deck, deckSchema } from '../../../games/mythos/rules/basics.ts';
import {
  type DraftVariant,
  draftVariantSchema,
  type MythosVariant,
  mythosVariantSchema,
} from '../../../games/mythos/table-variant.ts';
import type { Mythos } from '../../../games/mythos/types.ts';
import type { Caption } from '../../../protocol/captions.ts';
import { UNTITLED_DECK } from '../../../text/placeholder-names.ts';
import type { ServerManifest, TableKind } from '../../base/server-manifest.ts';
import { Refusal } from '../../base/services.ts';
import { registerDecks } from './deck-routes.ts';
import { serverLegality } from './legality.ts';
import { SHARED_DECK_NAMES, unnamedDeck } from './unnamed-deck.ts';

function deckProblems({ cards }: MythosVariant, deck: Deck, pool: string[] | undefined): CodedFinding[] {
  const region = cards.format === 'constructed' ? cards.region : undefined;
  const { problems } = deckFindings(deck, { format: cards.format, pool, region, legality: serverLegality() });
  return problems.map(codedFinding);
}

/** A list with no name goes by its main faction, so that history does not lump all such decks together. */
function labelOf({ name, cards }: Deck): string {
  if (name !== '' && name !== UNTITLED_DECK) return name;
  const factions: Counts = {};
  for (const id of cards) count(factions, deckCard(id).faction);
  return Object.entries(factions).reduce((most, next) => (next[1] > most[1] ? next : most))[0];
}

const mythosKind: TableKind<Mythos, MythosVariant, Deck> = {
  game: mythos,
  seats: { least: 2, most: 2 },
  variant: mythosVariantSchema,
  caption({ cards }): Caption {
    if (cards.format === 'sealed') return { code: 'sealed', params: { boosters: cards.boosters, set: cards.set } };
    if (cards.format === 'draft') return { code: 'draftDecks' };
    return cards.region ? { code: 'constructedIn', params: { region: cards.region } } : { code: 'constructed' };
  },
  obstacle: ({ cards }) => (cards.format === 'draft' ? { code: 'draftDecksFromDraft' } : undefined),
  pool: ({ cards }, random, pinned) =>
    cards.format === 'sealed' ? sealedPool(cards.set, cards.boosters, random, pinned) : undefined,
  admit(variant, sent, pool) {
    const deck = deckSchema.safeParse(sent).data;
    if (!deck) throw new Refusal(400, 'unknownDeck');
    const problems = deckProblems(variant, deck, pool);
    if (problems.length > 0)
      throw new Refusal(400, { code: 'deckProblems', params: { problems: problems.slice(0, 3) } });
    return deck;
  },
  botBrings(variant, pool, random) {
    if (pool && variant.cards.format !== 'constructed') return autoBuild(pool, variant.cards.format, serverLegality());
    const legal = READY_MADE.filter((deck) => deckProblems(variant, deck, undefined).length === 0);
    if (legal.length === 0) throw new Refusal(400, 'noDeckForBot');
    return pick(legal, random);
  },
  setup: ({ layout }, decks) => mythos.schemas.setup.parse({ decks, layout }),
  label: ({ decks }, _, seat) => labelOf(present(decks[seat], 'deck')),
  barsStandIns: true,
  naming: {
    nameOf: ({ name }) => name,
    unnamed: unnamedDeck,
    renamed: (setup, brought) => {
      const renamed = (seat: 0 | 1): Deck => ({
        ...setup.decks[seat],
        name: (brought[seat] ?? setup.decks[seat]).name,
      });
      return { ...setup, decks: [renamed(0), renamed(1)] };
    },
    blankLabel: UNTITLED_DECK,
    sharedLabels: SHARED_DECK_NAMES,
  },
};

const draftKind: TableKind<Draft, DraftVariant> = {
  game: draft,
  seats: POD_SIZE,
  variant: draftVariantSchema,
  caption: ({ set }) => ({ code: 'draft', params: { set } }),
  obstacle: (_, { rated }) => (rated ? { code: 'ratedDraft' } : undefined),
  setup: ({ set }, brought) => ({ set, players: brought.length }),
  draft: {
    poolAfter: poolOf,
    duel: { game: 'mythos', variant: { layout: 'slots', cards: { format: 'draft' } } satisfies MythosVariant },
  },
};

export const mythosServer: ServerManifest = { tableKinds: [mythosKind, draftKind], register: registerDecks };
