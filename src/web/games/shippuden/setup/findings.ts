// What the set-up screen says of the box that the packs make.

import { boxOf, cardOf } from '../../../../games/shippuden/cards/box.ts';
import { builtInOf } from '../../../../games/shippuden/packs/provenance.ts';
import type { Setup } from '../../../../games/shippuden/public/types.ts';

/** S1.3. */
export const [PRODUCT_PAGE, RULEBOOK] = [109, 111];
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
