// How often a bot wins a last round that is proved won: npm run bench:endgame -- [positions] [seed] [bots]
import { isBotName } from '../src/bots/bots.ts';
import { loadBot } from '../src/bots/load.ts';
import { meanOf } from '../src/bots/search.ts';
import { present } from '../src/core/assert.ts';
import type { Bot } from '../src/core/game.ts';
import { fastRandom } from '../src/core/random.ts';
import { mythos } from '../src/games/mythos/game.ts';
import { PASS } from '../src/games/mythos/rules/choices.ts';
import type { State } from '../src/games/mythos/rules/state.ts';
import type { Mythos } from '../src/games/mythos/types.ts';
import { choiceOf, DECKS, lastTurns } from './endgame-positions.ts';
import { prove } from './endgame-proof.ts';
import { cpuSeconds } from './review-games.ts';

const { rules, genin } = mythos;

const passer: Bot<Mythos> = { choose: (turn) => (turn.decision.prompt.kind === 'turn' ? PASS : genin.choose(turn)) };

interface Position {
  /** The game's number and decks. */
  name: string;
  state: State;
  /** The rows of the table that it counts in. */
  rows: string[];
}

/** Plays the position out in the true state, and notes the CPU time of each decision that had several options. */
function isWonBy(bot: Bot<Mythos>, { name, state: from }: Omit<Position, 'rows'>, milliseconds: number[]): boolean {
  const state = rules.clone(from);
  const random = fastRandom(`endgame bot ${name}`);
  while (!state.result) {
    const isOwn = state.decider === from.decider;
    const started = cpuSeconds();
    const choice = choiceOf(isOwn ? bot : genin, state, random);
    const spent = 1000 * (cpuSeconds() - started);
    if (isOwn && rules.decision(state, state.decider).options.length > 1) milliseconds.push(spent);
    rules.apply(state, state.decider, choice);
  }
  return state.result.winners.includes(from.decider);
}

const [count = '200', seed = 'ladder', names = 'kage,sage'] = process.argv.slice(2);
const bots = names.split(',');
if (!/^[1-9]\d*$/.test(count) || !bots.every(isBotName)) {
  console.error('Arguments: [positions] [seed] [bots, such as kage,sage]');
  process.exit(2);
}

const kinds = Object.entries(DECKS);
const positions: Position[] = [];
const left = { 'won by passing': 0, 'no win': 0, 'too large': 0 };
let games = 0;
for (; positions.length < Number(count); games++) {
  const [kind, deck] = present(kinds[games % kinds.length], 'kind of deck');
  const random = fastRandom(`endgame ${seed} ${games}`);
  const state = lastTurns(deck, random);
  if (!state) continue;
  const name = `${games} (${kind})`;
  const proof = isWonBy(passer, { name, state }, []) ? 0 : prove(state, state.decider, random);
  if (typeof proof === 'string') left[proof]++;
  else if (proof === 0) left['won by passing']++;
  else {
    const rows = ['all', `decks: ${kind}`, `plays needed: ${proof < 3 ? proof : '3 or more'}`];
    positions.push({ name, state, rows });
    if (positions.length % 50 === 0) console.error(`${positions.length} proved in ${cpuSeconds().toFixed(0)} s`);
  }
}
console.log(`${games} games gave ${count} proved wins. Left out:`, left);

const rows = [...new Set(positions.flatMap((position) => position.rows))].sort();
const countIn = (some: Position[]): Record<string, number> =>
  Object.fromEntries(rows.map((row) => [row, some.filter((position) => position.rows.includes(row)).length]));
const table = { positions: countIn(positions) };
for (const name of bots) {
  const bot = await loadBot(mythos, name);
  const milliseconds: number[] = [];
  const won = positions.filter((position) => isWonBy(bot, position, milliseconds));
  Object.assign(table, { [`won by ${name}`]: countIn(won) });
  const lost = positions.filter((position) => !won.includes(position)).map((position) => position.name);
  const [mean, most] = [meanOf(milliseconds).toFixed(1), Math.max(...milliseconds).toFixed(0)];
  console.log(`${name}: ${mean} ms of CPU a decision, ${most} at most. Games lost: ${lost.join(', ') || 'none'}`);
}
console.table(table);
