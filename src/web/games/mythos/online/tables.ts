import { regionName } from '../../../../games/mythos/decks/regions.ts';
import type { DraftVariant, MythosVariant } from '../../../../games/mythos/table-variant.ts';
import { t } from '../../../../words/messages.ts';
import { lazyPart } from '../../../platform/site/on-demand.ts';
import type { OnlineTable, WaitingParts } from '../../../play/client/online-table.ts';
import { termsCaption } from '../../../play/setup/terms-caption.ts';

const CONSTRUCTED: WaitingParts = {
  Panel: lazyPart(async () => (await import('./deck-panel.tsx')).TableDeckPanel),
  BotDeck: lazyPart(async () => (await import('./bot-deck.tsx')).BotDeck),
};

const LIMITED: WaitingParts = {
  PoolBuilder: lazyPart(async () => (await import('./pool-panel.tsx')).TablePoolPanel),
};

export const mythosTable: OnlineTable<MythosVariant> = {
  game: 'mythos',
  title: 'Mythos',
  path: '/online/mythos',
  get hint() {
    return t('Sealed is under Mythos.');
  },
  describeVariant: ({ layout, cards }) => [
    cards.format === 'constructed' &&
      (cards.region
        ? t('Constructed, legal today in {region}', { region: regionName(cards.region) })
        : t('Constructed')),
    cards.format === 'sealed' &&
      t('Sealed, {boosters, plural, one {# booster} other {# boosters}} of Set {set}', {
        boosters: cards.boosters,
        set: cards.set,
      }),
    cards.format === 'draft' && t('Drafted decks'),
    layout === 'slots' ? t('Tournament layout') : t('Shuffled Missions'),
  ],
  describeTiming: termsCaption,
  hasTakeBacks: true,
  needsDeck: true,
  botsStandIn: false,
  waitingParts: ({ cards }) => (cards.format === 'constructed' ? CONSTRUCTED : LIMITED),
};

export const draftTable: OnlineTable<DraftVariant> = {
  game: 'mythos-draft',
  get title() {
    return t('Booster Draft');
  },
  path: '/online/draft',
  describeVariant: ({ set }) => [t('Set {set}', { set })],
  describeTiming: ({ clock }) =>
    clock ? t('{seconds, plural, one {# second} other {# seconds}} a pick', { seconds: clock.seconds }) : '',
  hasTakeBacks: false,
  needsDeck: false,
  botsStandIn: true,
  SideRoom: lazyPart(async () => (await import('./draft-room.tsx')).DraftRoom),
};
