import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Result } from '../../core/rules.ts';
import { isGameId } from '../../games/registry.ts';
import { DATE_AND_TIME } from '../date-and-time.ts';
import { Button } from '../design/button.tsx';
import { DeleteButton } from '../design/delete-button.tsx';
import type { ListedGame, Summary } from '../solo/stored-games.ts';
import styles from './game-list.module.css';
import { OFFERS } from './games.ts';

function titleOf({ summary }: ListedGame): string {
  return summary?.names.join(' vs ') ?? 'A game with damaged details';
}

export function captionOf({ game, caption }: Summary): string {
  return game && isGameId(game) ? `${OFFERS[game].title} · ${caption}` : caption;
}

function outcomeOf({ winners, scores, by }: Result, names: string[]): string {
  const won = `${winners.map((seat) => names[seat]).join(' and ')} won`;
  if (by === 'concession') return `${won} by concession`;
  const totals = scores.toSorted((one, other) => other - one).join(Math.min(...scores) < 0 ? ' to ' : '–');
  return `${won} ${totals}${by === 'tiebreak' ? ' on the tiebreak' : ''}`;
}

export function GameRow({ game, onDelete }: { game: ListedGame; onDelete(): void }): ReactNode {
  const { id, summary } = game;
  return (
    <li className={styles.row}>
      <div>
        <p>
          <b>{titleOf(game)}</b>
          {summary?.result && ` · ${outcomeOf(summary.result, summary.names)}`}
        </p>
        {summary && (
          <p className={styles.detail}>
            {captionOf(summary)} · <span className={styles.when}>{DATE_AND_TIME.format(summary.savedAt)}</span>
          </p>
        )}
      </div>
      <div className={styles.ways}>
        <Button asChild>
          {summary?.result ? <Link to={`/replay/${id}`}>Replay</Link> : <Link to={`/play/${id}`}>Continue</Link>}
        </Button>
        {summary?.result && (
          <Button asChild>
            <Link to={`/review/${id}`}>Review</Link>
          </Button>
        )}
      </div>
      <DeleteButton noun="game" title={titleOf(game)} onDelete={onDelete} />
    </li>
  );
}
