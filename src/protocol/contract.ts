// What each route of routes.ts takes and answers. The server checks requests with it, and the client takes only its types.
import { z } from 'zod';
import type { GameRecord } from '../core/record.ts';
import type { Legality } from '../games/mythos/decks/legality.ts';
import { type SyncAnswer, syncSchema } from '../games/mythos/decks/saved.ts';
import { GAME_IDS } from '../games/registry.ts';
import { invitingSchema, seasonCommandSchema, seasonSettingsSchema } from '../seasons/commands.ts';
import { recurrenceSchema } from '../seasons/recurrence.ts';
import type { NightScore } from '../seasons/table.ts';
import { nameSchema } from '../text/name.ts';
import { commandSchema } from '../tournaments/commands.ts';
import { eventSettingsSchema } from '../tournaments/settings.ts';
import type { Decklist } from '../tournaments/tournament.ts';
import {
  passwordSchema,
  recoveryCodeSchema,
  type ShareAddress,
  typedPasswordSchema,
  usernameSchema,
  type WhoAmI,
  type WithRecoveryCode,
} from './accounts.ts';
import {
  type ClubEvents,
  type ClubInvitation,
  type ClubSummary,
  type ClubView,
  clubCommandSchema,
  clubDetailsSchema,
  type ListedClubs,
  type MergePreview,
  type OfficialsView,
  type RegularView,
  type Roster,
  tokenSchema,
} from './clubs.ts';
import type { Done } from './commands.ts';
import type {
  DeskView,
  EventResults,
  EventTally,
  EventView,
  LinkView,
  LogPage,
  OwnEvents,
  PodView,
  RoundView,
  StandingsView,
} from './events.ts';
import { eventSearchSchema, type ListedEvents } from './finding.ts';
import type { HistoryPage, Leaderboard, OwnSeat, Results } from './history.ts';
import { codeSchema, type TableSummary, tableSettingsSchema } from './online.ts';
import {
  challengeAnswerSchema,
  type LinkOwner,
  noteSchema,
  type People,
  personKeySchema,
  privacySchema,
  type TablePerson,
  tieChangeSchema,
} from './people.ts';
import type { SearchStatus } from './quick-match.ts';
import type { ROUTES, RouteName } from './routes.ts';
import type {
  EventSeasons,
  InvitationsView,
  SeasonResults,
  SeasonSummary,
  SeasonTable,
  SeasonView,
} from './seasons.ts';

export interface RouteShape<PathParam extends string = never> {
  /** A visitor is refused with 401 before anything else is looked at. */
  signedIn?: true;
  params?: z.ZodType<Record<PathParam, unknown>>;
  body?: z.ZodType;
  answer: z.ZodType;
}

type ParamsIn<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamsIn<Tail>
    : Rest
  : never;

/** A route whose path has parameters must have a schema for them all. */
type ShapeFor<PathParam extends string> = RouteShape<PathParam> &
  ([PathParam] extends [never] ? unknown : { params: unknown });

/** Answers are our own server's, so the type checker holds both ends to them and nothing parses them. */
const answer = z.custom;

const count = z.coerce.number<number>().pipe(z.int32().min(0));
const ofGame = z.object({ game: z.enum(GAME_IDS) });
/** A mistyped id or code is answered as "not found", so any text passes here. */
const ofRecord = z.object({ id: z.string() });
const ofEvent = z.object({ code: z.string() });
const ofClub = z.object({ code: z.string() });
const ofSeason = z.object({ code: z.string() });
const ofRegular = ofClub.extend({ id: tokenSchema });
const catchingUp = ofEvent.extend({ since: z.string().max(100).optional() });
const naming = z.object({ name: nameSchema });

export const CONTRACT = {
  shareAddress: { answer: answer<ShareAddress>() },

  account: { answer: answer<WhoAmI>() },
  becomeGuest: { body: naming, answer: answer<WhoAmI>() },
  signIn: { body: z.object({ username: usernameSchema, password: typedPasswordSchema }), answer: answer<WhoAmI>() },
  signOut: { answer: answer<WhoAmI>() },
  rename: { signedIn: true, body: naming, answer: answer<WhoAmI>() },
  addPassword: {
    signedIn: true,
    body: z.object({ username: usernameSchema, password: passwordSchema }),
    answer: answer<WithRecoveryCode>(),
  },
  changePassword: {
    signedIn: true,
    body: z.object({ current: typedPasswordSchema, password: passwordSchema }),
    answer: answer<WithRecoveryCode>(),
  },
  renewRecoveryCode: {
    signedIn: true,
    body: z.object({ password: typedPasswordSchema }),
    answer: answer<WithRecoveryCode>(),
  },
  recoverAccount: {
    body: z.object({ username: usernameSchema, code: recoveryCodeSchema, password: passwordSchema }),
    answer: answer<WithRecoveryCode>(),
  },
  /** The file that docs/accounts.md describes. */
  exportAccount: { signedIn: true, answer: answer<object>() },
  /** A guest has no password to give. */
  deleteAccount: {
    signedIn: true,
    body: z.object({ password: typedPasswordSchema.optional() }),
    answer: answer<WhoAmI>(),
  },

  legality: { answer: answer<Legality>() },
  syncDecks: { signedIn: true, body: syncSchema, answer: answer<SyncAnswer>() },

  history: { signedIn: true, params: ofGame.extend({ from: count.default(0) }), answer: answer<HistoryPage>() },
  deckResults: { signedIn: true, params: ofGame, answer: answer<Results>() },
  leaderboard: { params: ofGame, answer: answer<Leaderboard>() },
  gameRecord: { params: ofRecord, answer: answer<GameRecord>() },
  ownSeat: { params: ofRecord, answer: answer<OwnSeat>() },

  lobby: { answer: answer<TableSummary[]>() },
  ownTables: { signedIn: true, answer: answer<TableSummary[]>() },
  /** Gives its maker the first seat. */
  openTable: { signedIn: true, body: tableSettingsSchema, answer: answer<Done>() },

  /** Also changes the deck of a search under way. The game's own rules check the deck. */
  startSearch: { signedIn: true, body: z.object({ deck: z.unknown() }), answer: answer<SearchStatus>() },
  /** A searching page sends this every `RENEW_MS`. */
  renewSearch: { signedIn: true, answer: answer<SearchStatus>() },
  cancelSearch: { signedIn: true, answer: answer<SearchStatus>() },

  ownClubs: { answer: answer<ClubSummary[]>() },
  listedClubs: {
    params: z.object({ sought: z.string().max(100).default(''), from: count.default(0) }),
    answer: answer<ListedClubs>(),
  },
  createClub: { signedIn: true, body: clubDetailsSchema, answer: answer<Done>() },
  club: { params: ofClub, answer: answer<ClubView>() },
  commandClub: { signedIn: true, params: ofClub, body: clubCommandSchema, answer: answer<Done>() },
  deleteClub: { signedIn: true, params: ofClub, answer: answer<Done>() },
  clubInvitation: { params: ofClub.extend({ key: tokenSchema.catch('-') }), answer: answer<ClubInvitation>() },
  /** An outsider gets only those that are listed. */
  clubEvents: {
    params: ofClub.extend({ which: z.enum(['open', 'ended']), from: count.default(0) }),
    answer: answer<ClubEvents>(),
  },
  /** For that regular, and the club's officials. */
  clubNights: {
    signedIn: true,
    params: ofRegular.extend({ from: count.default(0) }),
    answer: answer<ClubEvents>(),
  },
  // These four are for the club's officials.
  clubOfficials: { signedIn: true, params: ofClub, answer: answer<OfficialsView>() },
  clubRoster: { signedIn: true, params: ofClub.extend({ event: tokenSchema.optional() }), answer: answer<Roster>() },
  clubRegular: { signedIn: true, params: ofRegular, answer: answer<RegularView>() },
  clubMerge: { signedIn: true, params: ofRegular.extend({ other: tokenSchema }), answer: answer<MergePreview>() },

  people: { signedIn: true, answer: answer<People>() },
  peopleAtTable: { signedIn: true, params: z.object({ code: codeSchema }), answer: answer<TablePerson[]>() },
  friendLink: { signedIn: true, params: z.object({ link: personKeySchema.catch('-') }), answer: answer<LinkOwner>() },
  /** The same change again does nothing more. */
  changeTie: { signedIn: true, body: tieChangeSchema, answer: answer<Done>() },
  noteFriend: { signedIn: true, body: z.object({ handle: personKeySchema, note: noteSchema }), answer: answer<Done>() },
  changePrivacy: { signedIn: true, body: privacySchema, answer: answer<Done>() },
  /** Opens a private table, or leads to the one that the two already have. */
  challenge: {
    signedIn: true,
    body: z.object({ handle: personKeySchema, settings: tableSettingsSchema }),
    answer: answer<Done>(),
  },
  answerChallenge: {
    signedIn: true,
    body: z.object({ table: codeSchema, answer: challengeAnswerSchema }),
    answer: answer<Done>(),
  },

  /** An outsider gets only those that are public. */
  clubSeasons: { params: ofClub, answer: answer<SeasonSummary[]>() },
  createSeason: {
    signedIn: true,
    params: ofClub,
    body: z.object({ settings: seasonSettingsSchema, recurrence: recurrenceSchema }),
    answer: answer<Done>(),
  },
  season: { params: ofSeason, answer: answer<SeasonView>() },
  commandSeason: { signedIn: true, params: ofSeason, body: seasonCommandSchema, answer: answer<Done>() },
  deleteSeason: { signedIn: true, params: ofSeason, answer: answer<Done>() },
  seasonTable: { params: ofSeason, answer: answer<SeasonTable>() },
  seasonScores: { params: ofSeason.extend({ regular: tokenSchema }), answer: answer<NightScore[]>() },
  seasonResults: { params: ofSeason, answer: answer<SeasonResults>() },
  eventSeasons: { params: ofEvent, answer: answer<EventSeasons>() },
  /** Who is invited, and who would be next with this many places. For the club's officials. */
  eventInvitations: {
    signedIn: true,
    params: ofEvent.extend({ season: tokenSchema, places: count }),
    answer: answer<InvitationsView>(),
  },
  inviteToEvent: { signedIn: true, params: ofEvent, body: invitingSchema, answer: answer<Done>() },
  stopSeeding: { signedIn: true, params: ofEvent, answer: answer<Done>() },
  duplicateEvent: {
    signedIn: true,
    params: ofEvent,
    body: z.object({ settings: eventSettingsSchema, withPlayers: z.boolean() }),
    answer: answer<Done>(),
  },

  /** Those that one organises, judges or plays in. */
  ownEvents: {
    params: z.object({ which: z.enum(['open', 'ended']).default('open'), from: count.default(0) }),
    answer: answer<OwnEvents>(),
  },
  listedEvents: { params: eventSearchSchema, answer: answer<ListedEvents>() },
  /** An iCalendar file, for a link to lead to. */
  calendarFile: { params: ofEvent, answer: answer<string>() },
  createEvent: {
    signedIn: true,
    body: z.object({ settings: eventSettingsSchema, club: tokenSchema.optional() }),
    answer: answer<Done>(),
  },
  /** Asked for every few seconds. It says when to ask for the event's lists: see following.ts. */
  event: { params: catchingUp, answer: answer<EventView | EventTally>() },
  commandEvent: {
    signedIn: true,
    params: ofEvent,
    body: commandSchema,
    answer: answer<EventView & Pick<Done, 'repeated'>>(),
  },
  eventRound: { params: catchingUp.extend({ number: count }), answer: answer<RoundView>() },
  eventStandings: { params: catchingUp, answer: answer<StandingsView>() },
  eventLink: {
    params: ofEvent.extend({ kind: z.enum(['judge', 'entry']), key: z.string() }),
    answer: answer<LinkView>(),
  },
  eventPods: { params: ofEvent, answer: answer<PodView[]>() },
  eventResults: { params: ofEvent, answer: answer<EventResults>() },
  // These three are for the organiser and the judges.
  eventDesk: { signedIn: true, params: catchingUp, answer: answer<DeskView>() },
  eventDecklist: { signedIn: true, params: ofEvent.extend({ entrant: count }), answer: answer<Decklist>() },
  eventLog: { signedIn: true, params: ofEvent.extend({ before: count.optional() }), answer: answer<LogPage>() },
} satisfies { [N in RouteName]: ShapeFor<ParamsIn<(typeof ROUTES)[N]['path']>> };

export type Contract = typeof CONTRACT;

export type AnswerOf<N extends RouteName> = z.output<Contract[N]['answer']>;

/** A route's parameters or body as the client gives them. Undefined where it has none. */
export type Sent<N extends RouteName, Part extends 'params' | 'body'> =
  Contract[N] extends Record<Part, infer Schema> ? z.input<Schema> : undefined;

/** The same as a handler gets them, checked. */
export type Received<N extends RouteName, Part extends 'params' | 'body'> =
  Contract[N] extends Record<Part, infer Schema> ? z.output<Schema> : undefined;
