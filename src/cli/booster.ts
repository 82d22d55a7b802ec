import type { Command } from 'commander';
import { fastRandom } from '../core/random.ts';
import { cardById } from '../games/mythos/cards/catalogue.ts';
import { titleOf } from '../games/mythos/decks/notation.ts';
import {
  BOOSTER_SETS,
  type BoosterSet,
  ODDS_NOTES,
  openBoosters,
  type Pull,
  RARITY_NAMES,
} from '../games/mythos/limited/booster.ts';
import { inEnglish } from '../words/messages.ts';
import { jsonOption, oneOf, wholeNumber } from './options.ts';
import { examples, print } from './output.ts';

const MOST_BOOSTERS = 200_000;

interface Options {
  set: BoosterSet;
  count: number;
  seed: string;
  json?: boolean;
}

function describe(booster: Pull[], index: number): string {
  const lines = booster.map(({ id, rarity }, slot) => {
    const holographic = slot === booster.length - 1 ? ' (holographic)' : '';
    return `  ${id}  ${inEnglish(RARITY_NAMES[rarity]).padEnd(14)}  ${titleOf(cardById(id))}${holographic}`;
  });
  return [`${index > 0 ? '\n' : ''}Booster ${index + 1}`, ...lines].join('\n');
}

export function defineBooster(command: Command): void {
  command
    .option('--set <number>', 'the set', oneOf(BOOSTER_SETS), 1)
    .option('--count <number>', 'how many boosters', wholeNumber(1, MOST_BOOSTERS), 1)
    .option('--seed <text>', 'the same seed opens the same boosters', '1')
    .addOption(jsonOption())
    .addHelpText('after', BOOSTER_SETS.map((set) => `\nSet ${set}: ${inEnglish(ODDS_NOTES[set])}`).join(''))
    .addHelpText('after', examples('booster --set 2 --count 6 --seed friday'))
    .action(({ set, count, seed, json }: Options) => {
      const boosters = openBoosters(set, count, fastRandom(seed));
      print(json, boosters, json ? [] : boosters.map(describe));
    });
}
