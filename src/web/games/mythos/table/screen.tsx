import { MotionConfig } from 'motion/react';
import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import Scroll from '~icons/game-icons/scroll-unfurled';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { opponentOf } from '../../../../games/mythos/public/terms.ts';
import type { MythosEvent } from '../../../../games/mythos/public/types.ts';
import { logLine } from '../../../../games/mythos/wording/log.ts';
import { plain } from '../../../../games/mythos/wording/phrase.ts';
import type { Narrator } from '../../../../games/outcome-words.ts';
import { Dragging } from '../../../play/table/dragging.tsx';
import { Flights } from '../../../play/table/flights.tsx';
import { useDueGuide } from '../../../play/table/guide.ts';
import { LogPanel, LogReader } from '../../../play/table/log-panel.tsx';
import { IconButton } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { CardBack } from '../card/card-back.tsx';
import { CardFace } from '../card/card-face.tsx';
import { RevisionContext } from '../card/revision.ts';
import { Board, isSparse } from './board.tsx';
import { CardStrip } from './card-strip.tsx';
import { flightsOf } from './flights-of.tsx';
import { faceOf, onlyCard } from './offers.ts';
import { actorOf, cardIntroducedBy } from './pace.ts';
import { PlayerBar } from './player-bar.tsx';
import styles from './screen.module.css';
import { type Scene, SceneContext } from './table-context.ts';
import { Tile } from './tile.tsx';
import { LogEntry } from './words.tsx';

interface ScreenProps {
  scene: Scene;
  log: MythosEvent[];
  voice: Narrator;
  /** A row above the table. */
  notices?: ReactNode;
  menu: ReactNode;
  prompt: ReactNode;
  /** The hand, or whatever takes its place. */
  dock: ReactNode;
  /** Laid over the board. */
  children?: ReactNode;
}

/** The card that the player needs to read now, even where there is no room for a whole one. */
function urgentCard({ view, event, controls }: Scene): CardId | undefined {
  if (event) return actorOf(event) === view.viewer ? undefined : cardIntroducedBy(event);
  if (!controls?.staged) return undefined;
  const { prompt, staged } = controls;
  // Where the table picked the card to give up, what it buys is the thing to read.
  return prompt.kind === 'card' && staged.card === onlyCard(controls)?.card ? prompt.cause?.card : staged.card;
}

/**
 * Where the urgent card covers nothing that the player needs. One that was picked up takes the far bar's row,
 * and the board gives way. A board with no height to give keeps it, and the card lies over the hand.
 */
function peekPlace({ view, event }: Scene, isGuided: boolean): 'board' | 'hand' | 'bar' {
  if (event) return 'board';
  return isGuided || !isSparse(view) ? 'hand' : 'bar';
}

function draggedCard({ view, controls }: Scene): CardId | null {
  const prompt = controls?.prompt;
  const moving = view.characters.find(({ id }) => prompt?.kind === 'destination' && id === prompt.character);
  return moving ? faceOf(moving) : (controls?.staged?.card ?? null);
}

/** The whole table, for a game or a replay. */
export function Screen({ scene, log, voice, notices, menu, prompt, dock, children }: ScreenProps): ReactNode {
  const { view, near, event, controls } = scene;
  const place = peekPlace(scene, useDueGuide() !== undefined);
  const urgent = urgentCard(scene);
  const latest = log.map(cardIntroducedBy).findLast(Boolean) ?? view.missions.at(-1)?.card;
  const featured = urgent ?? (event?.cause ?? view.resolving)?.card ?? latest;
  const logPanel = <LogPanel events={log} render={(entry) => <LogEntry event={entry} voice={voice} near={near} />} />;
  const logButton = (
    <IconButton label="Log">
      <Scroll aria-hidden />
    </IconButton>
  );
  return (
    <SceneContext value={scene}>
      <RevisionContext value={view.revision}>
        <MotionConfig reducedMotion="user">
          <Tooltip.Provider delayDuration={350} skipDelayDuration={0} disableHoverableContent>
            <Dragging ghost={<Tile card={draggedCard(scene)} />} onMiss={() => controls?.stage(undefined)}>
              <main key={near} className={styles.screen}>
                {notices}
                <div className={styles.far}>
                  <PlayerBar side={opponentOf(near)}>{menu}</PlayerBar>
                </div>
                <div className={styles.stage}>
                  <Board />
                  {children}
                </div>
                {urgent && (
                  <div className={styles.peek} data-over={place}>
                    {/* Over the hand or the board, every tap must reach the cards beneath. */}
                    <CardStrip card={urgent} explained={place === 'bar'} />
                  </div>
                )}
                <div className={styles.prompt}>{prompt}</div>
                <div className={styles.dock} data-anchor={`hand-${near}`}>
                  {dock}
                </div>
                <div className={styles.near}>
                  <PlayerBar side={near}>
                    <Dialog title="Log" trigger={logButton}>
                      {logPanel}
                    </Dialog>
                  </PlayerBar>
                </div>
                <aside className={styles.aside} aria-label="Card in focus and log">
                  <div className={styles.featured}>{featured ? <CardFace card={featured} /> : <CardBack />}</div>
                  {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
                  <div className={styles.log} tabIndex={0}>
                    {logPanel}
                  </div>
                </aside>
                <LogReader events={log} render={(entry) => plain(logLine(entry, voice))} />
              </main>
            </Dragging>
            <Flights moment={event} flightsOf={(moment) => flightsOf(moment, near)} />
          </Tooltip.Provider>
        </MotionConfig>
      </RevisionContext>
    </SceneContext>
  );
}
