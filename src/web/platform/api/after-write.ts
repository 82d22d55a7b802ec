// What each write does to the answers that the page already holds.
import type { WhoAmI } from '../../../protocol/accounts.ts';
import type { AnswerOf, Sent } from '../../../protocol/contract.ts';
import type { ReadName, WriteName } from '../../../protocol/routes.ts';
import { queries } from './api.ts';
import { readKey } from './reads.ts';

interface Effects<N extends WriteName> {
  /** Asked for again afterwards. After a failure too, since the server may have done the work all the same. */
  outdates?: ReadName[];
  /** Stores an answer that is also that of a read. */
  store?(answer: AnswerOf<N>, params: Sent<N, 'params'>): Promise<void>;
  /** Outdated only when there is no answer to store. */
  outdatesOnFailure?: ReadName[];
}

export async function storeAccount({ account }: WhoAmI): Promise<void> {
  const queryKey = readKey('account');
  const before = queries.getQueryData(queryKey)?.account;
  await queries.cancelQueries({ queryKey });
  queries.setQueryData(queryKey, { account });
  if (before?.id === account?.id) return;
  // What was fetched for one person must not be shown to the next.
  const others = { predicate: (query: { queryKey: readonly unknown[] }) => query.queryKey[0] !== queryKey[0] };
  if (before) queries.removeQueries(others);
  else void queries.invalidateQueries(others);
}

const CLUB_READS: ReadName[] = ['ownClubs', 'listedClubs', 'club', 'clubEvents', 'clubRoster'];
const SEASON_READS: ReadName[] = ['clubSeasons', 'season', 'seasonTable', 'seasonScores', 'eventSeasons'];
const SEEDING_READS: ReadName[] = ['event', 'eventInvitations', 'eventSeasons'];

const changesAccount = { store: storeAccount };

export const AFTER_WRITE: { [N in WriteName]: Effects<N> } = {
  becomeGuest: changesAccount,
  signIn: changesAccount,
  signOut: changesAccount,
  rename: { ...changesAccount, outdates: ['leaderboard'] },
  addPassword: changesAccount,
  changePassword: changesAccount,
  renewRecoveryCode: changesAccount,
  recoverAccount: changesAccount,
  deleteAccount: changesAccount,
  syncDecks: {},
  openTable: { outdates: ['lobby', 'ownTables'] },
  startSearch: {},
  renewSearch: {},
  cancelSearch: {},
  changeTie: { outdates: ['people', 'peopleAtTable', 'friendLink', 'lobby', 'ownTables'] },
  noteFriend: { outdates: ['people'] },
  changePrivacy: { outdates: ['people'] },
  challenge: { outdates: ['people', 'ownTables'] },
  answerChallenge: { outdates: ['people', 'ownTables'] },
  createClub: { outdates: ['ownClubs', 'listedClubs'] },
  commandClub: { outdates: [...CLUB_READS, 'clubOfficials', 'clubRegular', 'clubNights', 'ownEvents'] },
  deleteClub: { outdates: ['ownClubs', 'listedClubs', 'ownEvents'] },
  createSeason: { outdates: ['clubSeasons', 'clubEvents', 'ownEvents'] },
  commandSeason: { outdates: [...SEASON_READS, 'clubEvents', 'ownEvents'] },
  deleteSeason: { outdates: ['clubSeasons', 'eventSeasons'] },
  inviteToEvent: { outdates: SEEDING_READS },
  stopSeeding: { outdates: SEEDING_READS },
  duplicateEvent: { outdates: ['ownEvents', 'clubEvents', 'listedEvents'] },
  createEvent: { outdates: ['ownEvents', 'clubEvents', 'listedEvents'] },
  commandEvent: {
    outdates: ['season', 'ownEvents', 'listedEvents'],
    outdatesOnFailure: ['event'],
    async store({ repeated: _, ...view }, params) {
      const queryKey = readKey('event', params);
      // An answer that was already on its way is older.
      await queries.cancelQueries({ queryKey });
      queries.setQueryData(queryKey, view);
    },
  },
};
