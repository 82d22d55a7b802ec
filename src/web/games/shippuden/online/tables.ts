import type { ShippudenVariant } from '../../../../games/shippuden/table-variant.ts';
import { messages, t } from '../../../../words/messages.ts';
import { lazyPart } from '../../../platform/site/on-demand.ts';
import type { DeckProps, OnlineTable } from '../../../play/client/online-table.ts';
import { termsCaption } from '../../../play/setup/terms-caption.ts';

const DEALS = messages({
  random: 'Random Characters',
  dealTwo: 'One of two Characters',
  choose: 'Free choice of Character',
});

const Panel = lazyPart<DeckProps>(async () => (await import('./box-panel.tsx')).BoxPanel);

export const shippudenTable: OnlineTable<ShippudenVariant> = {
  game: 'shippuden',
  title: 'Shippuden',
  path: '/online/shippuden',
  describeVariant: ({ options, packs }) => [
    t(DEALS[options.deal]),
    t('{count, plural, one {# Archenemy} other {# Archenemies}}', { count: options.archenemies }),
    options.promos && t('Promo Characters'),
    options.openHands && t('Open hands'),
    options.anyPoint && t('Borrow into any point'),
    options.weaknessesReturn && t('Weaknesses return'),
    !options.ownAbility && t('Guests take their partner’s ability'),
    packs.length > 0 &&
      t('{count, plural, one {# card pack} other {# card packs}}: {names}', {
        count: packs.length,
        names: packs.map(({ name }) => name).join(', '),
      }),
  ],
  describeTiming: termsCaption,
  hasTakeBacks: true,
  needsDeck: false,
  botsStandIn: true,
  waitingParts: () => ({ Panel }),
};
