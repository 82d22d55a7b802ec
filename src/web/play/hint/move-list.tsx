import { type ReactNode, useEffect } from 'react';
import { t } from '../../../words/messages.ts';
import { Unseen } from '../../ui/kit/text.tsx';
import styles from './advice.module.css';
import { percent } from './percent.ts';
import type { Row } from './rows.ts';

export function Sentence({ row: { name, reasons } }: { row: Row }): ReactNode {
  const [first, ...more] = reasons;
  return (
    <>
      <b>{name}</b> {first} <span className={styles.more}>{more.join(' ')}</span>
    </>
  );
}

/** A crowded hand or Mission scrolls, and may hold the picked move's card out of sight. */
function useShowPointed(sign: string): void {
  useEffect(() => {
    const show = (): void => {
      for (const part of document.querySelectorAll('[data-pointed]')) part.scrollIntoView({ block: 'nearest' });
    };
    // The tiles are fitted to the room that is left a frame later.
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(show);
    });
    return () => cancelAnimationFrame(frame);
  }, [sign]);
}

interface MoveListProps {
  rows: Row[];
  picked: Row;
  onPick(place: number): void;
  /** Buttons, after the moves. */
  children: ReactNode;
}

/** With room, each move has its sentence. Without, the moves are a row of buttons over the picked one's. */
export function MoveList({ rows, picked, onPick, children }: MoveListProps): ReactNode {
  useShowPointed(picked.sign);
  return (
    <>
      <ol className={styles.moves} aria-label={t('Moves, best first')} data-many={rows.length > 3}>
        {rows.map((row, place) => (
          <li key={JSON.stringify(row.choice)}>
            <button
              type="button"
              className={styles.move}
              aria-current={row === picked}
              data-lit
              onClick={() => onPick(place)}
            >
              <span className={styles.figures}>
                <span data-sign>{row.sign}</span> <b aria-hidden>{percent(row.chance)}</b>
                <Unseen>{t('{chance} chance to win.', { chance: percent(row.chance) })}</Unseen>{' '}
                {row.tag && <small>{row.tag}</small>}
              </span>{' '}
              <span className={styles.sentence}>
                <Sentence row={row} />
              </span>
            </button>
          </li>
        ))}
      </ol>
      <div className={styles.tools}>{children}</div>
      {/* All lie in one place, so that picking another moves nothing. */}
      <div className={styles.below} aria-hidden>
        {rows.map((row) => (
          <p key={JSON.stringify(row.choice)} data-picked={row === picked}>
            <Sentence row={row} />
          </p>
        ))}
      </div>
    </>
  );
}
