import { memo, type ReactNode, useEffect, useRef } from 'react';
import { playerName } from '../../../core/notation.ts';
import type { GameTypes } from '../../../core/rules.ts';
import type { Explanation, OpenQuestion } from '../../../judge/explanation.ts';
import { t } from '../../../words/messages.ts';
import { RuleLink } from '../../play/glossary/rule-link.tsx';
import { Stack } from '../../ui/kit/layout.tsx';
import { Hint } from '../../ui/kit/text.tsx';
import styles from './explanation-list.module.css';

type Told = Explanation<GameTypes>;

interface ExplanationListProps extends Pick<Told, 'steps'> {
  pending: OpenQuestion[];
  /** How many of the steps stand. */
  at: number;
  /** Keeps the latest step in view. A scenario that was just opened is read from the top instead. */
  following: boolean;
  notes: string | undefined;
  goTo(count: number): void;
  /** Under the last step that stands. */
  children: ReactNode;
}

const Resolved = memo(({ told }: Pick<Told['steps'][number], 'told'>): ReactNode => {
  if (told.length === 0) return null;
  return (
    <Stack as="ol" gap={2} className={styles.told}>
      {[...told.entries()].map(([place, { text, why, rules }]) => (
        <li key={place}>
          <p>{text}</p>
          <Hint className={styles.why}>
            {why}{' '}
            {rules.map((number) => (
              <RuleLink key={number} number={number} />
            ))}
          </Hint>
        </li>
      ))}
    </Stack>
  );
});

/** Step by step, what resolved and why. Each move is a button that takes the table to just after it. */
export function ExplanationList({
  steps,
  at,
  pending,
  following,
  notes,
  goTo,
  children,
}: ExplanationListProps): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!following) return;
    // The foot first, so that the head wins when a long step does not fit.
    for (const part of ['[data-now]', '[aria-current=step]'])
      list.current?.querySelector(part)?.scrollIntoView({ block: 'nearest' });
  }, [at, following]);
  const now = (
    <Stack gap={2} className={styles.now} data-now>
      {pending.map(({ seat, question }) => (
        <p key={seat}>
          <b>{question.includes(playerName(seat)) ? question : `${playerName(seat)} – ${question}`}</b>
        </p>
      ))}
      {pending.length === 0 && <b>{t('The game is over.')}</b>}
      {steps.length === 0 && (
        <Hint className={styles.why}>{t('Make a move on the table. What resolves is told here, with its rule.')}</Hint>
      )}
      {children}
    </Stack>
  );
  return (
    <div ref={list} className={styles.explanation}>
      {notes && <p className={styles.notes}>{notes}</p>}
      <ol aria-label={t('Moves')}>
        {[...[{ move: t('The position as laid out'), question: undefined, told: [] }, ...steps].entries()].map(
          ([count, { move, question, told }]) => (
            <li key={count} className={styles.step} data-undone={count > at}>
              <button
                type="button"
                className={styles.move}
                title={count > at ? t('Play on to here') : t('Go back to here')}
                aria-current={count === at ? 'step' : undefined}
                onClick={() => goTo(count)}
              >
                <span className={styles.count}>{count}</span>
                <span>
                  {question && <small>{question}</small>} {move} {count > at && <small>{t('Undone')}</small>}
                </span>
              </button>
              {count <= at && <Resolved told={told} />}
              {count === at && now}
            </li>
          ),
        )}
      </ol>
      {at > 0 && <Hint className={styles.why}>{t('A rule is published unless it is marked as something else.')}</Hint>}
    </div>
  );
}
