// Self-play games for the review's benchmarks. No weight was fitted on a seed that begins with "review".
import type { BotName } from '../src/bots/bots.ts';
import { loadBot } from '../src/bots/load.ts';
import { present } from '../src/core/assert.ts';
import type { Game } from '../src/core/game.ts';
import { fastRandom, pick, type Random, seedFrom } from '../src/core/random.ts';
import type { GameRecord } from '../src/core/record.ts';
import { READY_MADE } from '../src/games/mythos/decks/ready-made.ts';
import { setupDealer } from '../src/games/mythos/decks/setup-dealer.ts';
import { mythos } from '../src/games/mythos/game.ts';
import { shippuden } from '../src/games/shippuden/game.ts';
import { simulatedSetup } from '../src/games/shippuden/survey.ts';
import { advance, openRecord, restore } from '../src/host/live-game.ts';

export interface Format {
  game: Game;
  seats: number;
  deal(random: Random): GameRecord['setup'];
}

const randomDecks = setupDealer([], [1, 2]);

function shippudenFor(players: number): Format {
  return { game: shippuden, seats: players, deal: () => simulatedSetup(Array(players).fill(0)) };
}

const FORMATS: Record<string, Format> = {
  mythos: {
    game: mythos,
    seats: 2,
    deal: (random) =>
      random.below(2) === 0
        ? setupDealer([pick(READY_MADE, random), pick(READY_MADE, random)], [1, 2])([0, 1], random)
        : randomDecks([0, 1], random),
  },
  shippuden: shippudenFor(2),
  'shippuden-4': shippudenFor(4),
};

/** The format that the command line names, or all of them. */
export function formatsAsked(only: string | undefined, games: string | undefined): [string, Format][] {
  const asked = Object.entries(FORMATS).filter(([name]) => only === undefined || name === only);
  if (asked.length > 0 && /^[1-9]\d*$/.test(games ?? '1')) return asked;
  console.error(`Arguments: [${Object.keys(FORMATS).join(' or ')}] [games] [seed]`);
  process.exit(2);
}

export async function selfPlayed(
  { game, seats: length, deal }: Format,
  level: BotName,
  seed: string,
): Promise<GameRecord> {
  const { rules } = game;
  const random = fastRandom(`review ${seed}`);
  const setup = deal(random);
  const seats = Array.from({ length }, () => ({ name: level, bot: level }));
  const record = openRecord(game, setup, seats, seedFrom(random));
  const bot = await loadBot(game, level);
  let { live } = restore(rules, record, []);
  while (!rules.result(live.state)) {
    const { state } = live;
    const seat = present(rules.waitingOn(state)[0], 'decider');
    const choice = bot.choose({
      seat,
      decision: rules.decision(state, seat),
      view: () => rules.view(state, seat),
      random,
    });
    const next = advance(rules, live, { kind: 'choice', seat, choice }, () => {});
    record.entries.push({ kind: 'choice', seat, choice, ...next.consequences });
    live = next.live;
  }
  return record;
}

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
