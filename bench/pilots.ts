// Ranks the ready-made decks by a round robin under each bot, and says how well two rankings agree.
//   npm run bench:pilots -- play FOLDER BOT GAMES     goes on until that bot has played so many
//   npm run bench:pilots -- compare FOLDER BOT BOT
// Each game is saved as it ends, so a run can be stopped. Start a new folder whenever a bot or a deck has changed.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inRotation, playDuels } from '../src/analysis/duels.ts';
import { percent } from '../src/analysis/figures.ts';
import { type BotName, isBotName } from '../src/bots/bots.ts';
import { present } from '../src/core/assert.ts';
import { READY_MADE } from '../src/games/mythos/decks/ready-made.ts';
import { mythos } from '../src/games/mythos/game.ts';
import type { Deck } from '../src/games/mythos/rules/basics.ts';
import { observe } from '../src/games/mythos/study/observe.ts';
import { agreementOf, type Pairing, ranksOf, winRates } from './rank-agreement.ts';

const PAIRS = READY_MADE.flatMap((_, other) => Array.from({ length: other }, (_, one) => ({ one, other })));
/** In a lap every pair meets twice, each deck going first once. */
const LAP = 2 * PAIRS.length;

const fileOf = (folder: string, bot: BotName): string => join(folder, `${bot}.txt`);
const deckAt = (index: number): Deck => present(READY_MADE[index], 'deck');

/** A digit for each game: the winner's side. */
function winnersIn(file: string): string {
  return existsSync(file) ? readFileSync(file, 'utf8') : '';
}

async function play(folder: string, bot: BotName, games: number): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const file = fileOf(folder, bot);
  const total = Math.ceil(games / LAP) * LAP;
  for (let index = winnersIn(file).length; index < total; index++) {
    const { item, first } = inRotation(PAIRS, index);
    const decks: [Deck, Deck] = [deckAt(item.one), deckAt(item.other)];
    // Each bot has deals of its own, or shared luck would pass for agreement.
    const fixtures = [{ decks, first, seed: `pilots ${bot}/${index + 1}` }];
    const [duel] = await playDuels(mythos, observe, { bot, fixtures, from: index + 1, games: 1 });
    appendFileSync(file, String(present(duel, 'game').winner));
  }
  console.log(`${file} has ${winnersIn(file).length} games.`);
}

/** Whole laps only. */
function pairingsOf(folder: string, bot: BotName): Pairing[] {
  const winners = winnersIn(fileOf(folder, bot));
  const played = winners.length - (winners.length % LAP);
  if (played === 0) throw new Error(`${bot} has played fewer than ${LAP} games in ${folder}.`);
  const pairings = PAIRS.map((pair) => ({ ...pair, games: played / PAIRS.length, wins: 0 }));
  for (let index = 0; index < played; index++) inRotation(pairings, index).item.wins += Number(winners[index] === '0');
  return pairings;
}

function compare(folder: string, one: BotName, other: BotName): void {
  const [first, second] = [pairingsOf(folder, one), pairingsOf(folder, other)];
  const column = (bot: BotName, pairings: Pairing[]): string[] => {
    const rates = winRates(pairings);
    const ranks = ranksOf(rates);
    const games = pairings.reduce((sum, pairing) => sum + pairing.games, 0);
    return [`${bot}, ${games} games`, ...rates.map((rate, deck) => `${percent(rate)} (${ranks[deck]})`)];
  };
  const columns = [['Deck', ...READY_MADE.map(({ name }) => name)], column(one, first), column(other, second)];
  for (let row = 0; row <= READY_MADE.length; row++) console.log(columns.map((each) => each[row]?.padEnd(26)).join(''));
  const { correlation, range, alike, alikeRange } = agreementOf(first, second);
  const between = (ends: number[]): string => ends.map((end) => end.toFixed(2)).join(' to ');
  console.log(`Rank correlation: ${correlation.toFixed(2)} (${between(range)} in 95% of resamples).`);
  console.log(
    `Two bots that agreed exactly would show ${alike.toFixed(2)} (${between(alikeRange)}) over so many games.`,
  );
}

const [task, folder = '', bot = '', last = ''] = process.argv.slice(2);
if (task === 'play' && isBotName(bot) && /^[1-9]\d*$/.test(last)) await play(folder, bot, Number(last));
else if (task === 'compare' && isBotName(bot) && isBotName(last)) compare(folder, bot, last);
else {
  console.error('Give "play FOLDER BOT GAMES" or "compare FOLDER BOT BOT".');
  process.exitCode = 2;
}
