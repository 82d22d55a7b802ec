import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { newSecret } from '../../../../core/deal.ts';
import { series } from '../../../../core/phrase.ts';
import { useTurnNotice } from '../../../platform/device/use-turn-notice.ts';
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
import { useAwaySeats, useLineTrouble } from './notices.tsx';
import { exitFrom, hasFreeSeat, isReady, useRoom, waitingPartsOf } from './room-context.ts';
import { Seats } from './seats.tsx';

/** Who or what the game is waiting for. */
export function useWaitingLine(): string {
  const { seats } = useRoom().info;
  const away = useAwaySeats();
  const free = seats.filter((holder) => !holder).length;
  if (free > 0) return `Waiting for ${free} more.`;
  const awaited = seats.flatMap((holder, seat) =>
    holder && (!holder.ready || away.includes(seat)) ? [[holder.name]] : [],
  );
  return awaited.length > 0 ? `Waiting for ${series(awaited).join('')}.` : 'Starting…';
}

export function Commitments(): ReactNode {
  const { commitments } = useRoom().info;
  return (
    <Disclosure label="How you can tell that the shuffle is fair">
      {commitments.map((hash, index) => (
        <Hint key={hash}>
          {commitments.length > 1 && `Game ${index + 1}: `}
          <code>{hash}</code>
        </Hint>
      ))}
      <Hint>
        The server has already fixed its part of the shuffle, and this is its hash. This browser keeps it, so that
        afterwards you can check that the deal was not changed.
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
  const say = (line: ReactNode): ReactNode =>
    trouble ? <Note tone="warning">{trouble}</Note> : <p role="status">{line}</p>;
  if (!info.you) {
    return (
      <>
        {say(`You are watching. ${waitingLine}`)}
        {hasFreeSeat(info) && (
          <Button variant="primary" large onClick={onSit}>
            Take a seat
          </Button>
        )}
      </>
    );
  }
  // The builder lies below the panels, where it is easily missed.
  const toPool = info.you.pool && <a href="#pool">{lacksDeck ? 'Finish your deck' : 'See and edit your deck'}</a>;
  const advice = toPool ?? (lacksDeck ? 'You need a legal deck.' : 'It starts when all are here and ready.');
  return (
    <>
      {say(ready ? waitingLine : advice)}
      <Button
        variant={ready ? 'plain' : 'primary'}
        large
        disabled={!ready && lacksDeck}
        onClick={() => act(ready ? { type: 'unready' } : { type: 'ready', brings: deck, nonce: newSecret() })}
      >
        {ready ? 'Not ready' : 'I’m ready'}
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
  // With no deck or box to show, the invitation has a column of its own.
  const hasRoom = !GamePanel;
  useEffect(() => fetchTable(game), [game]);
  useTurnNotice(you && !ready && !hasFreeSeat(info) ? 'The table is full' : undefined);
  // A deck that has been handed in must not seem to change.
  const handedIn = you && ready && needsDeck && (
    <Panel title="Your deck" side={0}>
      <p>
        <b>{(you.brought as BroughtDeck).name}</b> is handed in. To change it, choose “Not ready”.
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
      title={`${title} table`}
      lead={settingsWords(settings)}
      below={pool}
      leave={you && <Button onClick={() => act({ type: 'stand' })}>Leave</Button>}
      bar={<ReadyBar deck={deck} onSit={onSit} />}
    >
      {inviting && hasRoom && (
        <Panel title="Invite players">
          <Invite />
        </Panel>
      )}
      <Panel title={inviting && !hasRoom ? 'Invite players' : 'Players'} side={1}>
        {inviting && !hasRoom && <Invite />}
        <Seats />
        {!inviting && <InviteSpectators />}
        {parent && <LinkButton to={exit.to}>{exit.label}</LinkButton>}
      </Panel>
      {handedIn}
      <Suspense fallback={<Panel title="Loading the cards…">{null}</Panel>}>
        {GamePanel && <GamePanel onDeck={setDeck} />}
      </Suspense>
      <Panel title="Chat">
        <Chat />
        <Commitments />
      </Panel>
    </SetupLayout>
  );
}
