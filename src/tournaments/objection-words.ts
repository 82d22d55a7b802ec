// Why an event turns a command down.

import type { CardProblems } from '../games/card-problems.ts';
import { NAME_PROBLEMS } from '../text/name.ts';
import type { Coded } from '../words/coded.ts';
import { messages } from '../words/messages.ts';

const OWN = messages({
  // Who may ask
  deskOnly: 'Only the organiser and the judges can do that.',
  organiserOnly: 'Only the organiser can do that.',
  eventCancelled: 'This event was cancelled.',
  eventOver: 'This event is over.',

  // Settings
  settingsFixed: 'Once an event has started, its day, format, decks and scoring cannot change.',
  listingBarred: 'Whoever runs this server has taken this event off the list.',
  cutPaired: 'The cut has been paired.',
  roundsBelowCurrent: 'Round {round} is already paired, so the event cannot have fewer rounds than that.',
  removeBotsFirst: 'A bot cannot play with paper cards. Remove the bots first.',
  overriddenListOnline: 'A list that a judge overrode cannot be played online.',

  // Entries
  notEntered: 'That player is not in this event.',
  invitationOnly: 'This event is by invitation. Ask its desk.',
  entriesClosed: 'Nobody can enter once the cut is paired.',
  eventFull: 'An event takes at most {most} entries.',
  needsDecklist: '{name} needs a legal decklist first.',
  entryLinkSpent: 'That entry link has been used, or is not for this event.',
  botHasNoLink: 'A bot has no entry link.',
  playingCannotMove: 'You are playing in this event, so you cannot move another’s entry. Ask a judge who is not.',
  enteredTwice: 'You are already in this event. Ask the desk to remove one of the two entries.',
  ownNameEntered:
    '{name} is already entered. If that is you, ask the desk for your entry link. If not, add an initial.',
  nameEntered: '{name} is already entered.',
  botOnPaper: 'A bot cannot play with paper cards.',
  entrantDeleted: 'This player has deleted their account. Add them as a new player.',
  checkInClosed: 'Check-in is not open.',
  checkInAtDesk: 'Ask the desk to check you in.',
  stillWaiting: 'You are on the waiting list. Only the desk can let you in before a seat is free.',
  ownNameOnly: 'Only that player can agree to show their name.',
  canOnlyDrop: '{name} has taken part, and can only drop.',

  // Decklists
  noDecklist: 'This player has handed in no decklist.',
  noDeckForBots: 'No ready-made deck is legal here. Give each bot a decklist.',
  decklistsLocked: 'Decklists are locked. Ask a judge.',
  playingCannotHandIn: 'You are playing in this event. Ask a judge who is not.',
  playingCannotRead:
    'You are playing in this event, so you cannot read another’s list. Ask a judge who is not playing.',
  readCannotPlay: 'You have read another player’s decklist, so you cannot play in this event.',
  noPoolYet: 'The cards have not been handed out yet.',
  nothingToOverride: 'This player has no decklist with problems.',
  noOverrideOnline: 'An online game can only be played with a legal list of cards that we know.',
  decklistsMissing: 'No legal decklist: {more, plural, =0 {{names}} other {{names} and # more}}.',
  stillDrafting: 'Still drafting: {more, plural, =0 {{names}} other {{names} and # more}}.',

  // Rounds
  cardsHandedOut: 'The players already have their cards.',
  noSuchPod: 'There is no such online pod.',
  roundsNotSet: 'With over 2,048 players, set the number of rounds first.',
  notCurrentRound: 'Round {round} is not the round being played.',
  alreadyPaired: 'Round {round} is already paired.',
  tooEarlyToPair: 'Round {round} cannot be paired yet.',
  roundBegun: 'This round has begun. Swap players or correct results instead.',
  roundHasResults: 'This round has results. Clear them first.',
  swapSameTable: 'Choose two players who are at different tables.',
  swapHasResults: 'Clear those tables’ results first.',
  swapGamesOpened: 'Those online games have been opened.',
  needsOpponent: 'Choose two different players.',
  notCheckedIn: '{name} is not checked in.',
  hasMatch: '{name} is already paired in this round.',
  resultsMissing: 'An event can be finished only when a round’s results are all in.',

  // Results
  noSuchMatch: 'Round {round} has no match at table {table}.',
  notYourMatch: 'Only the two players can report a result.',
  reportedOnline: 'An online game reports its own result.',
  roundNotBegun: 'This round has not begun.',
  winnerNotInMatch: 'The winner must be one of the two players.',
  resultIsIn: 'That result is already in. Call a judge if it is wrong.',
  nextRoundDepends: 'The next round depends on this result. Clear its result, or redo it, first.',
  tooManyGames: 'That is more games than the match has.',
  matchChanged: 'Someone has just changed this match. Look at it again.',
  gamesDisagree: 'Those games give another result.',
  gameLossStands: 'That result leaves out a game loss that was given in this match. Count it, or withdraw it first.',
  rulingDecides: 'This result follows from a ruling. Withdraw the ruling to reopen the match.',
  absentNotInMatch: 'The absent player must be one of the two.',
  noDrawInCut: 'A match in the cut cannot be drawn.',
  cannotClearEarlier: 'A result of an earlier round can be corrected, but not cleared.',

  // Judges
  judgeLinkSpent: 'That judge’s link is no longer valid. Ask the organiser for a new one.',
  tooManyJudges: 'An event has at most {most} judges.',
  notAJudge: 'That person is not a judge here.',
  onlyPlayersCall: 'Only a player in this event can call a judge.',
  noSuchRuling: 'There is no such ruling.',
  rulingFixed: 'That penalty is from before this site was updated. Correct the result, or bring the player back.',
  noSuchTableNumber: 'There is no table {table}.',
});

export const OBJECTIONS = { ...OWN, nameIsAddress: NAME_PROBLEMS.nameIsAddress };

export type ObjectionReason = Coded<typeof OBJECTIONS> | Extract<CardProblems, { code: 'deckProblems' }>;
