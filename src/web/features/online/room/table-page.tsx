import { type ReactNode, Suspense, useEffect, useEffectEvent, useState } from 'react';
import { Navigate, useLocation, useNavigate, useParams } from 'react-router';
import type { SessionEnd } from '../../../../protocol/accounts.ts';
import type { TableAction, TableInfo } from '../../../../protocol/online.ts';
import { t } from '../../../../words/messages.ts';
import { useAccount } from '../../../platform/api/use-account.ts';
import { useAction } from '../../../platform/api/use-action.ts';
import { type Observable, observable, useObservable } from '../../../platform/storage/observable.ts';
import { onlineTableOf } from '../../../play/client/registry.ts';
import { noteNonce } from '../../../play/saved/seen-commitments.ts';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Message } from '../../../ui/page/error-pages.tsx';
import { Loading } from '../../../ui/page/page.tsx';
import { codeIn } from '../../../ui/sharing/typed-code.ts';
import type { TableLink } from '../link/table-link.ts';
import { useTableLink } from '../link/use-table-link.ts';
import { Doorway } from './doorway.tsx';
import { EventWait } from './event-wait.tsx';
import { GameRoom } from './game-room.tsx';
import { challengeEnding } from './kept-seat.tsx';
import { LINE_TROUBLES } from './notices.tsx';
import { QuickWait } from './quick-wait.tsx';
import { RemovedNotice } from './removed-notice.tsx';
import { exitFrom, hasFreeSeat, isReady, RoomContext, useRoom } from './room-context.ts';
import { SessionEnded } from './session-ended.tsx';
import { useRollCall } from './use-roll-call.ts';
import { WaitingRoom } from './waiting-room.tsx';

/** What someone without a seat came for, once that is known. */
type Intent = 'sit' | 'watch' | undefined;

interface Arrival {
  intent: Intent;
  onIntent(intent: Intent): void;
}

function DeadEnd({ title, text, info }: { title: string; text: string; info?: TableInfo }): ReactNode {
  return <Message title={title} text={text} back={exitFrom(info)} />;
}

function NoTable(): ReactNode {
  return <DeadEnd title={t('No such table')} text={t('Check the link or the code with whoever gave it to you.')} />;
}

function Stage({ intent, onIntent }: Arrival): ReactNode {
  const { info, act } = useRoom();
  const { account } = useAccount();
  const invited = !info.you && hasFreeSeat(info);
  const sitDown = useEffectEvent(() => {
    // Once only, so that whoever is removed from a seat does not drop straight back into it.
    onIntent('watch');
    if (invited) void act({ type: 'sit' });
  });
  const sitting = intent === 'sit' && Boolean(account);
  useEffect(() => {
    if (sitting) sitDown();
  }, [sitting]);

  const { SideRoom } = onlineTableOf(info.settings.game);
  // The event's page says what became of the match, and is where a drafted pool is built.
  const isSideGameOver = info.stage === 'over' && SideRoom !== undefined;
  if (info.event && (info.stage === 'closed' || isSideGameOver)) return <Navigate to={exitFrom(info).to} replace />;
  if (info.event && info.stage === 'open') return <EventWait />;
  // The search page says what became of the pairing, and carries on the search of whoever was let down.
  if (info.quick && info.stage === 'closed') return <Navigate to="/online/quick" replace />;
  if (info.quick && info.stage === 'open') return <QuickWait />;
  if (info.stage === 'closed') {
    const text = challengeEnding(info) ?? t('It was given up before the game began.');
    return <DeadEnd title={t('This table has closed')} text={text} info={info} />;
  }
  if (invited && !account && intent !== 'watch') return <Doorway onIntent={onIntent} />;
  if (info.stage === 'open') return <WaitingRoom onSit={() => onIntent('sit')} />;
  return <Suspense fallback={<Loading />}>{SideRoom ? <SideRoom /> : <GameRoom />}</Suspense>;
}

async function getReady(link: TableLink, code: string, action: Extract<TableAction, { type: 'ready' }>): Promise<void> {
  try {
    await link.act(action);
    noteNonce(code, action.nonce);
  } catch (error) {
    // Nothing is amiss if another tab was first, or if the page already says that the table has closed.
    const info = link.info.get();
    if (!info || !(isReady(info) || info.stage === 'closed')) throw error;
  }
}

interface AtTableProps extends Arrival {
  code: string;
  signedIn: boolean;
  chatOpen: Observable<boolean>;
  onSessionEnd(why: SessionEnd): void;
}

function AtTable({ code, signedIn, chatOpen, onSessionEnd, ...arrival }: AtTableProps): ReactNode {
  const link = useTableLink(code, signedIn);
  const sessionEnd = useObservable(link.line.sessionEnd);
  useEffect(() => {
    if (sessionEnd) onSessionEnd(sessionEnd);
  }, [sessionEnd, onSessionEnd]);
  useRollCall(link);
  const info = useObservable(link.info);
  const line = useObservable(link.line.state);
  const navigate = useNavigate();
  const acting = useAction(
    async (action: TableAction) => {
      if (action.type === 'ready') return getReady(link, code, action);
      const next = await link.act(action);
      if (action.type === 'unready' || action.type === 'stand') noteNonce(code, undefined);
      if (next) await navigate(`/t/${next}`);
      if (action.type === 'stand' && !info?.quick) await navigate(exitFrom(info).to);
    },
    { keyOf: (action) => `${action.type} ${'seat' in action && action.seat}` },
  );
  const act = async (action: TableAction): Promise<void> => void (await acting.run(action));
  if (line === 'noSuchTable') return <NoTable />;
  if (!info) {
    const trouble = LINE_TROUBLES[line];
    return trouble ? <DeadEnd title={t('Waiting for the server')} text={t(trouble)} /> : <Loading />;
  }
  return (
    <RoomContext value={{ link, info, act, chatOpen }}>
      <Stage {...arrival} />
      {info.removed && <RemovedNotice />}
      <Dialog title={t('That did not work')} open={acting.failure !== undefined} onOpenChange={acting.reset}>
        {acting.failure}
      </Dialog>
    </RoomContext>
  );
}

function Visit({ code }: { code: string }): ReactNode {
  const { account, failure } = useAccount();
  const { state } = useLocation();
  const navigate = useNavigate();
  const [intent, setIntent] = useState<Intent>(state === 'sit' ? state : undefined);
  // A link's wish to sit would otherwise outlive a reload.
  useEffect(() => {
    if (state) void navigate('.', { replace: true });
  }, [state, navigate]);
  const [chatOpen] = useState(() => observable(false));
  const [ended, setEnded] = useState<SessionEnd>();
  // The page may learn of it before the socket does.
  const [known, setKnown] = useState(account);
  if (account !== known) {
    setKnown(account);
    if (known && account === null) setEnded(ended ?? 'signedOut');
  }
  if (ended) return <SessionEnded why={ended} onSignedIn={() => setEnded(undefined)} />;
  if (account === undefined && !failure) return <Loading />;
  // The server learns who a socket is when it connects, so another person needs another socket.
  return (
    <AtTable
      key={account?.id}
      code={code}
      signedIn={Boolean(account)}
      chatOpen={chatOpen}
      onSessionEnd={setEnded}
      intent={intent}
      onIntent={setIntent}
    />
  );
}

/** One page for a table's whole life. */
export function TablePage(): ReactNode {
  const code = codeIn(useParams().code ?? '');
  return code ? <Visit key={code} code={code} /> : <NoTable />;
}
