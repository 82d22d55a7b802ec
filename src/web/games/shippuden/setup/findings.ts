// What the set-up screen says of the box that the packs make.

import { boxOf, cardOf } from '../../../../games/shippuden/cards/box.ts';
import { builtInOf } from '../../../../games/shippuden/packs/provenance.ts';
import type { Setup } from '../../../../games/shippuden/public/types.ts';
import { t } from '../../../../words/messages.ts';

/** S1.3. */
export const [PRODUCT_PAGE, RULEBOOK] = [109, 111];
/** S15.6. */
const TWO_MAIN_DECKS = 220;

export function standInsText(setup: Setup): string {
  const { mainDeck } = boxOf(setup);
  const designs = mainDeck.map((id) => builtInOf(cardOf(setup, id))?.provenance);
  const standIns = designs.filter((provenance) => provenance === 'stand-in').length;
  if (standIns === 0) return t('This main deck has none of our stand-ins. Each card says where it comes from.');
  return t(
    standIns * 2 > mainDeck.length
      ? 'Most of the cards are our own stand-ins ({standIns} of the main deck’s {size}), because we could find few of the printed ones. Each card says what is known of it.'
      : 'Some of the cards are our own stand-ins ({standIns} of the main deck’s {size}), because we could find few of the printed ones. Each card says what is known of it.',
    { standIns, size: mainDeck.length },
  );
}

export function mainDeckText(size: number): string {
  if (size === RULEBOOK)
    return t('As the rulebook lists. The publisher’s page says {productPage}.', { productPage: PRODUCT_PAGE });
  if (size === PRODUCT_PAGE)
    return t('As the publisher’s page lists. The rulebook says {rulebook}.', { rulebook: RULEBOOK });
  return t(
    '{gap} {isAbove, select, true {more} other {fewer}} than the rulebook’s {rulebook}, and {pageGap} {isAbovePage, select, true {more} other {fewer}} than the {productPage} on the publisher’s page.',
    {
      gap: Math.abs(size - RULEBOOK),
      isAbove: size > RULEBOOK,
      rulebook: RULEBOOK,
      pageGap: Math.abs(size - PRODUCT_PAGE),
      isAbovePage: size > PRODUCT_PAGE,
      productPage: PRODUCT_PAGE,
    },
  );
}

export function mixAdvice(size: number): string | undefined {
  if (size < TWO_MAIN_DECKS) return undefined;
  return t(
    'Two whole main decks thin out each other’s combos. Take part of each, and of the Naruto cards prefer those with Chakra abilities.',
  );
}
