import type { ReactNode } from 'react';
import CrossedSwords from '~icons/game-icons/crossed-swords';
import type { TableSummary } from '../../../../protocol/online.ts';
import { QUICK_MATCH } from '../../../../protocol/quick-match.ts';
import { t } from '../../../../words/messages.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { useAccount } from '../../../platform/api/use-account.ts';
import { onlineTableOf, onlineTables } from '../../../play/client/registry.ts';
import { LinkButton } from '../../../ui/kit/button.tsx';
import { Grid, Row } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Message } from '../../../ui/page/error-pages.tsx';
import { OnlineFrame } from '../../../ui/page/online-frame.tsx';
import { CodeForm } from '../../../ui/sharing/code-form.tsx';
import { TableList } from './table-list.tsx';

const POLLED = { refetchInterval: 5000, retry: false };

function WaysIn(): ReactNode {
  return (
    <Grid min={330} align="stretch">
      <Panel title={t('Play a friend')} side={0}>
        <p>
          {t('Open a table and share its link.')}{' '}
          {onlineTables()
            .flatMap(({ hint }) => hint ?? [])
            .join(' ')}
        </p>
        <Row grow="all">
          {onlineTables().map(({ path, title }) => (
            <LinkButton key={path} to={path}>
              {title}
            </LinkButton>
          ))}
        </Row>
        <LinkButton to="/friends">{t('Challenge someone you know')}</LinkButton>
      </Panel>
      <Panel title={t('Play anyone')} side={1}>
        <p>{t('A rated game of {game} against the next player.', { game: onlineTableOf(QUICK_MATCH.game).title })}</p>
        <LinkButton variant="primary" to="/online/quick">
          <CrossedSwords aria-hidden />
          {t('Quick match')}
        </LinkButton>
      </Panel>
      <Panel title={t('Have a code?')}>
        <p>{t('Type it here, or paste the link.')}</p>
        <CodeForm of="table" />
      </Panel>
    </Grid>
  );
}

export function OnlinePage(): ReactNode {
  const { account } = useAccount();
  const lobby = useApiQuery('lobby', POLLED);
  const mine = useApiQuery('ownTables', { ...POLLED, enabled: Boolean(account) }).data ?? [];
  // A refetch clears the error while it runs, but not the count.
  if (!lobby.data && lobby.errorUpdateCount > 0) {
    return (
      <Message
        title={t('No server to play on')}
        text={t(
          'Online play needs a connection, and the server cannot be reached. This page keeps trying. Games against bots, or at one screen, work without one.',
        )}
      />
    );
  }
  const others = lobby.data?.filter(({ code }) => !mine.some((own) => own.code === code));
  const hasRoom = ({ stage, names, seats }: TableSummary): boolean => stage === 'open' && names.length < seats;
  return (
    <OnlineFrame title={t('Play online')}>
      {lobby.error && (
        <Note tone="warning">{t('These lists may be out of date. {problem}', { problem: lobby.error.message })}</Note>
      )}
      <TableList title={t('Your tables')} tables={mine} way="return" />
      <WaysIn />
      {others && (
        <Grid min={420}>
          <TableList
            title={t('Open tables')}
            tables={others.filter(hasRoom)}
            way="join"
            empty={t('Nobody is waiting at a listed table.')}
          />
          <TableList
            title={t('Being played')}
            tables={others.filter((table) => !hasRoom(table))}
            way="watch"
            empty={t('No listed game is running.')}
          />
        </Grid>
      )}
    </OnlineFrame>
  );
}
