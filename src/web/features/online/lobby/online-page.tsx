import type { ReactNode } from 'react';
import { Link } from 'react-router';
import CrossedSwords from '~icons/game-icons/crossed-swords';
import type { TableSummary } from '../../../../protocol/online.ts';
import { QUICK_MATCH } from '../../../../protocol/quick-match.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { useAccount } from '../../../platform/api/use-account.ts';
import { onlineTableOf, onlineTables } from '../../../play/client/registry.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Message } from '../../../ui/page/error-pages.tsx';
import { Frame } from '../../../ui/page/online-frame.tsx';
import { SetupPanel } from '../../../ui/page/setup-frame.tsx';
import { CodeForm } from '../../../ui/sharing/code-form.tsx';
import styles from './lobby.module.css';
import { TableList } from './table-list.tsx';

const POLLED = { refetchInterval: 5000, retry: false };

function LinkButton({ to, children }: { to: string; children: string }): ReactNode {
  return (
    <Button asChild>
      <Link to={to}>{children}</Link>
    </Button>
  );
}

function WaysIn(): ReactNode {
  return (
    <div className={styles.ways}>
      <SetupPanel title="Play a friend" side={0}>
        <p>
          Open a table and share its link.{' '}
          {onlineTables()
            .flatMap(({ hint }) => hint ?? [])
            .join(' ')}
        </p>
        <div className={styles.buttons}>
          {onlineTables().map(({ path, title }) => (
            <LinkButton key={path} to={path}>
              {title}
            </LinkButton>
          ))}
        </div>
      </SetupPanel>
      <SetupPanel title="Play anyone" side={1}>
        <p>A rated game of {onlineTableOf(QUICK_MATCH.game).title} against the next player.</p>
        <Button variant="primary" asChild>
          <Link to="/online/quick">
            <CrossedSwords aria-hidden />
            Quick match
          </Link>
        </Button>
      </SetupPanel>
      <SetupPanel title="Have a code?">
        <p>Type it here, or paste the link.</p>
        <CodeForm of="table" />
      </SetupPanel>
    </div>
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
        title="No server to play on"
        text="Online play needs a connection, and the server cannot be reached. This page keeps trying. Games against bots, or at one screen, work without one."
      />
    );
  }
  const others = lobby.data?.filter(({ code }) => !mine.some((own) => own.code === code));
  const hasRoom = ({ stage, names, seats }: TableSummary): boolean => stage === 'open' && names.length < seats;
  return (
    <Frame title="Play online">
      <div className={styles.sections}>
        {lobby.error && <Note tone="warning">These lists may be out of date. {lobby.error.message}</Note>}
        <TableList title="Your tables" tables={mine} verb="Return" />
        <WaysIn />
        {others && (
          <div className={styles.lists}>
            <TableList
              title="Open tables"
              tables={others.filter(hasRoom)}
              verb="Join"
              empty="Nobody is waiting at a listed table."
            />
            <TableList
              title="Being played"
              tables={others.filter((table) => !hasRoom(table))}
              verb="Watch"
              empty="No listed game is running."
            />
          </div>
        )}
      </div>
    </Frame>
  );
}
