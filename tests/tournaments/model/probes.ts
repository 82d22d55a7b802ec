// Properties of rulings that need no model. They are tried on copies of the event, which goes on without them.
import { ok } from 'node:assert/strict';
import { nextStep } from '../../../src/tournaments/progress.ts';
import { assertSameLines, pictureOf, wholePicture } from './checks.ts';
import { isBye } from './model.ts';
import { AT_THE_DESK, DESK, RULINGS } from './steps.ts';

/** Plays on, since a game loss that is owed shows only once the next round has begun. */
function pictureAhead(real) {
  const { state } = real;
  const lines = wholePicture(state);
  const last = state.rounds.length + 1;
  for (let step = nextStep(state); step?.round <= last; step = nextStep(state)) {
    let command = { type: step.do, round: step.round };
    if (step.do === 'awaitResults') {
      if (step.round === last) break;
      const { table, players, games } = state.rounds.at(-1).matches.find((match) => !isBye(match) && !match.outcome);
      const outcome = { kind: 'win', winner: players[0], how: 'concession' };
      command = { ...command, type: 'result', table, games, outcome };
    }
    const refusal = real.attempt([DESK, command]);
    ok(!refusal, `the event cannot go on: ${refusal}`);
  }
  return [...lines, ...pictureOf(state).map((line) => `later, ${line}`)];
}

const listed = (rulings) => rulings.map(([, command]) => JSON.stringify(command)).join(' ');

/** To drop someone who has dropped, or to mark them absent twice, does nothing until the first is withdrawn. */
function repeatsWhatIsWithdrawn(model, commands) {
  const withdrawn = commands.flatMap(({ ruling }) => model.rulings[ruling] ?? []);
  return withdrawn.some(({ kind, entrant }) =>
    commands.some((each) =>
      kind === 'drop' ? each.entrants?.includes(entrant) : kind === each.type && entrant === each.entrant,
    ),
  );
}

/** A refusal tells the judge, so an order that meets one need not agree. */
export function inAnyOrder({ model, real, reach }, pick) {
  const kinds = [...Object.values(RULINGS), RULINGS.gameLoss, RULINGS.gameLoss, AT_THE_DESK.withdraw];
  const rulings = Array.from({ length: pick([2, 3, 4]) }, () => pick(kinds)(model, pick)).filter(Boolean);
  const commands = rulings.map(([, command]) => command);
  if (!model.round || rulings.length < 2 || repeatsWhatIsWithdrawn(model, commands)) return;
  const reordered = pick([rulings.toReversed(), [...rulings.slice(1), rulings[0]]]);
  const copies = [rulings, reordered].map((order) => {
    const copy = real.copy();
    return order.every((asked) => !copy.attempt(asked)) && copy;
  });
  if (!copies.every(Boolean)) return;
  assertSameLines(...copies.map(pictureAhead), `the order matters of ${listed(rulings)}`);
  reach('rulings in two orders');
}

export function andWithdraw({ model, real, reach }, pick) {
  const asked = pick(Object.values(RULINGS))(model, pick);
  if (!asked) return;
  const [copy, ruling] = [real.copy(), model.rulings.length];
  if (copy.attempt(asked) || !copy.state.rulings[ruling]) return;
  const refusal = copy.attempt([DESK, { type: 'withdraw', ruling }]);
  ok(!refusal, `${listed([asked])} cannot be withdrawn at once: ${refusal}`);
  assertSameLines(pictureAhead(copy), pictureAhead(real.copy()), `a mark is left by withdrawing ${listed([asked])}`);
  reach(`given and withdrawn: ${copy.state.rulings[ruling].kind}`);
}
