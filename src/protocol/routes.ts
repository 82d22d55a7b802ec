// Where each route of contract.ts is. Kept apart from the schemas, so that a page can call a route without loading them.

export const API_PREFIX = '/api';

/** The server carries out a command once, however often it is sent with the same id in this header. */
export const COMMAND_ID_HEADER = 'idempotency-key';

export interface Address {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** After `API_PREFIX`. A parameter that it does not name goes in the query string. */
  path: string;
  /** A command that would count twice, and so is sent with an id. */
  once?: true;
}

export const ROUTES = {
  shareAddress: { method: 'GET', path: '/address' },

  account: { method: 'GET', path: '/account' },
  becomeGuest: { method: 'POST', path: '/account/guest' },
  signIn: { method: 'POST', path: '/account/sign-in' },
  signOut: { method: 'POST', path: '/account/sign-out' },
  rename: { method: 'PUT', path: '/account/name' },
  addPassword: { method: 'POST', path: '/account/password' },
  changePassword: { method: 'PUT', path: '/account/password' },
  renewRecoveryCode: { method: 'POST', path: '/account/recovery-code' },
  recoverAccount: { method: 'POST', path: '/account/recover' },
  exportAccount: { method: 'GET', path: '/account/export' },
  deleteAccount: { method: 'DELETE', path: '/account' },

  legality: { method: 'GET', path: '/legality' },
  syncDecks: { method: 'POST', path: '/decks/sync' },

  history: { method: 'GET', path: '/history/:game' },
  deckResults: { method: 'GET', path: '/results/:game' },
  leaderboard: { method: 'GET', path: '/leaderboard/:game' },
  gameRecord: { method: 'GET', path: '/games/:id' },
  ownSeat: { method: 'GET', path: '/games/:id/seat' },

  lobby: { method: 'GET', path: '/tables' },
  ownTables: { method: 'GET', path: '/tables/mine' },
  openTable: { method: 'POST', path: '/tables', once: true },

  startSearch: { method: 'PUT', path: '/quick-match' },
  renewSearch: { method: 'POST', path: '/quick-match' },
  cancelSearch: { method: 'DELETE', path: '/quick-match' },

  ownClubs: { method: 'GET', path: '/clubs' },
  listedClubs: { method: 'GET', path: '/clubs/listed' },
  createClub: { method: 'POST', path: '/clubs', once: true },
  club: { method: 'GET', path: '/clubs/:code' },
  commandClub: { method: 'POST', path: '/clubs/:code', once: true },
  deleteClub: { method: 'DELETE', path: '/clubs/:code' },
  clubInvitation: { method: 'GET', path: '/clubs/:code/invitation' },
  clubEvents: { method: 'GET', path: '/clubs/:code/events' },
  clubOfficials: { method: 'GET', path: '/clubs/:code/officials' },
  clubRoster: { method: 'GET', path: '/clubs/:code/regulars' },
  clubRegular: { method: 'GET', path: '/clubs/:code/regulars/:id' },
  clubNights: { method: 'GET', path: '/clubs/:code/regulars/:id/nights' },
  clubMerge: { method: 'GET', path: '/clubs/:code/regulars/:id/merge/:other' },

  people: { method: 'GET', path: '/people' },
  peopleAtTable: { method: 'GET', path: '/people/at/:code' },
  friendLink: { method: 'GET', path: '/people/links/:link' },
  changeTie: { method: 'POST', path: '/people/ties' },
  noteFriend: { method: 'PUT', path: '/people/note' },
  changePrivacy: { method: 'PUT', path: '/people/privacy' },
  challenge: { method: 'POST', path: '/people/challenges', once: true },
  answerChallenge: { method: 'PUT', path: '/people/challenges' },

  clubSeasons: { method: 'GET', path: '/clubs/:code/seasons' },
  createSeason: { method: 'POST', path: '/clubs/:code/seasons', once: true },
  season: { method: 'GET', path: '/seasons/:code' },
  commandSeason: { method: 'POST', path: '/seasons/:code', once: true },
  deleteSeason: { method: 'DELETE', path: '/seasons/:code' },
  seasonTable: { method: 'GET', path: '/seasons/:code/table' },
  seasonScores: { method: 'GET', path: '/seasons/:code/regulars/:regular' },
  seasonResults: { method: 'GET', path: '/seasons/:code/results' },
  eventSeasons: { method: 'GET', path: '/events/:code/seasons' },
  eventInvitations: { method: 'GET', path: '/events/:code/invitations' },
  inviteToEvent: { method: 'POST', path: '/events/:code/invitations', once: true },
  stopSeeding: { method: 'DELETE', path: '/events/:code/invitations' },
  duplicateEvent: { method: 'POST', path: '/events/:code/copies', once: true },

  ownEvents: { method: 'GET', path: '/events' },
  listedEvents: { method: 'GET', path: '/listed-events' },
  calendarFile: { method: 'GET', path: '/events/:code/calendar.ics' },
  createEvent: { method: 'POST', path: '/events', once: true },
  event: { method: 'GET', path: '/events/:code' },
  commandEvent: { method: 'POST', path: '/events/:code', once: true },
  eventRound: { method: 'GET', path: '/events/:code/rounds/:number' },
  eventStandings: { method: 'GET', path: '/events/:code/standings' },
  eventPods: { method: 'GET', path: '/events/:code/pods' },
  eventResults: { method: 'GET', path: '/events/:code/results' },
  eventLink: { method: 'GET', path: '/events/:code/link' },
  eventDesk: { method: 'GET', path: '/events/:code/desk' },
  eventDecklist: { method: 'GET', path: '/events/:code/decklists/:entrant' },
  eventLog: { method: 'GET', path: '/events/:code/log' },
} as const satisfies Record<string, Address>;

export type RouteName = keyof typeof ROUTES;
export type ReadName = { [N in RouteName]: (typeof ROUTES)[N]['method'] extends 'GET' ? N : never }[RouteName];
export type WriteName = Exclude<RouteName, ReadName>;
