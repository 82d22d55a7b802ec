import { type ReactNode, useState } from 'react';
import { t } from '../../../words/messages.ts';
import { Button, IconButton } from '../../ui/kit/button.tsx';
import { Glyph } from '../../ui/kit/glyph.tsx';
import type { Coaching, Imagined } from '../table/scene.ts';
import styles from './advice.module.css';
import { LineStepper } from './line-stepper.tsx';
import { MoveList } from './move-list.tsx';
import { type Advised, type Row, rowsOf } from './rows.ts';

interface Coached extends Advised {
  /** Names the moment. A new one picks the best move again, and ends an open line. */
  key: string;
  label: string;
  /** Shown until there are moves. */
  waiting?: ReactNode;
  /** A line above the moves. */
  lead?: ReactNode;
  /** Buttons for the picked move. */
  actions?(choice: unknown): ReactNode;
  onClose?(): void;
}

interface Place {
  key: string | undefined;
  picked: number;
  /** Of the picked move's line, while that is on the table. */
  step?: number;
  hasLeftLine?: boolean;
}

function imagine({ line }: Row, step: number | undefined): Imagined | undefined {
  const now = step === undefined ? undefined : line[step];
  if (!now) return undefined;
  const log = line.slice(0, line.indexOf(now) + 1).flatMap(({ events }) => events);
  return { view: now.view, log, latest: now.events, guessed: now.guessed };
}

/** A panel with nothing to list. */
export function AdviceNote({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.panel} aria-label={label}>
      <div className={styles.note}>{children}</div>
    </section>
  );
}

/** Advice for a table to show: the list of moves, their marks on the board, and the line behind each. */
export function useCoaching(coached: Coached | undefined): Coaching | undefined {
  const key = coached?.key;
  const start: Place = { key, picked: 0 };
  const [kept, setPlace] = useState(start);
  if (kept.key !== key) setPlace(start);
  if (!coached) return undefined;
  const { label, decision, waiting, lead, actions, onClose } = coached;
  const { picked, step, hasLeftLine } = kept.key === key ? kept : start;
  const rows = rowsOf(coached);
  const row = rows[picked] ?? rows[0];
  const close = onClose && (
    <IconButton label={t('Close the advice')} onClick={onClose}>
      <Glyph name="close" />
    </IconButton>
  );
  if (!row) {
    return {
      panel: (
        <AdviceNote label={label}>
          {waiting}
          {close}
        </AdviceNote>
      ),
    };
  }

  const stepTo = (to: number): void => setPlace({ key, picked, step: to });
  const imagined = imagine(row, step);
  const body =
    imagined && step !== undefined ? (
      <LineStepper row={row} step={step} onStep={stepTo} onLeave={() => setPlace({ key, picked, hasLeftLine: true })} />
    ) : (
      <MoveList rows={rows} picked={row} onPick={(place) => setPlace({ key, picked: place })}>
        <Button data-lit autoFocus={hasLeftLine} onClick={() => stepTo(0)}>
          {t('Show line')}
        </Button>
        {actions?.(row.choice)}
        {close}
      </MoveList>
    );
  return {
    panel: (
      <section className={styles.panel} aria-label={label}>
        {lead && !imagined && <div className={styles.lead}>{lead}</div>}
        <div className={styles.body}>{body}</div>
      </section>
    ),
    ranked: rows.map(({ choice, sign }) => ({
      choice,
      sign,
      prompt: decision.prompt,
      isPicked: choice === row.choice,
    })),
    imagined,
  };
}
