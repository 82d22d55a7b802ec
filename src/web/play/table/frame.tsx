import type { CSSProperties, ReactNode } from 'react';
import { t } from '../../../words/messages.ts';
import { useSettings } from '../../platform/storage/settings.ts';
import { Dragging } from './dragging.tsx';
import { type Flight, Flights } from './flights.tsx';
import styles from './frame.module.css';
import { Glides } from './glides.tsx';
import { type Log, LogPanel, LogReader } from './log-panel.tsx';
import './marks.css';
import { useTableScene } from './scene.ts';

/** What the shell hands to a game's screen. The game places the menu, and passes the rest to the frame. */
export interface ShellParts {
  notices?: ReactNode;
  menu: ReactNode;
  prompt: ReactNode;
  /** Takes the dock's place. */
  cover?: ReactNode;
  overBoard?: ReactNode;
  /** Covers the prompt line and the dock too. */
  overTable?: ReactNode;
}

interface TableFrameProps<Line> extends Omit<ShellParts, 'menu'> {
  /** Sets `--dock-height`, and `--bar-width` for a phone on its side. */
  className?: string;
  top: ReactNode;
  board: ReactNode;
  /** The hand, or whatever takes its place. */
  dock: ReactNode;
  bottom: ReactNode;
  /** In a large window, the bottom bar stands beside the dock. */
  bottomBesideDock?: boolean;
  /** The card shown whole in the side column. */
  featured: ReactNode;
  log: Log<Line>;
  /** What the scene's event carries across the table. */
  flights(): Flight[];
  /** More items for the frame's grid. */
  children?: ReactNode;
}

/** The layout of every table, which fills the window. */
export function TableFrame<Line>(props: TableFrameProps<Line>): ReactNode {
  const { className = '', notices, top, board, overBoard, prompt, cover, dock, bottom, overTable, log } = props;
  const { near, event, question, outcome, compact, isImagined } = useTableScene();
  const { speed } = useSettings();
  return (
    <>
      <Dragging onMiss={() => question?.stage(undefined)}>
        <main
          className={`${styles.frame} ${className}`}
          style={{ '--speed': speed } as CSSProperties}
          data-bottom-beside={props.bottomBesideDock}
          data-ended={outcome !== undefined}
        >
          {notices}
          <div className={styles.top}>{top}</div>
          <div className={styles.board}>
            {board}
            {overBoard}
          </div>
          {props.children}
          <div className={styles.prompt}>{prompt}</div>
          <div className={styles.dock} data-anchor={`hand-${near}`}>
            {cover || dock}
          </div>
          <div className={styles.bottom}>{bottom}</div>
          {overTable && <div className={styles.overTable}>{overTable}</div>}
          {!compact && (
            <aside className={styles.side} aria-label={t('Card in focus and log')}>
              <div className={styles.featured}>{props.featured}</div>
              {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
              <div className={styles.log} tabIndex={0}>
                <LogPanel {...log} />
              </div>
            </aside>
          )}
          {isImagined ? <div className={styles.imagined} /> : <LogReader {...log} />}
        </main>
      </Dragging>
      <Flights event={event} flights={props.flights} speed={speed} />
      <Glides speed={speed} />
    </>
  );
}
