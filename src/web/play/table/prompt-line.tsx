import type { ComponentProps, ReactNode } from 'react';
import { t } from '../../../words/messages.ts';
import { Button, IconButton } from '../../ui/kit/button.tsx';
import { Glyph } from '../../ui/kit/glyph.tsx';
import { useDueGuide } from './guide.ts';
import { isAlone, useLiveTable } from './live-table.ts';
import styles from './prompt-line.module.css';
import { useCompact } from './use-compact.ts';

interface PromptLineProps {
  /** `yours` asks for a decision; `telling` follows the log, which is read out already. */
  mood: 'yours' | 'waiting' | 'telling' | 'imagined';
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** The one line that says who must do what. */
export function PromptLine({ mood, lead, actions, children }: PromptLineProps): ReactNode {
  return (
    <section className={styles.line} data-mood={mood} aria-label={t('Prompt')}>
      {lead}
      <div className={styles.words}>
        <p role="status">{mood !== 'telling' && children}</p>
        {mood === 'telling' && <p>{children}</p>}
      </div>
      <div className={styles.actions}>{actions}</div>
    </section>
  );
}

/** Its child is an icon, and its label shows where there is room. */
export function ToolButton({ label, children, ...rest }: ComponentProps<'button'> & { label: string }): ReactNode {
  return (
    <Button variant="quiet" className={styles.tool} aria-label={label} title={label} {...rest}>
      {children}
      <span>{label}</span>
    </Button>
  );
}

function TakeBackButton(): ReactNode {
  const { table, shown, takeBack } = useLiveTable();
  // On a phone, a third tool leaves the words little room.
  const isInTheWay = useCompact() && table.tool && table.hintButton && !takeBack;
  if (table.takeBacks === 'never' || table.localSeats.length === 0 || isInTheWay) return null;
  const needsConsent = table.takeBacks === 'byConsent' && !isAlone(shown.seats);
  const label = t(needsConsent ? 'Ask to take back' : 'Take back (casual)');
  return (
    <ToolButton label={label} disabled={!takeBack || shown.sending} onClick={takeBack}>
      <Glyph name="undo" />
    </ToolButton>
  );
}

/** The prompt line of a game in play, with the table's tools. It also says when the network is slow. */
export function GamePrompt({ mood, actions, children }: Omit<PromptLineProps, 'lead'>): ReactNode {
  const { table, shown } = useLiveTable();
  const words = useDueGuide()?.prompt ?? children;
  const tools = (
    <div className={styles.tools}>
      {table.tool}
      {table.hintButton}
      <TakeBackButton />
    </div>
  );
  return (
    <PromptLine mood={shown.sending ? 'waiting' : mood} lead={tools} actions={actions}>
      {shown.sending ? <span className={styles.sending}>{t('Sending your move…')}</span> : words}
    </PromptLine>
  );
}

/** Stands clear of the corner where an answer is about to appear, so that one press too many answers nothing. */
export function HurryButton({ onHurry }: { onHurry(): void }): ReactNode {
  return (
    <IconButton label={t('Skip ahead')} className={styles.hurry} onClick={onHurry}>
      <Glyph name="hurry" />
    </IconButton>
  );
}
