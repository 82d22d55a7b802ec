import { MotionConfig } from 'motion/react';
import { Tooltip } from 'radix-ui';
import { type CSSProperties, type ReactNode, useState, useSyncExternalStore } from 'react';
import { cardOf } from '../../../../games/shippuden/cards/box.ts';
import type { CardId } from '../../../../games/shippuden/cards/card.ts';
import { type Line, logLine } from '../../../../games/shippuden/wording/log.ts';
import { plain } from '../../../../games/shippuden/wording/phrase.ts';
import { useSettings } from '../../../platform/storage/settings.ts';
import { Dragging } from '../../../play/table/dragging.tsx';
import { Flights } from '../../../play/table/flights.tsx';
import { LogPanel, LogReader } from '../../../play/table/log-panel.tsx';
import { CardBack } from '../card/card-back.tsx';
import { CardFace } from '../card/card-face.tsx';
import { useDropZone } from './drop-zone.ts';
import { Field } from './field.tsx';
import { flightsOf } from './flights-of.tsx';
import { Market } from './market.tsx';
import { Piles } from './piles.tsx';
import { type Held, type Scene, SceneContext } from './scene.ts';
import styles from './screen.module.css';
import { Seats } from './seats.tsx';
import { Tile } from './tile.tsx';
import { LogEntry } from './words.tsx';

/** The same test as in the style sheets. */
const COMPACT = '(width < 1000px) or (height < 520px)';
/** The log beside the board drops its oldest lines this many at a time. The Log button has them all. */
const LOG_PAGE = 60;

function watchSize(changed: () => void): () => void {
  const query = matchMedia(COMPACT);
  query.addEventListener('change', changed);
  return () => query.removeEventListener('change', changed);
}

/** The card that is resolving, or else the latest that was worth reading. */
function cardInFocus({ view, lines }: Scene): CardId | null {
  const resolving = view.frames.findLast((frame) => frame.kind !== 'end');
  if (resolving) return resolving.card;
  const [latest] = lines.findLast(([event]) => 'card' in event && cardOf(view, event.card).cost > 0) ?? [];
  return latest && 'card' in latest ? latest.card : view.archenemy;
}

function DockZone({ children }: { children: ReactNode }): ReactNode {
  const zone = useDropZone('dock', 'market', ([first]) => first);
  return (
    <div {...zone} className={styles.dock} data-anchor="hand">
      {children}
    </div>
  );
}

interface ScreenProps {
  scene: Scene;
  /** A row above the table. */
  notices?: ReactNode;
  menu: ReactNode;
  prompt: ReactNode;
  /** The hand, or whatever takes its place. */
  dock: ReactNode;
  /** Laid over the hand too, when the hand is of no use. */
  wide?: ReactNode;
  /** Laid over the board. */
  children?: ReactNode;
}

/** The whole table, for a game or a replay. */
export function Screen({ scene, notices, menu, prompt, dock, wide, children }: ScreenProps): ReactNode {
  const { view, lines, teller, event } = scene;
  const { speed } = useSettings();
  const compact = useSyncExternalStore(watchSize, () => matchMedia(COMPACT).matches);
  const [held, hold] = useState<Held>();
  const focus = cardInFocus(scene);
  const logOf = (shown: Line[]): ReactNode => (
    <LogPanel events={shown} render={(line) => <LogEntry line={line} teller={teller} />} />
  );
  const dropped = Math.max(0, Math.floor(lines.length / LOG_PAGE) - 1) * LOG_PAGE;
  return (
    <SceneContext value={{ ...scene, compact, held, hold }}>
      <MotionConfig reducedMotion="user">
        <Tooltip.Provider delayDuration={500} skipDelayDuration={0} disableHoverableContent>
          <Dragging ghost={held && <Tile card={held.card} />} onMiss={() => hold(undefined)}>
            <main className={styles.table} style={{ '--speed': speed } as CSSProperties}>
              {notices}
              <Seats>{menu}</Seats>
              <div className={styles.board}>
                <Market />
                <Field />
                {children}
              </div>
              <div className={styles.prompt}>{prompt}</div>
              <DockZone>{dock}</DockZone>
              <Piles log={logOf(lines)} />
              {wide && <div className={styles.wide}>{wide}</div>}
              {!compact && (
                <aside className={styles.side} aria-label="Card in focus and log">
                  <div className={styles.focus}>{focus ? <CardFace card={cardOf(view, focus)} /> : <CardBack />}</div>
                  {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
                  <div className={styles.story} tabIndex={0}>
                    {logOf(lines.slice(dropped))}
                  </div>
                </aside>
              )}
              <LogReader events={lines} render={(line) => plain(logLine(line, teller))} />
            </main>
          </Dragging>
          <Flights moment={event} flightsOf={(moment) => flightsOf(moment, scene)} />
        </Tooltip.Provider>
      </MotionConfig>
    </SceneContext>
  );
}
