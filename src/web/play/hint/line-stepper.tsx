import type { ReactNode } from 'react';
import { t } from '../../../words/messages.ts';
import { useWindowEvent } from '../../platform/device/use-window-event.ts';
import { Button, IconButton } from '../../ui/kit/button.tsx';
import { Glyph } from '../../ui/kit/glyph.tsx';
import { REPEATABLE } from '../../ui/kit/stray-presses.ts';
import styles from './advice.module.css';
import { Sentence } from './move-list.tsx';
import type { Row } from './rows.ts';

interface LineStepperProps {
  row: Row;
  step: number;
  onStep(step: number): void;
  onLeave(): void;
}

export function LineStepper({ row, step, onStep, onLeave }: LineStepperProps): ReactNode {
  const last = row.line.length - 1;
  const go = (to: number): void => onStep(Math.max(0, Math.min(last, to)));
  const onKey = ({ key, altKey, metaKey, target }: KeyboardEvent): void => {
    const isSliding = target instanceof Element && target.closest('[role=slider]');
    if (altKey || metaKey || isSliding || document.querySelector('[role=dialog]')) return;
    const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[key];
    if (to !== undefined) go(to);
    if (key === 'Escape') onLeave();
  };
  useWindowEvent('keydown', onKey, { capture: true });
  return (
    <>
      <p className={styles.place}>
        <span data-sign>{row.sign}</span>
        <span>
          <b>{t('Imagined line')}</b> {t('Step {step} of {steps}', { step: step + 1, steps: last + 1 })}
        </span>
      </p>
      <div className={styles.tools}>
        <IconButton
          label={t('Previous step')}
          variant="plain"
          aria-disabled={step === 0}
          {...REPEATABLE}
          onClick={() => go(step - 1)}
        >
          <Glyph name="previous" />
        </IconButton>
        <IconButton
          label={t('Next step')}
          variant="primary"
          aria-disabled={step === last}
          autoFocus
          {...REPEATABLE}
          onClick={() => go(step + 1)}
        >
          <Glyph name="next" />
        </IconButton>
        <Button onClick={onLeave}>{t('Leave the line')}</Button>
      </div>
      <p className={styles.recalled} aria-hidden>
        <Sentence row={row} />
      </p>
    </>
  );
}
