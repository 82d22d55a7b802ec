import { counted } from '../../../../core/phrase.ts';
import type { ShippudenVariant } from '../../../../games/shippuden/table-variant.ts';
import { lazyPart } from '../../../platform/site/on-demand.ts';
import type { DeckProps, OnlineTable } from '../../../play/client/online-table.ts';
import { termsCaption } from '../../../play/setup/terms-caption.ts';

const DEALS = { random: 'Random Characters', dealTwo: 'One of two Characters', choose: 'Free choice of Character' };

const Panel = lazyPart<DeckProps>(async () => (await import('./box-panel.tsx')).BoxPanel);

export const shippudenTable: OnlineTable<ShippudenVariant> = {
  game: 'shippuden',
  title: 'Shippuden',
  path: '/online/shippuden',
  describeVariant: ({ options, packs }) => [
    DEALS[options.deal],
    `${options.archenemies} Archenemies`,
    options.promos && 'Promo Characters',
    options.openHands && 'Open hands',
    options.anyPoint && 'Borrow into any point',
    options.weaknessesReturn && 'Weaknesses return',
    !options.ownAbility && 'Guests take their partner’s ability',
    packs.length > 0 && `${counted(packs.length, 'card pack')}: ${packs.map(({ name }) => name).join(', ')}`,
  ],
  describeTiming: termsCaption,
  hasTakeBacks: true,
  needsDeck: false,
  botsStandIn: true,
  waitingParts: () => ({ Panel }),
};
