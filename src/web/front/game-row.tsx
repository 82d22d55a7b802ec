import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import TrashCan from '~icons/game-icons/trash-can';
import type { Result } from '../../core/rules.ts';
import { isGameId } from '../../games/registry.ts';
import { Button, IconButton } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';
import type { ListedGame } from '../solo/stored-games.ts';
import styles from './game-list.module.css';
import { OFFERS } from './games.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function titleOf({ summary }: ListedGame): string {
  return summary?.names.join(' vs ') ?? 'A game with damaged details';
}

function outcomeOf({ winners, scores, by }: Result, names: string[]): string {
  const won = `${winners.map((seat) => names[seat]).join(' and ')} won`;
  if (by === 'concession') return `${won} by concession`;
  const totals = scores.toSorted((one, other) => other - one).join(Math.min(...scores) < 0 ? ' to ' : '–');
  return `${won} ${totals}${by === 'tiebreak' ? ' on the tiebreak' : ''}`;
}

function DeleteButton({ title, onDelete }: { title: string; onDelete(): void }): ReactNode {
  const [asking, setAsking] = useState(false);
  const trigger = (
    <IconButton label={`Delete ${title}`}>
      <TrashCan aria-hidden />
    </IconButton>
  );
  const confirm = (): void => {
    setAsking(false);
    onDelete();
  };
  const actions = (
    <>
      <Button onClick={() => setAsking(false)}>Keep it</Button>
      <Button variant="danger" onClick={confirm}>
        Delete
      </Button>
    </>
  );
  return (
    <Dialog title="Delete this game?" trigger={trigger} open={asking} onOpenChange={setAsking} actions={actions}>
      {title} will be gone from this browser for good.
    </Dialog>
  );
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
            {summary.game && isGameId(summary.game) && `${OFFERS[summary.game].title} · `}
            {summary.caption} · <span className={styles.when}>{WHEN.format(summary.savedAt)}</span>
          </p>
        )}
      </div>
      <Button asChild>
        {summary?.result ? <Link to={`/replay/${id}`}>Replay</Link> : <Link to={`/play/${id}`}>Continue</Link>}
      </Button>
      <DeleteButton title={titleOf(game)} onDelete={onDelete} />
    </li>
  );
}
