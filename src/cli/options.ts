import { Argument, InvalidArgumentError, Option } from 'commander';
import { SET_SIZES } from '../games/mythos/cards/catalogue.ts';
import { GAME_IDS } from '../games/registry.ts';

export const SETS = Object.keys(SET_SIZES).map(Number);

export function gameArgument(): Argument {
  return new Argument('<game>', 'the game').choices(GAME_IDS);
}

export function jsonOption(): Option {
  return new Option('--json', 'print only JSON');
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function oneOf<T extends string | number>(known: readonly T[]): (text: string) => T {
  return (text) => {
    const found = known.find((value) => String(value) === text.trim());
    if (found === undefined) throw new InvalidArgumentError(`This release has: ${known.join(', ')}.`);
    return found;
  };
}

export function listOf<T>(parse: (text: string) => T): (text: string) => T[] {
  return (text) => text.split(',').map(parse);
}
