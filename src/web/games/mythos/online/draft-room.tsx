import { type ReactNode, useMemo } from 'react';
import { present } from '../../../../core/assert.ts';
import type { Seat } from '../../../../core/rules.ts';
import { voiceNaming } from '../../../../core/voice.ts';
import type { Draft } from '../../../../games/mythos/limited/draft-state.ts';
import { outcomeLine } from '../../../../games/outcome-words.ts';
import type { Connection } from '../../../../protocol/messages.ts';
import type { TableInfo } from '../../../../protocol/online.ts';
import { t } from '../../../../words/messages.ts';
import { Chat, ChatTool } from '../../../features/online/room/chat.tsx';
import { useAwaySeats, useBanner, useLineTrouble } from '../../../features/online/room/notices.tsx';
import { exitFrom, nameAt, useRoom } from '../../../features/online/room/room-context.ts';
import { TakenSeat } from '../../../features/online/room/seats.tsx';
import { TableJudge } from '../../../features/online/room/table-judge.tsx';
import { useTurnNotice } from '../../../platform/device/use-turn-notice.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { versus } from '../../../platform/language/versus.ts';
import { Button, LinkButton } from '../../../ui/kit/button.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { SetupLayout } from '../../../ui/page/setup-frame.tsx';
import { DraftTable } from '../limited/draft/draft-table.tsx';
import { PoolPanel } from './pool-panel.tsx';

type Duel = TableInfo['duels'][number];

function ToPool(): ReactNode {
  return richText('<link>Your deck</link> is kept as you build. Choose an opponent when it is done.', {
    link: (words) => <a href="#pool">{words}</a>,
  });
}

function Drafting(): ReactNode {
  const { link, info } = useRoom();
  const id = present(info.games.at(-1), 'draft');
  const viewer = info.you?.seat ?? 'spectator';
  const connection = useMemo(() => link.connection(id, viewer) as Connection<Draft>, [link, id, viewer]);
  return (
    <DraftTable
      connection={connection}
      tool={<ChatTool actions={info.event && info.you && <TableJudge />} />}
      banner={useBanner()}
      absent={useAwaySeats()}
      leaveTo={exitFrom(info).to}
    />
  );
}

function DuelRow({ duel: { code, seats, stage, outcome } }: { duel: Duel }): ReactNode {
  const { info } = useRoom();
  const names = seats.map((seat) => nameAt(info, seat));
  const title = versus(names);
  const playing = stage !== 'over' && seats.some((seat) => seat === info.you?.seat);
  const verb = stage === 'over' ? t('Result') : playing ? t('Open // a button that opens something') : t('Watch');
  const progress = stage === 'open' ? t('Not begun') : t('Being played');
  return (
    <li>
      <ItemText>
        <b>{title}</b>
        <Hint>{outcome ? outcomeLine('mythos', outcome, voiceNaming(names)) : progress}</Hint>
      </ItemText>
      <LinkButton to={`/t/${code}`} aria-label={`${verb}, ${title}`}>
        {verb}
      </LinkButton>
    </li>
  );
}

/** After the last pick: build a deck, and play anyone in the pod. */
function Pod(): ReactNode {
  const { info, act } = useRoom();
  const { you, seats } = info;
  const trouble = useLineTrouble();
  const duels = info.duels.filter(({ stage }) => stage !== 'closed');
  const challenge = duels.find(({ stage, seats }) => stage === 'open' && seats[1] === you?.seat);
  const invitation =
    challenge && t('{player} has opened a game against you', { player: nameAt(info, challenge.seats[0]) });
  useTurnNotice(invitation);
  const play = (seat: Seat): Promise<void> => act({ type: 'duel', seat });
  const bar = (
    <>
      {trouble || invitation ? (
        <Note tone="warning">{trouble ?? `${invitation}.`}</Note>
      ) : (
        <p>{you ? <ToPool /> : t('You are watching.')}</p>
      )}
      {challenge && (
        <Button variant="primary" large onClick={() => play(challenge.seats[0])}>
          {t('Go to it')}
        </Button>
      )}
    </>
  );
  return (
    <SetupLayout
      title={t('The draft is over')}
      lead={you && t('Build your deck below, then play anyone in the pod, as often as you like.')}
      below={you?.pool && <PoolPanel pool={you.pool} format="draft" />}
      bar={bar}
    >
      <Panel title={t('The pod')} side={0}>
        <List look="boxed" aria-label={t('Seats')}>
          {[...seats.entries()].map(
            ([seat, holder]) =>
              holder && (
                <TakenSeat key={seat} holder={holder} seat={seat}>
                  {you && you.seat !== seat && (
                    <Button
                      aria-label={t('Play {opponent}', { opponent: nameAt(info, seat) })}
                      onClick={() => play(seat)}
                    >
                      {t('Play // a button that starts a game')}
                    </Button>
                  )}
                </TakenSeat>
              ),
          )}
        </List>
      </Panel>
      <Panel title={t('Games')} side={1}>
        <List look="boxed">
          {duels.length === 0 && <li data-vacant>{t('None has been opened yet.')}</li>}
          {duels.map((duel) => (
            <DuelRow key={duel.code} duel={duel} />
          ))}
        </List>
      </Panel>
      <Panel title={t('Chat')}>
        <Chat />
      </Panel>
    </SetupLayout>
  );
}

export function DraftRoom(): ReactNode {
  return useRoom().info.stage === 'over' ? <Pod /> : <Drafting />;
}
