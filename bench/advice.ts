// Counts the reasons that advice gives, and times it: npm run bench:advice -- [format] [games] [seed] [show]
// With `show`, it prints every piece of advice too.
import { type AdvisedMove, advise } from '../src/analysis/advice.ts';
import { storyOf } from '../src/analysis/review-moments.ts';
import { meanOf } from '../src/bots/search.ts';
import type { Reason } from '../src/core/advising.ts';
import { present } from '../src/core/assert.ts';
import type { Decision, GameTypes } from '../src/core/rules.ts';
import { describeChoice as mythosChoice } from '../src/games/mythos/wording/advice.ts';
import { describeReason as mythosReason } from '../src/games/mythos/wording/advice-reasons.ts';
import { describeChoice as shippudenChoice } from '../src/games/shippuden/wording/advice.ts';
import { describeReason as shippudenReason } from '../src/games/shippuden/wording/advice-reasons.ts';
import { cpuSeconds, formatsAsked, selfPlayed } from './review-games.ts';

interface Words {
  choice(view: GameTypes['view'], decision: Decision<GameTypes>, choice: unknown): string;
  reason(view: GameTypes['view'], reason: Reason): string;
}

const WORDS: Record<string, Words> = {
  mythos: { choice: mythosChoice, reason: mythosReason },
  shippuden: { choice: shippudenChoice, reason: shippudenReason },
};
/** These say only how the chances compare. */
const FALLBACKS = ['allAlike', 'slightlyBest', 'best', 'close', 'worse', 'unproved'];
/** Of a player's decisions. A Shippuden game has several times as many. */
const EVERY: Record<string, number> = { mythos: 1, shippuden: 4 };

function timesOf(seconds: number[]): string {
  return `mean ${Math.round(1000 * meanOf(seconds))} ms, most ${Math.round(1000 * Math.max(...seconds))} ms`;
}

function report(title: string, firsts: Reason[]): void {
  const percent = (holds: (reason: Reason) => boolean): string =>
    `${((100 * firsts.filter(holds).length) / firsts.length).toFixed(1)}%`;
  const counts = new Map<string, number>();
  for (const { code } of firsts) counts.set(code, (counts.get(code) ?? 0) + 1);
  const fallbacks = percent(({ code }) => FALLBACKS.includes(code));
  console.log(`${title}: ${firsts.length}, only a fallback ${fallbacks}, hedged ${percent(({ usually }) => usually)}`);
  const ranked = [...counts].sort((one, other) => other[1] - one[1]);
  console.log(`  ${ranked.map(([kind]) => `${kind} ${percent(({ code }) => code === kind)}`).join(', ')}`);
}

const [only, count, seed = 'reasons', show] = process.argv.slice(2);
for (const [name, format] of formatsAsked(only, count)) {
  const { game, seats } = format;
  const words = present(WORDS[game.id], 'words');
  const [best, lesser]: [Reason[], Reason[]] = [[], []];
  const [unhurried, hurried]: [number[], number[]] = [[], []];
  for (let number = 0; number < Number(count ?? 4); number++) {
    const seat = number % seats;
    const { moments } = storyOf(game, await selfPlayed(format, 'jonin', `${name} ${seed} ${number}`), seat);
    const asked = moments.flatMap(({ view, decided, period }) => (decided ? [{ view, period, ...decided }] : []));
    for (const [at, { view, period, decision }] of asked.entries()) {
      if (at % (EVERY[game.id] ?? 1) > 0) continue;
      const request = { seat, view, decision, seed: `${seed} ${at}` };
      const started = cpuSeconds();
      const { moves } = await advise(game, request);
      const between = cpuSeconds();
      await advise(game, request, () => true);
      unhurried.push(between - started);
      hurried.push(cpuSeconds() - between);
      best.push(...moves.slice(0, 1).flatMap(({ why }) => why.slice(0, 1)));
      lesser.push(...moves.flatMap(({ givesUp }) => givesUp.slice(0, 1)));
      const told = ({ choice, chance, why, givesUp }: AdvisedMove): string => {
        const reasons = [...why, ...givesUp].map((reason) => words.reason(view, reason)).join(' ');
        return `  ${Math.round(100 * chance)}% ${words.choice(view, decision, choice)}: ${reasons}`;
      };
      if (show) console.log([`Game ${number}, round or turn ${period}`, ...moves.map(told)].join('\n'));
    }
  }
  console.log(
    `\n${name}: CPU for one piece of advice: ${timesOf(unhurried)}. With no time allowed: ${timesOf(hurried)}`,
  );
  report('Best moves', best);
  report('Other moves', lesser);
}
