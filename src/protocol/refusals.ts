// Why the server says no. It sends a code and its values, and the client words them.

import { type CardProblems, isAboutCards, sayCardProblems } from '../games/card-problems.ts';
import { NAME_PROBLEMS } from '../text/name.ts';
import { OBJECTIONS } from '../tournaments/objection-words.ts';
import { SETTING_PROBLEMS } from '../tournaments/setting-problems.ts';
import { type Coded, sayCoded } from '../words/coded.ts';
import { messages, t } from '../words/messages.ts';
import { SIGN_IN_PROBLEMS } from './accounts.ts';

const OWN = messages({
  // Any request
  serverFailed: 'The server could not do that. Try again in a moment.',
  databaseUnavailable: 'The server cannot use its database just now. Try again in a moment.',
  invalid: 'The request is not valid ({detail}).',
  tooLarge: 'That is more than the server takes in one request.',
  tooManyRequests: 'Too many requests. Try again in {minutes, plural, =1 {a minute} other {# minutes}}.',
  noSuchRoute: 'The server has no such route. Reload the page.',
  foreignOrigin: 'This request came from another site. If it did not, the host must set PUBLIC_URL.',
  signInFirst: 'Give a name or sign in first.',

  // Accounts
  wrongSignIn: 'The username or password is wrong.',
  wrongPassword: 'The password is wrong.',
  wrongRecoveryCode: 'The username or recovery code is wrong, or the code has been used or replaced.',
  tooManyPasswordAttempts:
    'Too many password attempts. Try again in {minutes, plural, =1 {a minute} other {# minutes}}.',
  banned: 'This account is banned from this server.',
  guestHasNoPassword: 'A guest has no password. Add one first.',
  hasPassword: 'This account already has a username and a password.',
  usernameTaken: 'That username is taken. Choose another.',
  accountChanged: 'Someone else has signed in to this browser. Reload the page.',
  noSuchRecord: 'No finished game has this link. The games of a match open once the match is over.',

  // Opening a table
  seatsExactly: 'This game seats {most} players.',
  seatsBetween: 'This game seats {least} to {most} players.',
  noSuchClock: 'This game has no such clock.',
  noMatches: 'This game is not played as a match.',
  draftDecksFromDraft: 'A game with Draft decks is opened from its draft.',
  ratedDraft: 'A draft cannot be rated.',
  ratedWithPacks: 'A rated game uses no card packs.',
  tooManyTables: 'You have opened {most} tables that are not over. Finish or leave one.',
  serverFull: 'This server has no room for another table. Try again later.',

  // At a table
  tooManyActions: 'That was too much at once. Wait a few seconds.',
  unknownAction: 'The server did not understand that.',
  tableClosed: 'This table has closed.',
  gameStarted: 'This game has already started.',
  noSeat: 'You have no seat at this table.',
  tableFull: 'Every seat is taken.',
  alreadyReady: 'You are ready already.',
  ownerOnly: 'Only the table’s owner can do that.',
  seatEmpty: 'Nobody sits there.',
  seatTaken: 'That seat is not free.',
  ratedWithBots: 'A rated game is for people only.',
  hintsNotPrivate: 'Only a private, unrated table can allow hints.',
  unknownDeck: 'That is not a deck of cards that this server knows.',
  noDeckForBot: 'No ready-made deck is legal at this table. Give the bot one.',
  eventTable: 'An event arranges its own tables.',
  gameNotOver: 'This game is not over yet.',
  opponentGone: 'Your opponent has left this server.',
  draftNotOver: 'This is not a finished draft.',
  notInDraft: 'Choose another player of this draft.',
  noGameRunning: 'No game is running.',
  noBotForMythos: 'A bot cannot take over a Mythos deck. Claim the win.',
  noClaimAmongMany: 'With more than two players, have a bot take the seat.',
  noClaimInDraft: 'Nobody wins a draft. Have a bot take the seat.',
  cannotClaim: 'That player cannot be claimed against now.',
  emptyChatLine: 'There is nothing to say in that line.',
  chatFull: 'This table’s chat is full.',
  chatTooFast: 'You are writing too fast. Wait a few seconds.',

  // Clubs
  noSuchClub: 'No club has this code.',
  clubOrganisersOnly: 'Only the club’s organisers can do that.',
  clubOfficialsOnly: 'Only the club’s organisers and judges can do that.',
  clubLinkSpent: 'This link has been used or replaced. Ask the club for a new one.',
  clubBarred: 'The host of this server has taken the club off the list.',
  lastOrganiser: 'A club needs an organiser. Appoint another first, or delete the club.',
  tooManyOfficials: 'A club can have at most {most} organisers and judges.',
  tooManyOffices: 'You organise or judge {most} clubs already. Step down from one first.',
  tooManyClubEvents: 'A club can have at most {most} events.',
  eventHasClub: 'That event belongs to another club.',
  rosterFull: 'The club’s roster can hold at most {most} records. The desk can remove those with no nights.',
  noSuchRegular: 'That record is no longer on the roster.',
  whichRegular: 'More than one regular is called {name}. An organiser or judge of the club can pick the right one.',
  regularEntered: 'You are already entered, as {name}. Ask the desk for your entry’s link.',
  regularHasRead: '{name} has read decklists of an event that is not over, and so cannot play in it.',
  regularHasNights: 'A record with nights or merged records cannot be removed. Retire it instead.',
  playedSameNight:
    'Both records were entered in the same event, so they cannot be one person’s. The desk can mend that.',
  ownEntryStays: 'That would take away your own entry in an event that is not over. Ask another organiser or judge.',

  // People
  noSuchPerson: 'That person is not on your list any more.',
  noSuchFriendLink: 'This friend link does not work. It may have been replaced, so ask for a new one.',
  cannotAsk: 'You can ask someone at whose table you sit, a recent opponent or a club-mate, or use their friend link.',
  requestGone: 'That request has been withdrawn, or has run out.',
  unblockFirst: 'You have blocked this person. Unblock them first.',
  blockedAtTable: 'Someone whom you have blocked sits at this table.',
  tooManyFriends: 'You have {most} friends, which is the most. Remove one first.',
  theirFriendsFull: 'They have {most} friends, which is the most.',
  theirRequestsFull: 'They have too many requests waiting. Try again another day.',
  tooManyBlocks: 'You have blocked {most} people, which is the most. Unblock one first.',
  askedThemEnough:
    'You have asked this person enough for now. Try again in {days, plural, =0 {{hours, plural, =1 {an hour} other {# hours}}} other {# days}}.',
  askedEnough:
    'You have asked enough people for now. Try again in {days, plural, =0 {{hours, plural, =1 {an hour} other {# hours}}} other {# days}}.',
  challengeOver: 'That challenge is over.',
  challengeAccepted: 'That challenge has been accepted. To call the game off, leave its table.',

  // Seasons
  noSuchSeason: 'No season has this link.',
  seasonNotPublic: 'This season is not public. If you are one of its club’s regulars, sign in.',
  tooManySeasons: 'A club can have at most {most} seasons. Delete an old one.',
  tooManyNights: 'A season can have at most {most} nights.',
  noSuchNight: 'That night is no longer in the season.',
  nightSkipped: 'That night has been skipped.',
  eventNotOfClub: 'That event and that season are not of the same club.',
  tooLateToSeed: 'Invitations and seeds cannot change once the event has started.',
  seededFromAnother: 'This event is seeded from another season. Stop that first.',
  tableChanged: 'The table or the entries have just changed. Look at who is next, and try again.',
  nobodyToInvite: 'There is nobody to invite from that table.',

  // Events, beside their own objections
  noSuchEvent: 'No event has this code.',
  noDate: 'This event has no date.',
  deskOnlyToSee: 'Only the organiser and the judges can see that.',
  roundNotPaired: 'That round has not been paired.',
  decklistNotOpened: 'You have not opened this decklist.',
  tooManyChanges: 'You have made too many changes to this event. Ask the desk.',
});

export const REFUSALS = { ...OWN, ...NAME_PROBLEMS, ...SIGN_IN_PROBLEMS, ...OBJECTIONS, ...SETTING_PROBLEMS };

/** The body of any answer under /api that is not a success, and part of a socket's `Answer`. */
export type ApiRefusal = Coded<typeof REFUSALS> | CardProblems;

/** A newer server may send a code that this page does not know. */
export async function sayRefusal(refusal: ApiRefusal): Promise<string> {
  const sentences = isAboutCards(refusal) ? await sayCardProblems(refusal) : [sayCoded(REFUSALS, refusal)];
  return sentences.filter(Boolean).join(' ') || t('The server turned that down. Reload the page and try again.');
}
