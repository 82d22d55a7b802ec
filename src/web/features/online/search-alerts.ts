import type { AlertValues } from '../../../protocol/alerts.ts';
import { t } from '../../../words/messages.ts';
import type { AlertAction, AlertKind } from '../../platform/alerts/alert-kind.ts';
import { write } from '../../platform/api/writes.ts';

const SEARCH_PAGE = '/online/quick';

function cancelling(): AlertAction {
  return { label: t('Cancel'), run: () => write('cancelSearch') };
}

export function crowdWords({ about, searching }: AlertValues['searching']): string {
  if (about === 1) return t('Nobody else is about');
  return t('{about, plural, one {# player} other {# players}} about, {searching} searching', { about, searching });
}

const searching: AlertKind<'searching'> = (crowd) => ({
  text: t('Looking for an opponent…'),
  detail: crowdWords(crowd),
  action: cancelling(),
  home: SEARCH_PAGE,
  stays: true,
  isQuiet: true,
});

const opponentFound: AlertKind<'opponentFound'> = ({ table }) => ({
  text: t('Opponent found'),
  action: { label: t('Play // a button that starts a game'), to: `/t/${table}` },
  close: cancelling(),
  home: `/t/${table}`,
  stays: true,
});

const searchLost: AlertKind<'searchLost'> = ({ why }) => ({
  text: t('Your search has ended'),
  detail: why === 'away' ? t('The app was closed or offline') : t('You did not confirm in time'),
  action: { label: t('Search again'), to: SEARCH_PAGE },
  home: SEARCH_PAGE,
});

export const SEARCH_ALERTS = { searching, opponentFound, searchLost };
