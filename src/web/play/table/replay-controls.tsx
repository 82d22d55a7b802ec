import { Slider } from 'radix-ui';
import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../../../words/messages.ts';
import { useWindowEvent } from '../../platform/device/use-window-event.ts';
import { useSettings } from '../../platform/storage/settings.ts';
import { IconButton } from '../../ui/kit/button.tsx';
import { Glyph } from '../../ui/kit/glyph.tsx';
import { REPEATABLE } from '../../ui/kit/stray-presses.ts';
import styles from './replay-controls.module.css';

const STEP_MS = 1600;

interface ReplayControlsProps {
  step: number;
  last: number;
  onStep(step: number): void;
  /** A button or two, at the end of the row. */
  children?: ReactNode;
}

export function ReplayControls({ step, last, onStep, children }: ReplayControlsProps): ReactNode {
  const { speed } = useSettings();
  const [playing, setPlaying] = useState(false);
  const running = playing && step < last;
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => onStep(step + 1), STEP_MS / speed);
    return () => clearTimeout(timer);
  }, [running, step, speed, onStep]);

  const go = (to: number): void => {
    setPlaying(false);
    onStep(Math.max(0, Math.min(last, to)));
  };
  useWindowEvent('keydown', (event) => {
    const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
    const taken = event.defaultPrevented || event.altKey || event.metaKey || document.querySelector('[role=dialog]');
    if (to !== undefined && !taken) go(to);
  });

  const toggle = (): void => {
    if (step === last) onStep(0);
    setPlaying(!running);
  };

  return (
    <section className={styles.controls} aria-label={t('Replay controls')}>
      <IconButton label={t('First step')} className={styles.spare} onClick={() => go(0)}>
        <Glyph name="first" />
      </IconButton>
      <IconButton label={t('Previous step')} {...REPEATABLE} onClick={() => go(step - 1)}>
        <Glyph name="previous" />
      </IconButton>
      <IconButton label={t(running ? 'Pause' : 'Play')} variant="primary" onClick={toggle}>
        <Glyph name={running ? 'pause' : 'play'} />
      </IconButton>
      <IconButton label={t('Next step')} {...REPEATABLE} onClick={() => go(step + 1)}>
        <Glyph name="next" />
      </IconButton>
      <IconButton label={t('Last step')} className={styles.spare} onClick={() => go(last)}>
        <Glyph name="last" />
      </IconButton>
      <Slider.Root
        className={styles.slider}
        value={[step]}
        max={Math.max(1, last)}
        onValueChange={([to = 0]) => go(to)}
      >
        <Slider.Track className={styles.track}>
          <Slider.Range className={styles.range} />
        </Slider.Track>
        <Slider.Thumb className={styles.thumb} aria-label={t('Step')} />
      </Slider.Root>
      <span className={styles.count}>
        {step}/{last}
      </span>
      {children}
    </section>
  );
}
