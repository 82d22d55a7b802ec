import { counted } from '../../core/phrase.ts';
import { boxOf } from './cards/box.ts';
import { isTooMuch } from './packs/check.ts';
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

/** Why these cards cannot be played at this table. */
export function boxObstacles(setup: Setup, withBots: boolean): string[] {
  const obstacles = shortages(setup).map((shortage) => shortageText(shortage, setup));
  const freeText = boxOf(setup).cards.filter(({ manual, copies }) => manual && copies > 0);
  if (withBots && freeText.length > 0) {
    const names = freeText.slice(0, 3).map(({ design }) => design.name);
    if (freeText.length > names.length) names.push(counted(freeText.length - names.length, 'other card'));
    obstacles.push(
      `Bots cannot read the free text on ${listOf(names, 'and')}. Seat only people, or switch that pack off.`,
    );
  }
  if (isTooMuch(setup.packs)) obstacles.push(`${problemText({ code: 'tooMuch' })} Switch one off.`);
  return obstacles;
}
