// Why a box of cards cannot be played with.
import { type Coded, sayCoded } from '../../words/coded.ts';
import { listed } from '../../words/lists.ts';
import { messages, t } from '../../words/messages.ts';
import { type BoxHolder, boxOf, type Card, stepsOf } from './cards/box.ts';
import { isTooMuch } from './packs/check.ts';
import { GAME_LIMITS, PACK_LIMITS } from './packs/faults.ts';
import { type Setup, type Shortage, shortages } from './rules/setup-options.ts';

const NAMES_GIVEN = 3;

const ABOUT_THE_BOX = messages({
  tooFewArchenemies: 'A stack of {stack} Archenemies needs {needs} of Level {level}, and this box has {has}.',
  mainDeckTooSmall: 'The Line-Up needs {needs} cards, and the main deck has {has}.',
  tooFewCharacters: '{players} players need {needs} Characters with Chakra Points, and this box has {has}.',
  mainDeckTooLarge: 'The main deck may have at most {most} cards, and these packs make it {has}.',
  packsTooLarge:
    'The packs of one game may hold at most {kilobytes} KB of cards in all, about 200 designs. Switch one off.',
});

const ABOUT_CARDS = messages({
  tooManySteps: 'A card may have at most {most} steps, counting those inside others. Shorten {cards}.',
  freeText: 'Bots cannot read the free text on {cards}. Seat only people, or switch that pack off.',
});

interface SomeCards {
  names: string[];
  others: number;
}

export type Obstacle =
  | Coded<typeof ABOUT_THE_BOX>
  | { code: 'tooManySteps'; params: SomeCards & { most: number } }
  | { code: 'freeText'; params: SomeCards };

function someOf(cards: Card[]): SomeCards {
  const names = cards.slice(0, NAMES_GIVEN).map(({ design }) => design.name);
  return { names, others: cards.length - names.length };
}

function shortOf(shortage: Shortage, { players, options }: Setup): Obstacle {
  const { has, needs } = shortage;
  if (shortage.of === 'archenemies') {
    return { code: 'tooFewArchenemies', params: { stack: options.archenemies, level: shortage.level, needs, has } };
  }
  return shortage.of === 'mainDeck'
    ? { code: 'mainDeckTooSmall', params: { needs, has } }
    : { code: 'tooFewCharacters', params: { players, needs, has } };
}

/** Why no new game can be started with this box, at any table. */
export function findSizeObstacles(holder: BoxHolder): Obstacle[] {
  const { cards, mainDeck } = boxOf(holder);
  const obstacles: Obstacle[] = [];
  const long = cards.filter(({ design, copies }) => copies > 0 && stepsOf(design).length > GAME_LIMITS.stepsOnCard);
  if (long.length > 0)
    obstacles.push({ code: 'tooManySteps', params: { most: GAME_LIMITS.stepsOnCard, ...someOf(long) } });
  if (mainDeck.length > GAME_LIMITS.mainDeck) {
    obstacles.push({ code: 'mainDeckTooLarge', params: { most: GAME_LIMITS.mainDeck, has: mainDeck.length } });
  }
  return obstacles;
}

/** Why these cards cannot be played at this table. */
export function findObstacles(setup: Setup, withBots: boolean): Obstacle[] {
  const obstacles = shortages(setup).map((shortage) => shortOf(shortage, setup));
  const freeText = boxOf(setup).cards.filter(({ manual, copies }) => manual && copies > 0);
  if (withBots && freeText.length > 0) obstacles.push({ code: 'freeText', params: someOf(freeText) });
  if (isTooMuch(setup.packs))
    obstacles.push({ code: 'packsTooLarge', params: { kilobytes: PACK_LIMITS.storedKilobytes } });
  return [...obstacles, ...findSizeObstacles(setup)];
}

/** Undefined for a code that this release does not know. */
export function sayObstacle(obstacle: Obstacle): string | undefined {
  if (obstacle.code !== 'tooManySteps' && obstacle.code !== 'freeText') return sayCoded(ABOUT_THE_BOX, obstacle);
  const { names, others, ...params } = obstacle.params;
  const rest = others > 0 ? [t('{others, plural, one {# other card} other {# other cards}}', { others })] : [];
  return sayCoded(ABOUT_CARDS, { code: obstacle.code, params: { ...params, cards: listed([...names, ...rest]) } });
}

export function sizeObstacles(holder: BoxHolder): string[] {
  return findSizeObstacles(holder).flatMap((obstacle) => sayObstacle(obstacle) ?? []);
}

export function boxObstacles(setup: Setup, withBots: boolean): string[] {
  return findObstacles(setup, withBots).flatMap((obstacle) => sayObstacle(obstacle) ?? []);
}
