import { counted } from '../../core/phrase.ts';
import { type BoxHolder, boxOf, type Card, stepsOf } from './cards/box.ts';
import { isTooMuch } from './packs/check.ts';
import { GAME_LIMITS } from './packs/faults.ts';
import { type Setup, type Shortage, shortages } from './rules/setup-options.ts';
import { listOf } from './wording/nouns.ts';
import { problemText } from './wording/pack-problems.ts';

function shortageText(shortage: Shortage, { players, options }: Setup): string {
  const { has, needs } = shortage;
  if (shortage.of === 'archenemies') {
    return `A stack of ${options.archenemies} Archenemies needs ${needs} of Level ${shortage.level}, and this box has ${has}.`;
  }
  return shortage.of === 'mainDeck'
    ? `The Line-Up needs ${needs} cards, and the main deck has ${has}.`
    : `${players} players need ${needs} Characters with Chakra Points, and this box has ${has}.`;
}

function someNames(cards: Card[]): string {
  const names = cards.slice(0, 3).map(({ design }) => design.name);
  if (cards.length > names.length) names.push(counted(cards.length - names.length, 'other card'));
  return listOf(names, 'and');
}

/** Why no new game can be started with this box, at any table. */
export function sizeObstacles(holder: BoxHolder): string[] {
  const { cards, mainDeck } = boxOf(holder);
  const long = cards.filter(({ design, copies }) => copies > 0 && stepsOf(design).length > GAME_LIMITS.stepsOnCard);
  return [
    long.length > 0 &&
      `A card may have at most ${GAME_LIMITS.stepsOnCard} steps, counting those inside others. Shorten ${someNames(long)}.`,
    mainDeck.length > GAME_LIMITS.mainDeck &&
      `The main deck may have at most ${GAME_LIMITS.mainDeck} cards, and these packs make it ${mainDeck.length}.`,
  ].filter((obstacle) => obstacle !== false);
}

/** Why these cards cannot be played at this table. */
export function boxObstacles(setup: Setup, withBots: boolean): string[] {
  const obstacles = shortages(setup).map((shortage) => shortageText(shortage, setup));
  const freeText = boxOf(setup).cards.filter(({ manual, copies }) => manual && copies > 0);
  if (withBots && freeText.length > 0) {
    obstacles.push(
      `Bots cannot read the free text on ${someNames(freeText)}. Seat only people, or switch that pack off.`,
    );
  }
  if (isTooMuch(setup.packs)) obstacles.push(`${problemText({ code: 'tooMuch' })} Switch one off.`);
  return [...obstacles, ...sizeObstacles(setup)];
}
