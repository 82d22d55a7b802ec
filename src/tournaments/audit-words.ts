// The lines of an event's log, and their words.

import { sayName } from '../text/placeholder-names.ts';
import { type Coded, sayCoded } from '../words/coded.ts';
import { messages, t } from '../words/messages.ts';
import { withHow } from './result-words.ts';
import { type LoggedSeeding, saySeeding } from './seeding-words.ts';
import { type SettingChange, saySettingChange } from './setting-words.ts';
import { type MatchOutcome, type Round, roundName } from './tournament.ts';

const LINES = messages({
  founded: 'Created the event',
  judgeAppointed: '{name} became a judge',
  judgeRemoved: '{name} is no longer a judge',
  handedOver: '{name} became the organiser, since the last one deleted their account',
  leftClub: '{name} became the organiser, since the club was deleted',
  entryGivenBack: 'The entry of {name} was taken off a phone that was not theirs',
  accountDeleted: 'The account of entry {entry} was deleted',
  decklistOpened: 'Opened the decklist of {name}',
  entered: '{name} entered',
  enteredShownAs: '{name} entered, and is shown as {shown}',
  entryTakenUp: '{name} took up their entry',
  entryMoved: 'The entry of {name} moved to another account',
  entryLinkIssued: 'Made a new entry link for {name}',
  entryLinkCancelled: 'Cancelled the entry link of {name}',
  renamed: '{name} is now called {newName}',
  renamedShownAs: '{name} is now called {newName}, and is shown as {shown}',
  waiting: '{name} joined the waiting list',
  seatGiven: '{name} got a seat from the waiting list',
  paid: '{name} has paid',
  unpaid: '{name} has not paid after all',
  nameShown: '{name} agreed that everyone sees their name',
  barred: 'Whoever runs this server took the event off the list',
  unbarred: 'Whoever runs this server allowed the event to be listed again',
  registered: '{name} is no longer checked in',
  checkedIn: '{name} is checked in',
  dropped: '{name} dropped',
  disqualified: '{name} is disqualified',
  removed: '{name} left the event',
  decklist: 'Decklist of {name}: {problems, plural, =0 {legal} one {# problem} other {# problems}}',
  decklistAccepted: 'Decklist of {name}: accepted by a judge',
  pool: '{name} got their cards',
  building: '{pods, plural, =0 {Began deck building} one {Seated # Draft pod} other {Seated # Draft pods}}',
  podOpened: 'Opened the draft of pod {pod}',
  unseeded: 'Stopped inviting and seeding from a season’s table',
  started: 'Started with {players, plural, one {# player} other {# players}}, and locked their decklists',
  judgeCalled: '{name} called a judge',
  callAnswered: 'Answered the call of {name}',
  warning: 'Warning for {name}',
  gameLoss: 'Game loss for {name}',
  disqualification: 'Disqualification for {name}',
  noShow: '{name} did not show up',
  resultKept: '{round}, table {table}: can no longer be played, and keeps its outcome',
  lossesOwed: 'Game losses that {name} has yet to serve: {count}',
  proxy: 'Issued a proxy of {card} to {name}',
  ticked: 'Ticked {rule} on the checklist',
  unticked: 'Unticked {rule} on the checklist',
  standings: 'Recorded the final standings',
  finished: 'Finished the event',
  cancelled: 'Cancelled the event',
  paired: 'Paired: {round}',
  unpaired: 'Took back the pairings: {round}',
  begun: 'Began: {round}',
  reseated: '{round}, table {table} is now {name} against {opponent}',
  reseatedWithBye: '{round}, table {table} is now {name} against a bye',
  tableOpened: '{round}, table {table}: opened the game',
  reported: '{round}, table {table}: {name} reported that {winner} won',
  tableExtended: '{round}, table {table}: time changed by {minutes} min',
  roundExtended: '{round}, every table: time changed by {minutes} min',
});

const NAME_PARAMS = ['name', 'newName', 'shown', 'opponent', 'winner'];

/** `round` is its number, and is said by its name. */
export interface RoundParams {
  round: number;
  top?: Round['top'];
}

export interface LoggedResult {
  /** The name of each game's winner. */
  games: string[];
  outcome?:
    | Exclude<MatchOutcome, { kind: 'win' }>
    | { kind: 'win'; name: string; how: Extract<MatchOutcome, { kind: 'win' }>['how'] };
}

/** Any of these may have a `note`, which someone typed. */
export type PlainLine = Coded<typeof LINES>;

type TableResult = RoundParams & { table: number; result: LoggedResult; before?: LoggedResult };

export type AuditLine =
  | PlainLine
  | { code: 'seeded'; params: LoggedSeeding }
  | { code: 'settings'; params: { changes: SettingChange[] } }
  | { code: 'result'; params: TableResult }
  /** With the results that it changed, and the name of whoever is `back` in the event by it. */
  | { code: 'ruled'; params: { ruling: PlainLine; isWithdrawn?: true; results?: TableResult[]; back?: string } };

function sayResult({ games, outcome }: LoggedResult): string {
  const winners = games.map(sayName).join(', ');
  if (!outcome) return games.length > 0 ? t('still playing (games to {winners})', { winners }) : t('no result');
  if (outcome.kind !== 'win') return outcome.kind === 'draw' ? t('a draw') : t('both lost');
  const win = withHow(t('{name} won', { name: sayName(outcome.name) }), outcome.how);
  return games.length > 1 ? t('{win} (games to {winners})', { win, winners }) : win;
}

function sayRound({ round, top }: RoundParams): string {
  return roundName({ number: round, top });
}

export function sayAuditLine(line: AuditLine): string {
  if (line.code === 'seeded') return saySeeding(line.params);
  if (line.code === 'settings')
    return t('Changed {changes}', { changes: line.params.changes.map(saySettingChange).join('; ') });
  if (line.code === 'ruled') {
    const { ruling, isWithdrawn, results = [], back } = line.params;
    return [
      isWithdrawn ? t('Withdrew “{ruling}”', { ruling: sayAuditLine(ruling) }) : sayAuditLine(ruling),
      ...results.map((params) => sayAuditLine({ code: 'result', params })),
      ...(back === undefined ? [] : [t('{name} is back in the event', { name: sayName(back) })]),
    ].join(' · ');
  }
  if (line.code === 'result') {
    const { table, result, before } = line.params;
    const values = { round: sayRound(line.params), table, result: sayResult(result) };
    return before
      ? t('{round}, table {table}: {result}, corrected from: {before}', { ...values, before: sayResult(before) })
      : t('{round}, table {table}: {result}', values);
  }
  const { round, top, note, ...params } = line.params ?? {};
  if (typeof round === 'number') params.round = sayRound({ round, top: typeof top === 'number' ? top : undefined });
  for (const key of NAME_PARAMS) {
    const name = params[key];
    if (typeof name === 'string') params[key] = sayName(name);
  }
  const deed = sayCoded(LINES, { code: line.code, params }) ?? t('Something that this page cannot show. Reload it.');
  return note ? t('{deed}: {note}', { deed, note }) : deed;
}
