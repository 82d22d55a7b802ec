import { counted } from '../../../../core/phrase.ts';
import type { DraftVariant, MythosVariant } from '../../../../games/mythos/table-variant.ts';
import type { ShippudenVariant } from '../../../../games/shippuden/table-variant.ts';
import { CODE_LENGTH, type TableGame, type TableSettings } from '../../../../protocol/online.ts';
import { termsCaption } from '../../../play/setup/terms-fields.tsx';

export const GAME_TITLES: Record<TableGame, string> = {
  mythos: 'Mythos',
  shippuden: 'Shippuden',
  'mythos-draft': 'Booster Draft',
};

/** In two halves, to be read aloud. */
export function spokenCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}

type Fact = string | false | undefined;

function mythosFacts({ layout, cards }: MythosVariant): Fact[] {
  return [
    cards.format === 'constructed' && `Constructed${cards.region ? `, legal today in ${cards.region}` : ''}`,
    cards.format === 'sealed' && `Sealed, ${cards.boosters} boosters of Set ${cards.set}`,
    cards.format === 'draft' && 'Drafted decks',
    layout === 'slots' ? 'Tournament layout' : 'Shuffled Missions',
  ];
}

function shippudenFacts({ options, packs }: ShippudenVariant): Fact[] {
  const deals = { random: 'Random Characters', dealTwo: 'One of two Characters', choose: 'Free choice of Character' };
  return [
    deals[options.deal],
    `${options.archenemies} Archenemies`,
    options.promos && 'Promo Characters',
    options.openHands && 'Open hands',
    options.anyPoint && 'Borrow into any point',
    options.weaknessesReturn && 'Weaknesses return',
    !options.ownAbility && 'Guests take their partner’s ability',
    packs.length > 0 && `${counted(packs.length, 'card pack')}: ${packs.map(({ name }) => name).join(', ')}`,
  ];
}

const VARIANT_FACTS: Record<TableGame, (variant: unknown) => Fact[]> = {
  mythos: (variant) => mythosFacts(variant as MythosVariant),
  shippuden: (variant) => shippudenFacts(variant as ShippudenVariant),
  'mythos-draft': (variant) => [`Set ${(variant as DraftVariant).set}`],
};

export function timingWords({ game, terms }: Pick<TableSettings, 'game' | 'terms'>): string {
  if (game !== 'mythos-draft') return termsCaption(terms);
  return terms.clock ? `${terms.clock.seconds} seconds a pick` : '';
}

export function settingsWords(settings: TableSettings): string {
  const { game, variant, rated, listed, terms } = settings;
  return [
    ...VARIANT_FACTS[game](variant),
    timingWords(settings) || 'No clock',
    rated ? 'Rated' : 'Unrated',
    terms.takeBacks === 'byConsent' && game !== 'mythos-draft' && 'Take-backs by consent',
    listed ? 'Listed in the lobby' : 'Private',
  ]
    .filter(Boolean)
    .join(' · ');
}
