import { msg } from '../../../words/messages.ts';
import { lazyPart } from '../../platform/site/on-demand.ts';
import type { GameClient } from '../../play/client/game-client.ts';
import { draftTable, mythosTable } from './online/tables.ts';
import { mythosRoutes } from './routes.ts';
import { eventRulebook, mythosRulebook } from './rulebooks/guides.ts';
import { sendUnsentDecks } from './shelf/unsent-decks.ts';
import picture1 from './showcase/1.webp';
import picture2 from './showcase/2.webp';
import picture3 from './showcase/3.webp';

export const mythosClient: GameClient = {
  id: 'mythos',
  title: 'Mythos',
  routes: mythosRoutes,
  frontPage: {
    kind: msg('Trading card game · 2 players'),
    pitch: msg(
      'A duel: send ninja to four Missions, openly or in secret, and the stronger side scores. Decks included.',
    ),
    pictures: [picture1, picture2, picture3],
    links: [
      ['/online', msg('Online')],
      ['/mythos/sealed', msg('Sealed')],
      ['/mythos/draft', msg('Draft')],
      ['/mythos/matchups', msg('Match-ups')],
    ],
  },
  quickPlay: async () => (await import('./setup/quick-play.ts')).quickPlay(),
  loadScreens: async () => (await import('./table/screens.tsx')).mythosScreens,
  loadSandbox: () => import('./sandbox/editor.tsx'),
  lesson: {
    topics: [
      msg('Why the first Mission scores four times'),
      msg('Hidden cards as income'),
      msg('Upgrades'),
      msg('Passing for the Edge'),
    ],
    load: async () => (await import('../../../games/mythos/lessons/first-game.ts')).firstGame,
  },
  cards: {
    path: '/cards',
    findId: async (typed) => (await import('./card/typed-id.ts')).findCardId(typed),
    cited: {
      pattern: /\b[1-9]-(?:\d{3}|M\d\d)\b/,
      Face: lazyPart<{ card: string }>(async () => (await import('./card/card-face.tsx')).CardFace),
    },
  },
  rulebooks: [mythosRulebook, eventRulebook],
  online: { tables: [mythosTable, draftTable], playedAs: { noun: msg('Deck'), heading: msg('By deck and match-up') } },
  events: {
    FormatFields: lazyPart(async () => (await import('./events/settings-fields.tsx')).FormatFields),
    LegalityFields: lazyPart(async () => (await import('./events/settings-fields.tsx')).LegalityFields),
    DecklistEditor: lazyPart(async () => (await import('./events/decklist-editor.tsx')).DecklistEditor),
    DeckLines: lazyPart(async () => (await import('./events/deck-lines.tsx')).DeckLines),
  },
  resumeWork: sendUnsentDecks,
  loadAccountData: async () => {
    const { followAccount, forgetDecksOf } = await import('./shelf/saved-decks.ts');
    return { adopt: followAccount, forget: forgetDecksOf };
  },
  loadRuns: async () => {
    const { runOfGame, keepOutcomes } = await import('./limited/solo/stored-runs.ts');
    return { pathOf: runOfGame, keepOutcomes };
  },
};
