import type { DraftVariant, MythosVariant } from '../../../../games/mythos/table-variant.ts';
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
  hint: 'Sealed is under Mythos.',
  describeVariant: ({ layout, cards }) => [
    cards.format === 'constructed' && `Constructed${cards.region ? `, legal today in ${cards.region}` : ''}`,
    cards.format === 'sealed' && `Sealed, ${cards.boosters} boosters of Set ${cards.set}`,
    cards.format === 'draft' && 'Drafted decks',
    layout === 'slots' ? 'Tournament layout' : 'Shuffled Missions',
  ],
  describeTiming: termsCaption,
  hasTakeBacks: true,
  needsDeck: true,
  botsStandIn: false,
  waitingParts: ({ cards }) => (cards.format === 'constructed' ? CONSTRUCTED : LIMITED),
};

export const draftTable: OnlineTable<DraftVariant> = {
  game: 'mythos-draft',
  title: 'Booster Draft',
  path: '/online/draft',
  describeVariant: ({ set }) => [`Set ${set}`],
  describeTiming: ({ clock }) => (clock ? `${clock.seconds} seconds a pick` : ''),
  hasTakeBacks: false,
  needsDeck: false,
  botsStandIn: true,
  SideRoom: lazyPart(async () => (await import('./draft-room.tsx')).DraftRoom),
};
