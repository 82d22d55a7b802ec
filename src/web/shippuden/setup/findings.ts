// What the set-up screen says of the box that the packs make.

import { counted } from '../../../core/phrase.ts';
import { boxOf, cardOf } from '../../../games/shippuden/cards/box.ts';
import { isTooMuch } from '../../../games/shippuden/packs/check.ts';
import { builtInOf } from '../../../games/shippuden/packs/provenance.ts';
import { type Setup, type Shortage, shortages } from '../../../games/shippuden/rules/setup-options.ts';
import { listOf } from '../../../games/shippuden/wording/nouns.ts';
import { problemText } from '../../../games/shippuden/wording/pack-problems.ts';

/** S1.3. */
const [PRODUCT_PAGE, RULEBOOK] = [109, 111];
/** S15.6. */
const TWO_MAIN_DECKS = 220;

export function standInsText(setup: Setup): string {
  const { mainDeck } = boxOf(setup);
  const designs = mainDeck.map((id) => builtInOf(cardOf(setup, id))?.provenance);
  const standIns = designs.filter((provenance) => provenance === 'stand-in').length;
  if (standIns === 0) return 'This main deck has none of our stand-ins. Each card says where it comes from.';
  const share = standIns * 2 > mainDeck.length ? 'Most' : 'Some';
  return `${share} of the cards are our own stand-ins (${standIns} of the main deck’s ${mainDeck.length}), because we could find few of the printed ones. Each card says what is known of it.`;
}

export function mainDeckText(size: number): string {
  if (size === RULEBOOK) return `As the rulebook lists. The publisher’s page says ${PRODUCT_PAGE}.`;
  if (size === PRODUCT_PAGE) return `As the publisher’s page lists. The rulebook says ${RULEBOOK}.`;
  const against = (printed: number): string => `${Math.abs(size - printed)} ${size > printed ? 'more' : 'fewer'} than`;
  return `${against(RULEBOOK)} the rulebook’s ${RULEBOOK}, and ${against(PRODUCT_PAGE)} the ${PRODUCT_PAGE} on the publisher’s page.`;
}

export function mixAdvice(size: number): string | undefined {
  if (size < TWO_MAIN_DECKS) return undefined;
  return 'Two whole main decks thin out each other’s combos. Take part of each, and of the Naruto cards prefer those with Chakra abilities.';
}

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
