import type { Game } from '../../core/game.ts';
import { withNetworks } from '../../core/learned.ts';
import { advising } from './advice/advising.ts';
import { NEWEST } from './cards/pinned.ts';
import { genin } from './heuristics/genin.ts';
import { heuristics } from './heuristics/heuristics.ts';
import { reviewing } from './heuristics/reviewing.ts';
import { positionSchema } from './positions/position.ts';
import { SIDES, setupSchema, sideSchema } from './rules/basics.ts';
import { choiceSchema } from './rules/choices.ts';
import { eventSchema } from './rules/events.ts';
import { faults } from './rules/faults.ts';
import { rules } from './rules/rules.ts';
import { figuresSchema } from './rules/view-types.ts';
import type { Mythos } from './types.ts';

export const mythos: Game<Mythos> = {
  id: 'mythos',
  rulesVersion: 2,
  revision: NEWEST.revision,
  rules,
  schemas: {
    setup: setupSchema,
    choice: choiceSchema,
    event: eventSchema,
    position: positionSchema,
    figures: figuresSchema,
  },
  seatsIn: () => SIDES.length,
  timing: { clocks: ['game', 'chess'], inSetup: ({ phase }) => phase === 'mulligan' },
  withFirst: (setup, first) => ({ ...setup, first: sideSchema.parse(first) }),
  genin,
  heuristics,
  loadLearned: () => withNetworks(import('./learned/learned.ts'), import('./learned/networks.json')),
  reviewing,
  advising,
  faults,
};
