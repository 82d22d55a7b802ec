import { type ReactNode, useEffect, useRef, useState } from 'react';
import styles from './parts.module.css';

/** Older lines have been read out, and would only slow the page. */
const LINES_READ = 80;

interface LogProps<Event> {
  events: Event[];
  render(event: Event): ReactNode;
}

/** Keeps its newest line in view. A log only grows or is cut short, so a line's place is its identity. */
export function LogPanel<Event>({ events, render }: LogProps<Event>): ReactNode {
  const end = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (events.length > 0) end.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }, [events.length]);
  return (
    <ol ref={end} className={styles.log} aria-label="Game log">
      {[...events.entries()].map(([place, event]) => (
        <li key={place}>{render(event)}</li>
      ))}
    </ol>
  );
}

/** Reads out what happens from now on, whether or not the log is on screen. */
export function LogReader<Event>({ events, render }: LogProps<Event>): ReactNode {
  const [start, setStart] = useState(events.length);
  if (events.length < start) setStart(events.length);
  return (
    <div className={styles.unseen} role="log" aria-label="Latest events">
      {[...events.entries()].slice(Math.max(start, events.length - LINES_READ)).map(([place, event]) => (
        <p key={place}>{render(event)}</p>
      ))}
    </div>
  );
}
