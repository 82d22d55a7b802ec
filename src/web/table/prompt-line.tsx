import type { ReactNode } from 'react';
import { Button, IconButton } from '../design/button.tsx';
import { Glyph } from './glyph.tsx';
import styles from './prompt-line.module.css';

interface PromptLineProps {
  /** `yours` asks for a decision; `telling` follows the log, which is read out already. */
  mood: 'yours' | 'waiting' | 'telling';
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** The one line that says who must do what. */
export function PromptLine({ mood, lead, actions, children }: PromptLineProps): ReactNode {
  return (
    <section className={styles.line} data-mood={mood} aria-label="Prompt">
      {lead}
      <div className={styles.words}>
        <p role="status">{mood !== 'telling' && children}</p>
        {mood === 'telling' && <p>{children}</p>}
      </div>
      <div className={styles.actions}>{actions}</div>
    </section>
  );
}

export function TakeBackButton({ onTakeBack }: { onTakeBack?(): void }): ReactNode {
  const label = 'Take back (casual)';
  return (
    <Button
      variant="quiet"
      className={styles.takeBack}
      aria-label={label}
      title={label}
      disabled={!onTakeBack}
      onClick={onTakeBack}
    >
      <Glyph name="undo" />
      <span>{label}</span>
    </Button>
  );
}

/** Stands clear of the corner where an answer is about to appear, so that one press too many answers nothing. */
export function HurryButton({ onHurry }: { onHurry(): void }): ReactNode {
  return (
    <IconButton label="Skip ahead" className={styles.hurry} onClick={onHurry}>
      <Glyph name="hurry" />
    </IconButton>
  );
}
