import { z } from 'zod';
import { withRandom } from '../../src/core/random.ts';
import { advance, openRecord, restore } from '../../src/host/live-game.ts';

const choiceSchema = z.enum(['step', 'roll', 'leap', 'short', 'far']);

/**
 * A race to 20 for any number of seats, small enough that a test can change its rules.
 * `step` gains 1, `roll` gains a secret 1 to 6, and `leap` is an action in two choices.
 */
export function diceGame({ leaps = ['short', 'far'], worth = 1 } = {}) {
  const options = (state) => (state.leaping ? leaps : ['step', 'roll', 'leap']);
  const waitingOn = (state) => (state.result ? [] : [state.turn]);
  const rules = {
    start: (setup, seed, events) => {
      events?.({ type: 'started' });
      return { revision: 1, scores: [...setup.scores], turn: setup.first ?? 0, leaping: false, seed };
    },
    waitingOn,
    decision: (state) => ({ prompt: state.leaping ? 'howFar' : 'turn', options: options(state) }),
    refusal: (state, seat, choice) => {
      if (!waitingOn(state).includes(seat)) return 'notYourTurn';
      return options(state).includes(choice) ? undefined : 'notAnOption';
    },
    apply: (state, seat, choice, events) => {
      state.leaping = choice === 'leap' && leaps.length > 0;
      if (state.leaping) return events?.({ type: 'crouched', seat });
      const roll = () => withRandom(state, (random) => random.below(6) + 1);
      state.scores[seat] += choice === 'roll' ? roll() : choice === 'far' ? 3 : 1;
      events?.({ type: choice === 'roll' ? 'rolled' : 'moved', seat });
      state.turn = (seat + 1) % state.scores.length;
      if (state.scores[seat] >= 20) state.result = { winners: [seat], scores: [...state.scores], by: 'score' };
    },
    referee: (state, { kind, seat }, events) => {
      if (kind !== 'concede') return events?.({ type: kind, seat });
      state.leaping = false;
      state.result = { winners: [seat === 0 ? 1 : 0], scores: [...state.scores], by: 'concession' };
    },
    result: (state) => state.result,
    view: (state, viewer) => ({ viewer, scores: [...state.scores], figures: rules.figures(state) }),
    figures: (state) => state.scores.map((n) => n * worth),
    eventFor: (event, viewer) => (event.type === 'rolled' && viewer !== event.seat ? undefined : event),
    discloses: (event) => event.type === 'rolled',
    clone: structuredClone,
    toPosition: (state) => (state.leaping ? undefined : structuredClone(state)),
    fromPosition: structuredClone,
  };
  const numbers = z.array(z.int());
  return {
    id: 'dice',
    rulesVersion: 1,
    revision: 1,
    rules,
    schemas: {
      setup: z.object({ revision: z.int().optional(), scores: numbers, first: z.int().optional() }),
      choice: choiceSchema,
      event: z.looseObject({ type: z.string() }),
      position: z.looseObject({ scores: numbers }),
      figures: numbers,
    },
    seatsIn: (setup) => setup.scores.length,
    timing: { clocks: ['game', 'chess', 'turn'], turn: (state) => state.turn },
    withFirst: (setup, first) => ({ ...setup, first }),
    genin: { choose: ({ decision }) => (decision.prompt === 'turn' ? 'leap' : 'far') },
    faults: () => [],
  };
}

export const PEOPLE = [{ name: 'North' }, { name: 'South' }];

/** The record of these choices, each made by the seat whose turn it is. */
export function diceRecord(choices = [], seats = PEOPLE, terms = undefined) {
  const game = diceGame();
  const seed = { kind: 'chacha20', key: '07'.repeat(32), uses: 0 };
  const record = openRecord(game, { scores: seats.map(() => 0) }, seats, seed, terms && { terms });
  let { live } = restore(game.rules, record, []);
  for (const choice of choices) {
    const seat = live.state.turn;
    const next = advance(game.rules, live, { kind: 'choice', seat, choice }, () => {});
    record.entries.push({ kind: 'choice', seat, choice, ...next.consequences });
    live = next.live;
  }
  return record;
}
