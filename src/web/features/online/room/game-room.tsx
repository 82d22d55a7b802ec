import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { present } from '../../../../core/assert.ts';
import type { GameTypes, Viewer } from '../../../../core/rules.ts';
import type { TableGame } from '../../../../games/registry.ts';
import { isGameId } from '../../../../games/registry.ts';
import type { Status } from '../../../../protocol/messages.ts';
import { t } from '../../../../words/messages.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import type { GameScreens } from '../../../play/client/game-screens.ts';
import { loadScreens } from '../../../play/client/registry.ts';
import { useHint } from '../../../play/hint/use-hint.tsx';
import { useUnfinishedGame } from '../../../play/saved/use-unfinished-game.ts';
import type { TableProps } from '../../../play/table/table-props.ts';
import { Links } from '../../../ui/kit/layout.tsx';
import { Loading } from '../../../ui/page/page.tsx';
import { ChatTool } from './chat.tsx';
import { InviteSpectators } from './invite.tsx';
import { useAwaySeats, useBanner } from './notices.tsx';
import { exitFrom, nameAt, useRoom } from './room-context.ts';
import { overrulingOf, RulingsNote, useRulingsBanner } from './rulings.tsx';
import { TableJudge } from './table-judge.tsx';
import { Opponents, TablePeopleButton } from './table-people.tsx';

const fetched = new Map<TableGame, GameScreens>();

async function screensOf(game: TableGame): Promise<GameScreens> {
  const screens = await loadScreens(game);
  fetched.set(game, screens);
  return screens;
}

/** Fetches a game's table ahead of need, so that no clock runs while it loads. */
export function fetchTable(game: TableGame): void {
  if (isGameId(game)) screensOf(game).catch((error) => console.warn('Could not fetch the table early', error));
}

/** Not `lazy`: React keeps a fallback on show for 0.3 s, even if the table was fetched long before. */
function useScreens(game: TableGame): GameScreens | undefined {
  const [screens, setScreens] = useState(fetched.get(game));
  useEffect(() => {
    // Thrown while rendering, a failure reaches the page's error screen.
    screensOf(game).then(setScreens, (error) =>
      setScreens(() => {
        throw error;
      }),
    );
  }, [game]);
  return screens;
}

function LinksAfterGame(): ReactNode {
  const { info } = useRoom();
  const { games, rematch, you } = info;
  const exit = exitFrom(info);
  const unfinished = useUnfinishedGame();
  return (
    <Links justify="center" aria-label={t('After the game')}>
      {!info.event &&
        games.map((id, index) => (
          <Link key={id} to={`/games/${id}`}>
            {games.length > 1 ? t('Game {number}: replay and deal check', { number: index + 1 }) : t('Check the deal')}
          </Link>
        ))}
      {rematch && !you && <Link to={`/t/${rematch.code}`}>{t('Watch the rematch')}</Link>}
      {info.quick && you && unfinished && <Link to={unfinished}>{t('Resume your saved game')}</Link>}
      <Link to={exit.to}>{exit.label}</Link>
    </Links>
  );
}

/** A match's game stays on show until its end has been seen, unless that was missed, or a ruling or the match's end has overtaken it. */
function useShownGame(): { id: string; onNextGame(): void } {
  const { link, info } = useRoom();
  const latest = present(info.games.at(-1), 'game');
  const [{ id, seen }, setShown] = useState({ id: latest, seen: false });
  const ruled = JSON.stringify(info.ruled);
  const [heard, setHeard] = useState(ruled);
  if (ruled !== heard) setHeard(ruled);
  const isDone = seen || ruled !== heard || info.stage === 'over' || link.status(id)?.match?.next === undefined;
  if (id !== latest && isDone) setShown({ id: latest, seen: false });
  return { id, onNextGame: () => setShown({ id, seen: true }) };
}

function HintedTable({ screens, ...table }: TableProps<GameTypes> & { screens: GameScreens }): ReactNode {
  const { settings, you } = useRoom().info;
  const { button, guide } = useHint(settings.game, screens);
  return <screens.Table {...table} {...(settings.terms.hints && you && { hintButton: button, guide })} />;
}

export function GameRoom(): ReactNode {
  const { link, info, act } = useRoom();
  const { settings, stage, you } = info;
  const navigate = useNavigate();
  const screens = useScreens(settings.game);
  const { id, onNextGame } = useShownGame();
  const seat = you?.seat;
  const offeredBy = useObservable(link.atRematch).find((other) => other !== seat);
  const sitting = useMemo(
    () => ({ connect: (viewer: Viewer) => link.connection(id, viewer), localSeats: seat === undefined ? [] : [seat] }),
    [link, id, seat],
  );
  const ending = stage === 'over' && {
    afterword: (
      <>
        <RulingsNote />
        <Opponents />
        <LinksAfterGame />
      </>
    ),
    overruling: (status: Status<GameTypes>) => overrulingOf(info, status),
    // An event keeps its records sealed until it ends, and pairs its own games.
    onReplay: info.event ? undefined : () => navigate(`/games/${id}/replay`),
    onReview: info.event ? undefined : () => navigate(`/games/${id}/review?seat=${seat ?? 0}`),
    onRematch: you && !info.event ? () => act({ type: 'rematch' }) : undefined,
    rematchOfferedBy: offeredBy === undefined ? undefined : nameAt(info, offeredBy),
  };
  const [trouble, rulings, absent] = [useBanner(), useRulingsBanner(), useAwaySeats()];
  if (!screens) return <Loading />;
  return (
    <HintedTable
      key={`${id} ${seat}`}
      screens={screens}
      {...sitting}
      {...ending}
      onNextGame={onNextGame}
      takeBacks={settings.terms.takeBacks}
      tool={<ChatTool />}
      banner={
        (trouble || rulings) && (
          <>
            {rulings}
            {trouble}
          </>
        )
      }
      absent={absent}
      menuItems={
        <>
          <TableJudge />
          <InviteSpectators />
          <TablePeopleButton />
        </>
      }
      leaveTo={exitFrom(info).to}
    />
  );
}
