import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { voiceNaming } from '../../../core/phrase.ts';
import { matchLine, outcomeLine } from '../../../games/outcome-words.ts';
import { isGameId } from '../../../games/registry.ts';
import { DATE_AND_TIME } from '../../platform/device/date-and-time.ts';
import { clientOf } from '../../play/client/registry.ts';
import type { ListedGame, Summary } from '../../play/saved/stored-games.ts';
import { Button } from '../../ui/kit/button.tsx';
import { DeleteButton } from '../../ui/kit/delete-button.tsx';
import styles from './game-list.module.css';
import type { ListedMatch } from './listed-matches.ts';

function titleOf({ summary }: ListedGame): string {
  return summary?.names.join(' vs ') ?? 'A game with damaged details';
}

export function captionOf({ game, caption }: Summary): string {
  return game && isGameId(game) ? `${clientOf(game).title} · ${caption}` : caption;
}

/** A match is told by its games won, and a game by its outcome. */
function progressOf({ game = '', names, outcome, match }: Summary): string | undefined {
  const voice = voiceNaming(names);
  if (match?.winner !== undefined) {
    return `${matchLine(match.winner, voice)} ${match.wins.toSorted((one, other) => other - one).join('–')}`;
  }
  if (outcome) return outcomeLine(game, outcome, voice);
  return match?.wins.some((won) => won > 0) ? `Games ${match.wins.join('–')}` : undefined;
}

function GamesOfMatch({ games }: Pick<ListedMatch, 'games'>): ReactNode {
  return games.map(({ id, summary }, index) => {
    if (!summary?.outcome) return null;
    const { game = '', names, outcome, match } = summary;
    return (
      <p key={id} className={styles.detail}>
        <Link to={`/replay/${id}`}>Game {match?.game ?? index + 1}</Link>:{' '}
        {outcomeLine(game, outcome, voiceNaming(names))}
      </p>
    );
  });
}

export function GameRow({ game, onDelete }: { game: ListedMatch; onDelete(): void }): ReactNode {
  const { id, summary, games } = game;
  const isMatch = games.length > 1;
  const progress = summary && progressOf(summary);
  return (
    <li className={styles.row}>
      <div>
        <p>
          <b>{titleOf(game)}</b>
          {progress && ` · ${progress}`}
        </p>
        {summary && (
          <p className={styles.detail}>
            {captionOf(summary)} · <span className={styles.when}>{DATE_AND_TIME.format(summary.savedAt)}</span>
          </p>
        )}
        {isMatch && <GamesOfMatch games={games} />}
      </div>
      <div className={styles.ways}>
        <Button asChild>
          {summary?.outcome ? <Link to={`/replay/${id}`}>Replay</Link> : <Link to={`/play/${id}`}>Continue</Link>}
        </Button>
        {summary?.outcome && (
          <Button asChild>
            <Link to={`/review/${id}`}>Review</Link>
          </Button>
        )}
      </div>
      <DeleteButton noun={isMatch ? 'match' : 'game'} title={titleOf(game)} onDelete={onDelete} />
    </li>
  );
}
