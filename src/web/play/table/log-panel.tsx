import { type ReactNode, useEffect, useRef, useState } from 'react';
import { t } from '../../../words/messages.ts';
import { Unseen } from '../../ui/kit/text.tsx';
import styles from './log-panel.module.css';

/** Older lines have been read out, and would only slow the page. */
const LINES_READ = 80;

/** A log only grows or is cut short, so a line's place is its identity. */
export interface Log<Line> {
  lines: Line[];
  /** As a `LogRow`. */
  draw(line: Line): ReactNode;
  speak(line: Line): string;
}

export interface LogRowProps {
  tone?: 'heading' | 'minor' | 'alert';
  /** Whose move the line tells of. */
  party?: 'near' | 'far';
  children: ReactNode;
}

export function LogRow({ tone, party, children }: LogRowProps): ReactNode {
  return (
    <p className={styles.row} data-tone={tone} data-party={party}>
      {children}
    </p>
  );
}

/** Keeps its newest line in view. */
export function LogPanel<Line>({ lines, draw }: Log<Line>): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (lines.length > 0) list.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }, [lines.length]);
  return (
    <ol ref={list} className={styles.log} aria-label={t('Game log')} data-empty={t('Moves will be listed here.')}>
      {[...lines.entries()].map(([place, line]) => (
        <li key={place}>{draw(line)}</li>
      ))}
    </ol>
  );
}

/** Reads out what happens from now on, whether or not the log is on screen. */
export function LogReader<Line>({ lines, speak }: Log<Line>): ReactNode {
  const [start, setStart] = useState(lines.length);
  if (lines.length < start) setStart(lines.length);
  return (
    <Unseen as="div" role="log" aria-label={t('Latest events')}>
      {[...lines.entries()].slice(Math.max(start, lines.length - LINES_READ)).map(([place, line]) => (
        <p key={place}>{speak(line)}</p>
      ))}
    </Unseen>
  );
}
