import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { t } from '../../../words/messages.ts';
import { Unseen } from '../../ui/kit/text.tsx';
import styles from './log-panel.module.css';

/** Older lines have been read out, and would only slow the page. */
const LINES_READ = 80;
/** A long game has a thousand lines, so they are drawn this many at a time. */
const PAGE = 20;
/** Scrolling this near to the top brings the page before. */
const NEAR_TOP_PX = 200;

/** A log only grows or is cut short, so a line's place is its identity. */
export interface Log<Line> {
  lines: Line[];
  /** As a `LogRow`, or as plain words to be `spoken`. It is called at every beat, so it returns a memoised part. */
  draw(line: Line, spoken: boolean): ReactNode;
}

function placed<Line>(lines: Line[], from: number): [place: number, line: Line][] {
  return lines.slice(from).map((line, index) => [from + index, line]);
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

/** Keeps its newest line in view, and draws earlier ones as they are scrolled to. Its parent does the scrolling. */
export function LogPanel<Line>({ lines, draw }: Log<Line>): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const [pages, setPages] = useState(2);
  const from = Math.max(0, lines.length - pages * PAGE);
  /** How far the top of the view was from the end of the log when a page was asked for. */
  const fromEnd = useRef<number>(undefined);
  useEffect(() => {
    if (lines.length > 0) list.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }, [lines.length]);
  useEffect(() => {
    const scroller = list.current?.parentElement;
    if (!scroller || from === 0) return;
    const look = (): void => {
      if (scroller.scrollTop > NEAR_TOP_PX) return;
      fromEnd.current = scroller.scrollHeight - scroller.scrollTop;
      setPages(pages + 1);
    };
    look();
    scroller.addEventListener('scroll', look);
    return () => scroller.removeEventListener('scroll', look);
  }, [from, pages]);
  useLayoutEffect(() => {
    const scroller = list.current?.parentElement;
    if (scroller && fromEnd.current !== undefined) scroller.scrollTop = scroller.scrollHeight - fromEnd.current;
    fromEnd.current = undefined;
  });
  return (
    <ol ref={list} className={styles.log} aria-label={t('Game log')} data-empty={t('Moves will be listed here.')}>
      {placed(lines, from).map(([place, line]) => (
        <li key={place}>{draw(line, false)}</li>
      ))}
    </ol>
  );
}

/** Reads out what happens from now on, whether or not the log is on screen. */
export function LogReader<Line>({ lines, draw }: Log<Line>): ReactNode {
  const [start, setStart] = useState(lines.length);
  if (lines.length < start) setStart(lines.length);
  return (
    <Unseen as="div" role="log" aria-label={t('Latest events')}>
      {placed(lines, Math.max(start, lines.length - LINES_READ)).map(([place, line]) => (
        <p key={place}>{draw(line, true)}</p>
      ))}
    </Unseen>
  );
}
