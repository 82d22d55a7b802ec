import type { Game } from '../../core/game.ts';
import { withNetworks } from '../../core/learned.ts';
import { advising } from './advice/advising.ts';
import { NEWEST_REVISION } from './cards/built-in.ts';
import { genin } from './heuristics/genin.ts';
import { heuristics } from './heuristics/heuristics.ts';
import { reviewing } from './heuristics/reviewing.ts';
import { positionSchema } from './positions/position.ts';
import { choiceSchema } from './rules/choices.ts';
import { archenemiesOwned } from './rules/counts.ts';
import { eventSchema } from './rules/events.ts';
import { faults } from './rules/faults.ts';
import { rules } from './rules/rules.ts';
import { setupSchema } from './rules/setup-options.ts';
import { playerAt } from './rules/state.ts';
import { figuresSchema } from './rules/view.ts';
import { survey } from './survey.ts';
import type { Shippuden } from './types.ts';

export const shippuden: Game<Shippuden> = {
  id: 'shippuden',
  rulesVersion: 1,
  revision: NEWEST_REVISION,
  rules,
  schemas: {
    setup: setupSchema,
    choice: choiceSchema,
    event: eventSchema,
    position: positionSchema,
    figures: figuresSchema,
  },
  isLimit: ({ type }) => type === 'limitReached',
  seatsIn: ({ players }) => players,
  timing: { clocks: ['turn'], turn: ({ turn }) => turn.number },
  // S13.4.
  tiebreak: (state, seat) => archenemiesOwned(state, playerAt(state, seat)),
  genin,
  heuristics,
  loadLearned: () => withNetworks(import('./learned/learned.ts'), import('./learned/networks.json')),
  reviewing,
  advising,
  faults,
  survey,
};
