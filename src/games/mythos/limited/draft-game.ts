import { z } from 'zod';
import type { Game } from '../../../core/game.ts';
import { NEWEST } from '../cards/pinned.ts';
import { draftRules } from './draft-rules.ts';
import {
  type Draft,
  type DraftState,
  draftEventSchema,
  draftPositionSchema,
  draftSetupSchema,
  PACK_SIZE,
  PICKS,
  packAt,
  pullSchema,
  turnOf,
} from './draft-state.ts';
import { drafter } from './drafter.ts';

export { poolOf } from './draft-state.ts';

function faults(state: DraftState, { players }: Draft['setup']): string[] {
  const turn = turnOf(state);
  const cards = state.seats.flatMap(({ packs, picks }) => [...packs.flat(), ...picks]).length;
  const found = cards === players * PICKS ? [] : [`The pod has ${cards} cards`];
  state.seats.forEach(({ picks }, seat) => {
    const ahead = picks.length - turn;
    const due = turn === PICKS ? 0 : PACK_SIZE - (turn % PACK_SIZE) - ahead;
    if (ahead > 1) found.push(`Seat ${seat} is ${ahead} picks ahead`);
    if (packAt(state, seat).length !== due) found.push(`Seat ${seat}'s pack should hold ${due} cards`);
  });
  return found;
}

export const draft: Game<Draft> = {
  id: 'mythos-draft',
  rulesVersion: 1,
  revision: NEWEST.revision,
  rules: draftRules,
  schemas: {
    setup: draftSetupSchema,
    choice: pullSchema,
    event: draftEventSchema,
    position: draftPositionSchema,
    figures: z.object({}),
  },
  seatsIn: ({ players }) => players,
  timing: { clocks: ['turn'], turn: turnOf },
  genin: drafter,
  faults,
};
