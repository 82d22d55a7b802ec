import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { newSecret } from '../../../../core/deal.ts';
import { listed } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';
import { useTurnNotice } from '../../../platform/device/use-turn-notice.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import type { BroughtDeck } from '../../../play/client/online-table.ts';
import { onlineTableOf } from '../../../play/client/registry.ts';
import { Button, LinkButton } from '../../../ui/kit/button.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Disclosure, Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { SetupLayout } from '../../../ui/page/setup-frame.tsx';
import { settingsWords } from '../parts/wording.ts';
import { Chat } from './chat.tsx';
import { fetchTable } from './game-room.tsx';
import { Invite, InviteSpectators } from './invite.tsx';
import { challengeEnding } from './kept-seat.tsx';
import { useAwaySeats, useLineTrouble } from './notices.tsx';
import { exitFrom, hasFreeSeat, isReady, useRoom, waitingPartsOf } from './room-context.ts';
import { Seats } from './seats.tsx';

/** Who or what the game is waiting for. */
export function useWaitingLine(): string {
  const { seats } = useRoom().info;
  const away = useAwaySeats();
  const free = seats.filter((holder) => !holder).length;
  if (free > 0) return t('Waiting for {count} more.', { count: free });
  const awaited = seats.flatMap((holder, seat) =>
    holder && (!holder.ready || away.includes(seat)) ? [holder.name] : [],
  );
  return awaited.length > 0 ? t('Waiting for {players}.', { players: listed(awaited) }) : t('Starting…');
}

function Hash({ hash }: { hash: string }): ReactNode {
  return <code translate="no">{hash}</code>;
}

export function Commitments(): ReactNode {
  const { commitments } = useRoom().info;
  return (
    <Disclosure label={t('How you can tell that the shuffle is fair')}>
      {commitments.map((hash, index) => (
        <Hint key={hash}>
          {commitments.length > 1 ? (
            richText('Game {number}: {hash}', { number: index + 1, hash: <Hash hash={hash} /> })
          ) : (
            <Hash hash={hash} />
          )}
        </Hint>
      ))}
      <Hint>
        {t(
          'The server has already fixed its part of the shuffle, and this is its hash. This browser keeps it, so that afterwards you can check that the deal was not changed.',
        )}
      </Hint>
    </Disclosure>
  );
}

function ReadyBar({ deck, onSit }: { deck: BroughtDeck | undefined; onSit(): void }): ReactNode {
  const { info, act } = useRoom();
  const trouble = useLineTrouble();
  const waitingLine = useWaitingLine();
  const ready = isReady(info);
  const lacksDeck = onlineTableOf(info.settings.game).needsDeck && !deck;
  const status = (line: ReactNode): ReactNode =>
    trouble ? <Note tone="warning">{trouble}</Note> : <p role="status">{line}</p>;
  if (!info.you) {
    return (
      <>
        {status(`${t('You are watching.')} ${waitingLine}`)}
        {hasFreeSeat(info) && (
          <Button variant="primary" large onClick={onSit}>
            {t('Take a seat')}
          </Button>
        )}
      </>
    );
  }
  // The builder lies below the panels, where it is easily missed.
  const toPool = info.you.pool && <a href="#pool">{lacksDeck ? t('Finish your deck') : t('See and edit your deck')}</a>;
  const advice = toPool ?? (lacksDeck ? t('You need a legal deck.') : t('It starts when all are here and ready.'));
  return (
    <>
      {status(ready ? waitingLine : advice)}
      <Button
        variant={ready ? 'plain' : 'primary'}
        large
        disabled={!ready && lacksDeck}
        onClick={() => act(ready ? { type: 'unready' } : { type: 'ready', brings: deck, nonce: newSecret() })}
      >
        {ready ? t('Not ready') : t('I’m ready')}
      </Button>
    </>
  );
}

export function WaitingRoom({ onSit }: { onSit(): void }): ReactNode {
  const { info, act } = useRoom();
  const { settings, you, parent } = info;
  const { game } = settings;
  const [deck, setDeck] = useState<BroughtDeck>();
  const { title, needsDeck } = onlineTableOf(game);
  const { Panel: GamePanel, PoolBuilder } = waitingPartsOf(info);
  const ready = isReady(info);
  const exit = exitFrom(info);
  const inviting = hasFreeSeat(info);
  const ending = challengeEnding(info);
  // With no deck or box to show, the invitation has a column of its own.
  const hasRoom = !GamePanel;
  useEffect(() => fetchTable(game), [game]);
  useTurnNotice(you && !ready && !info.seats.includes(null) ? t('The table is full') : undefined);
  // A deck that has been handed in must not seem to change.
  const handedIn = you && ready && needsDeck && (
    <Panel title={t('Your deck')} side={0}>
      <p>
        {richText('<b>{deck}</b> is handed in. To change it, choose “Not ready”.', {
          deck: (you.brought as BroughtDeck).name,
        })}
      </p>
    </Panel>
  );
  const pool = you?.pool && !ready && PoolBuilder && (
    <Suspense>
      <PoolBuilder onDeck={setDeck} />
    </Suspense>
  );
  return (
    <SetupLayout
      title={t('{game} table', { game: title })}
      lead={settingsWords(settings)}
      below={pool}
      leave={you && <Button onClick={() => act({ type: 'stand' })}>{t('Leave')}</Button>}
      bar={<ReadyBar deck={deck} onSit={onSit} />}
    >
      {inviting && hasRoom && (
        <Panel title={t('Invite players')}>
          <Invite />
        </Panel>
      )}
      <Panel title={inviting && !hasRoom ? t('Invite players') : t('Players')} side={1}>
        {inviting && !hasRoom && <Invite />}
        <Seats />
        {ending && info.seats.includes(null) && <Note tone="warning">{ending}</Note>}
        {!inviting && <InviteSpectators />}
        {parent && <LinkButton to={exit.to}>{exit.label}</LinkButton>}
      </Panel>
      {handedIn}
      <Suspense fallback={<Panel title={t('Loading the cards…')}>{null}</Panel>}>
        {GamePanel && <GamePanel onDeck={setDeck} />}
      </Suspense>
      <Panel title={t('Chat')}>
        <Chat />
        <Commitments />
      </Panel>
    </SetupLayout>
  );
}
