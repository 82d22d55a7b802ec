import { cardOf } from '../../../games/shippuden/cards/box.ts';
import { shippuden } from '../../../games/shippuden/game.ts';
import { findObstacles, findSizeObstacles } from '../../../games/shippuden/obstacles.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../games/shippuden/rules/setup-options.ts';
import { type ShippudenVariant, shippudenVariantSchema } from '../../../games/shippuden/table-variant.ts';
import type { Shippuden } from '../../../games/shippuden/types.ts';
import { NO_CHARACTER } from '../../../text/placeholder-names.ts';
import type { ServerManifest, TableKind } from '../../base/server-manifest.ts';
import { Refusal } from '../../base/services.ts';

const shippudenKind: TableKind<Shippuden, ShippudenVariant> = {
  game: shippuden,
  seats: { least: MIN_PLAYERS, most: MAX_PLAYERS },
  variant: shippudenVariantSchema,
  caption: ({ packs }) => ({ code: 'box', params: { packs: packs.length } }),
  obstacle(variant, { seats, rated, withBots }) {
    if (rated && variant.packs.length > 0) return { code: 'ratedWithPacks' };
    const problems = findObstacles({ ...variant, players: seats }, withBots);
    return problems.length > 0 ? { code: 'boxProblems', params: { problems } } : undefined;
  },
  setup(variant, brought) {
    // A table that was opened before these limits existed, or its rematch, has not been checked against them.
    const problems = findSizeObstacles(variant);
    if (problems.length > 0) throw new Refusal(409, { code: 'boxProblems', params: { problems } });
    return shippuden.schemas.setup.parse({ ...variant, players: brought.length });
  },
  label(setup, { players }, seat) {
    const character = players[seat]?.character;
    return character ? cardOf(setup, character).design.name : NO_CHARACTER;
  },
};

export const shippudenServer: ServerManifest = { tableKinds: [shippudenKind] };
