// Sets two Mythos bots against each other. Each pair of decks is played twice, with the bots' seats and decks swapped.
import { Argument, program } from 'commander';
import { simulate } from '../src/analysis/simulate.ts';
import { addTallies, emptyTally } from '../src/analysis/tally.ts';
import { BOT_NAMES, type BotName } from '../src/bots/bots.ts';
import { loadSage } from '../src/bots/sage/sage.ts';
import { decisionTimes, reportFailures, winLines } from '../src/cli/simulate-report.ts';
import { fastRandom, pick, type Random } from '../src/core/random.ts';
import { deckDealer } from '../src/games/mythos/decks/random-deck.ts';
import { READY_MADE } from '../src/games/mythos/decks/ready-made.ts';
import { mythos } from '../src/games/mythos/game.ts';
import type { Deck, Setup } from '../src/games/mythos/rules/basics.ts';
import { sealedDecks } from './train/mythos.ts';

const randomDeck = deckDealer([1, 2]);
const DECKS = {
  constructed: (random: Random): [Deck, Deck] => [pick(READY_MADE, random), pick(READY_MADE, random)],
  random: (random: Random): [Deck, Deck] => [randomDeck(random), randomDeck(random)],
  sealed: sealedDecks,
};
const REPORT_EVERY = 100;

async function run(
  one: BotName,
  other: BotName,
  decks: keyof typeof DECKS,
  { games, seed }: { games: number; seed: string },
): Promise<void> {
  const bots = [one, other];
  const sage = await loadSage(mythos);
  const started = process.cpuUsage();
  let tally = emptyTally(bots.length);
  for (let from = 1; from <= games; from += 2) {
    const setup: Setup = { decks: DECKS[decks](fastRandom(`${seed} decks ${from}`)), layout: 'slots' };
    tally = addTallies(
      tally,
      simulate(mythos, () => setup, { bots, seed, from, games: 2, check: false }, sage),
    );
    if (tally.games % REPORT_EVERY !== 0 && tally.games < games) continue;
    const { user, system } = process.cpuUsage(started);
    const times = decisionTimes(tally, (user + system) / 1e6).map((time) => time?.toFixed(2));
    console.log([...winLines(tally, bots), `CPU ms per decision: ${times.join(' and ')}\n`].join('\n'));
  }
  reportFailures(tally.failures);
}

await program
  .name('npm run bench:strength --')
  .addArgument(new Argument('<bot>').choices(BOT_NAMES))
  .addArgument(new Argument('<rival>').choices(BOT_NAMES))
  .addArgument(new Argument('<decks>').choices(Object.keys(DECKS)))
  .option('--games <n>', 'an even number', Number, 400)
  .option('--seed <text>', 'deals the decks and the games', 'strength')
  .action(run)
  .parseAsync();
