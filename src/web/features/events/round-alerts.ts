import type { Path } from 'react-router';
import type { AlertValues } from '../../../protocol/alerts.ts';
import { sayName } from '../../../text/placeholder-names.ts';
import { roundName } from '../../../tournaments/round-name.ts';
import { t } from '../../../words/messages.ts';
import type { AlertKind, Notice } from '../../platform/alerts/alert-kind.ts';
import { request } from '../../platform/api/request.ts';

/** The event's page opens at this tab, except for the desk. */
export function atOwnTab({ event, isOfficial }: AlertValues['deckBuilding']) {
  const home = ({ pathname, search }: Partial<Path>): boolean =>
    pathname === `/e/${event}` && (new URLSearchParams(search).get('tab') ?? (isOfficial ? '' : 'you')) === 'you';
  return { action: { label: t('Open // an event’s page'), to: `/e/${event}?tab=you` }, home };
}

function atTable({ table, match, eventName }: AlertValues['tableWaiting']): Pick<Notice, 'action' | 'detail'> {
  return {
    detail: match ? t('against {opponent}', { opponent: sayName(match.opponent) }) : eventName,
    action: { label: t('Go // to one’s table'), to: `/t/${table}` },
  };
}

const paperRound: AlertKind<'paperRound'> = (params) => {
  const round = roundName(params.round);
  return {
    text: params.hasBegun ? t('{round}: play has begun', { round }) : t('{round}: pairings are up', { round }),
    detail: t('Table {table} against {opponent}', { table: params.table, opponent: sayName(params.opponent) }),
    ...atOwnTab(params),
  };
};

const bye: AlertKind<'bye'> = (params) => ({
  text: t('{round}: you have a bye', { round: roundName(params.round) }),
  detail: params.eventName,
  ...atOwnTab(params),
});

const paperDraft: AlertKind<'paperDraft'> = (params) => ({
  text: t('Your draft is starting'),
  detail: t('Pod {pod}, seat {seat}', { pod: params.pod, seat: params.seat }),
  ...atOwnTab(params),
});

const deckBuilding: AlertKind<'deckBuilding'> = (params) => ({
  text: t('It is time to build your deck'),
  detail: params.eventName,
  ...atOwnTab(params),
});

const tableWaiting: AlertKind<'tableWaiting'> = (params) => ({
  text: params.match
    ? t('{round}: your game is ready', { round: roundName(params.match.round) })
    : t('Your draft is starting'),
  ...atTable(params),
  home: (place) => place.pathname === `/t/${params.table}` || atOwnTab(params).home(place),
  stays: true,
  // Asking for the event is how the server knows that a player has come.
  onNoticed: () => request('event', { params: { code: params.event } }),
});

const tableStarted: AlertKind<'tableStarted'> = (params) => ({
  text: params.match
    ? t('{round}: your game has started', { round: roundName(params.match.round) })
    : t('Your draft has started'),
  ...atTable(params),
  home: `/t/${params.table}`,
});

export const ROUND_ALERTS = { paperRound, bye, paperDraft, deckBuilding, tableWaiting, tableStarted };
