import type { ReactNode } from 'react';
import { Suspense } from 'react';
import { Link } from 'react-router';
import { voiceNaming } from '../../../core/voice.ts';
import { matchLine, outcomeLine } from '../../../games/outcome-words.ts';
import { isGameId } from '../../../games/registry.ts';
import { t } from '../../../words/messages.ts';
import { DATE_AND_TIME } from '../../platform/device/date-and-time.ts';
import { richText } from '../../platform/language/rich-text.tsx';
import { versus } from '../../platform/language/versus.ts';
import { lazyPart } from '../../platform/site/on-demand.ts';
import { clientOf } from '../../play/client/registry.ts';
import type { ListedGame, Summary } from '../../play/saved/stored-games.ts';
import { LinkButton } from '../../ui/kit/button.tsx';
import { Row } from '../../ui/kit/layout.tsx';
import { ItemText } from '../../ui/kit/list.tsx';
import { Hint } from '../../ui/kit/text.tsx';
import type { ListedMatch } from './listed-matches.ts';

// On demand, since a first visit has no game to delete.
const DeleteButton = lazyPart(async () => (await import('../../ui/kit/delete-button.tsx')).DeleteButton);

export function titleOf({ summary }: ListedGame): string {
  return summary ? versus(summary.names) : t('A game with damaged details');
}

export function captionOf({ game, caption }: Summary): string {
  return game && isGameId(game) ? `${clientOf(game).title} · ${caption}` : caption;
}

/** A match’s count of games won, or a game’s outcome. */
function progressOf({ game = '', names, outcome, match }: Summary): string | undefined {
  const voice = voiceNaming(names);
  if (match?.winner !== undefined) {
    return `${matchLine(match.winner, voice)} ${match.wins.toSorted((one, other) => other - one).join('–')}`;
  }
  if (outcome) return outcomeLine(game, outcome, voice);
  return match?.wins.some((won) => won > 0)
    ? t('Games {wins} // won by each player, such as 1–0', { wins: match.wins.join('–') })
    : undefined;
}

function GamesOfMatch({ games }: Pick<ListedMatch, 'games'>): ReactNode {
  return games.map(({ id, summary }, index) => {
    if (!summary?.outcome) return null;
    const { game = '', names, outcome, match } = summary;
    return (
      <Hint key={id}>
        {richText('<link>Game {number}</link>: {outcome}', {
          link: (words) => <Link to={`/replay/${id}`}>{words}</Link>,
          number: match?.game ?? index + 1,
          outcome: outcomeLine(game, outcome, voiceNaming(names)),
        })}
      </Hint>
    );
  });
}

export function GameRow({ game, onDelete }: { game: ListedMatch; onDelete(): void }): ReactNode {
  const { id, summary, games } = game;
  const isMatch = games.length > 1;
  const progress = summary && progressOf(summary);
  return (
    <li>
      <ItemText>
        <p>
          <b>{titleOf(game)}</b>
          {progress && ` · ${progress}`}
        </p>
        {summary && (
          <Hint>
            {captionOf(summary)} · {DATE_AND_TIME.format(summary.savedAt)}
          </Hint>
        )}
        {isMatch && <GamesOfMatch games={games} />}
      </ItemText>
      <Row gap={1}>
        <LinkButton to={summary?.outcome ? `/replay/${id}` : `/play/${id}`}>
          {summary?.outcome ? t('Replay') : t('Continue')}
        </LinkButton>
        {summary?.outcome && <LinkButton to={`/review/${id}`}>{t('Review')}</LinkButton>}

        <Suspense>
          <DeleteButton
            question={isMatch ? t('Delete this match?') : t('Delete this game?')}
            title={titleOf(game)}
            onDelete={onDelete}
          />
        </Suspense>
      </Row>
    </li>
  );
}
