// What a whole box holds (S1.3 to S1.8, S11.1), and what the owner's pack adds to that.

import type { Card } from '../../../../games/shippuden/cards/box.ts';
import type { Pack } from '../../../../games/shippuden/cards/card.ts';
import { builtInOf } from '../../../../games/shippuden/packs/provenance.ts';
import { alphabetically, listed } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';
import { PRODUCT_PAGE, RULEBOOK } from '../setup/findings.ts';
import { archenemiesOf, LEVELS, printedAt, realCards } from './paper-box.ts';

export interface Item {
  key: string;
  name: string;
  note?: string;
  /** The counts that make it whole, likeliest first. */
  whole: [number, ...number[]];
}

export interface Part {
  title: string;
  note?: string;
  /** A box is whole without it. */
  extra?: boolean;
  items: Item[];
}

function smallCards(): Item[] {
  return [
    {
      key: 'main',
      name: t('Main deck'),
      note: t('The rulebook says {rulebook}, and the publisher’s page {productPage}.', {
        rulebook: RULEBOOK,
        productPage: PRODUCT_PAGE,
      }),
      whole: [RULEBOOK, PRODUCT_PAGE],
    },
    {
      key: 'starters',
      name: t('Punch and Vulnerability'),
      note: t('Sister games split these 36 and 16. Five players need 35 and 15.'),
      whole: [52],
    },
    { key: 'kicks', name: t('Kick'), whole: [16] },
    { key: 'hand-signs', name: t('Hand Sign'), note: t('One for each zodiac animal.'), whole: [12] },
    { key: 'weaknesses', name: t('Weakness'), whole: [20] },
  ];
}

function itemOf({ id, design }: Card, copies = 1): Item {
  return { key: `card:${id}`, name: design.name, whole: [copies] };
}

function levelItem(cards: Card[], level: number): Item {
  const names = archenemiesOf(cards, level).map(({ design }) => design.name);
  const unknown = names.length < printedAt(level);
  const known = unknown ? t('Among them: {names}.', { names: listed(names) }) : `${listed(names)}.`;
  const note = names.length > 0 ? known : t('We do not know their names.');
  return { key: `level-${level}`, name: t('Level {level}', { level }), note, whole: [printedAt(level)] };
}

export function checklistOf(pack: Pack | undefined): Part[] {
  const cards = realCards(pack).filter(({ copies }) => copies > 0);
  const printed = realCards(undefined).filter(({ kind }) => kind === 'character');
  const characters = (promo: boolean): Item[] =>
    printed.filter(({ design }) => Boolean(design.promo) === promo).map((card) => itemOf(card));
  const main = cards
    .filter(({ kind }) => kind === 'main')
    .sort((one, other) => alphabetically(one.design.name, other.design.name));
  const parts: Part[] = [
    { title: t('Small cards'), items: smallCards() },
    { title: t('Archenemies'), items: LEVELS.map((level) => levelItem(cards, level)) },
    { title: t('Oversized Characters'), items: characters(false) },
    {
      title: t('Your pack’s main deck'),
      note: pack && t('As the pack “{pack}” lists it.', { pack: pack.name }),
      items: main.filter((card) => !builtInOf(card)).map((card) => itemOf(card, card.copies)),
    },
    {
      title: t('Known main-deck cards'),
      note: t('We found no published list, only these names, and not how many copies each has.'),
      extra: true,
      items: main.filter(builtInOf).map((card) => ({ ...itemOf(card), key: `known:${card.id}` })),
    },
    { title: t('Promo Characters'), note: t('A box is whole without these.'), extra: true, items: characters(true) },
  ];
  return parts.filter(({ items }) => items.length > 0);
}

/** Undefined while it is uncounted or whole. */
export function discrepancy({ whole }: Item, found: number | undefined): string | undefined {
  if (found === undefined || whole.includes(found)) return undefined;
  const gaps = whole.map((count) => count - found).sort((one, other) => Math.abs(one) - Math.abs(other));
  const short = gaps.filter((gap) => gap > 0);
  const either = (counts: number[]): string =>
    listed(
      counts.map((count) => String(Math.abs(count))),
      'or',
    );
  return short.length > 0
    ? t('{counts} missing', { counts: either(short) })
    : t('{counts} too many', { counts: either(gaps) });
}
