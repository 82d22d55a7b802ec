import { perform } from '../../src/core/action.ts';
import { fastRandom, pick, seedFrom } from '../../src/core/random.ts';
import { mythosNotation } from '../../src/games/mythos/notation/notation.ts';
import { shippudenNotation } from '../../src/games/shippuden/notation/notation.ts';
import { subject as mythos } from '../mythos/subject.ts';
import { subject as shippuden } from '../shippuden/subject.ts';

export const DEALS = [
  { subject: mythos, notation: mythosNotation },
  { subject: shippuden, notation: shippudenNotation },
].flatMap(({ subject, notation }) =>
  Object.keys(subject.deals).map((deal) => ({ subject, notation, game: subject.game, deal })),
);

/** A seeded random game: each move, with its events and copies of the states on either side of it. */
export function playGame({ subject, game, deal }, seed, most = 160) {
  const random = fastRandom(`${deal} ${seed}`);
  const { rules } = game;
  const state = rules.start(game.schemas.setup.parse(subject.deals[deal](random)), seedFrom(random));
  const steps = [];
  while (!rules.result(state) && steps.length < most) {
    const seat = pick(rules.waitingOn(state), random);
    const call = subject.interrupt?.(deal, random);
    const choice = subject.steer(rules.decision(state, seat).options, random);
    const move = call ? { kind: 'call', call } : { kind: 'choice', seat, choice };
    const [before, events] = [steps.at(-1)?.after ?? rules.clone(state), []];
    perform(rules, state, move, (event) => events.push(event));
    steps.push({ before, move, events, after: rules.clone(state) });
  }
  return steps;
}
