import type { ReactNode } from 'react';
import Scroll from '~icons/game-icons/scroll-unfurled';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { opponentOf } from '../../../../games/mythos/public/constants.ts';
import type { MythosEvent } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { type ShellParts, TableFrame } from '../../../play/table/frame.tsx';
import { useDueGuide } from '../../../play/table/guide.ts';
import { type Log, LogPanel } from '../../../play/table/log-panel.tsx';
import { IconButton } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { CardBack } from '../card/card-back.tsx';
import { CardFace } from '../card/card-face.tsx';
import { RevisionContext } from '../card/revision.ts';
import { Board, isSparse } from './board.tsx';
import { CardStrip } from './card-strip.tsx';
import { flightsOf } from './flights-of.tsx';
import { Hand } from './hand.tsx';
import { onlyCard } from './offers.ts';
import { actorOf, cardIntroducedBy } from './pace.ts';
import { PlayerBar } from './player-bar.tsx';
import { isDockOption, LookedAt, OptionDock, Tray } from './questions.tsx';
import { type Scene, useScene } from './scene.ts';
import styles from './screen.module.css';
import { LogEntry } from './words.tsx';

/** The card that the player needs to read now, even where there is no room for a whole one. */
function urgentCard({ view, event, question }: Scene): CardId | undefined {
  if (event) return actorOf(event) === view.viewer ? undefined : cardIntroducedBy(event);
  if (!question?.staged) return undefined;
  const { prompt, staged } = question;
  // Where the table picked the card to give up, what it buys is the thing to read.
  return prompt.kind === 'card' && staged.card === onlyCard(question)?.card ? prompt.cause?.card : staged.card;
}

/**
 * Where the urgent card covers nothing that the player needs. One that was picked up takes the far bar's row,
 * and the board gives way. A board with no height to give keeps it, and the card lies over the hand.
 */
function peekPlace({ view, event }: Scene, isGuided: boolean): 'board' | 'hand' | 'bar' {
  if (event) return 'board';
  return isGuided || !isSparse(view) ? 'hand' : 'bar';
}

export function Screen({ menu, ...parts }: ShellParts): ReactNode {
  const scene = useScene();
  const { view, near, voice, event, question, compact } = scene;
  const place = peekPlace(scene, useDueGuide() !== undefined);
  const urgent = urgentCard(scene);
  const latest = scene.log.map(cardIntroducedBy).findLast(Boolean) ?? view.missions.at(-1)?.card;
  const featured = urgent ?? (event?.cause ?? view.resolving)?.card ?? latest;
  const log: Log<MythosEvent> = {
    lines: scene.log,
    draw: (line, spoken) => <LogEntry event={line} voice={voice} near={near} spoken={spoken} />,
  };
  const logButton = (
    <IconButton label={t('Log')}>
      <Scroll aria-hidden />
    </IconButton>
  );
  return (
    <RevisionContext value={view.revision}>
      <TableFrame
        key={near}
        {...parts}
        className={styles.screen}
        top={<PlayerBar side={opponentOf(near)}>{menu}</PlayerBar>}
        board={
          <>
            <Board />
            {question && <Tray key={JSON.stringify(question.prompt)} question={question} />}
            <LookedAt />
          </>
        }
        dock={question?.options.some(isDockOption) ? <OptionDock question={question} /> : <Hand />}
        bottom={
          <PlayerBar side={near}>
            <Dialog title={t('Log')} trigger={logButton}>
              <LogPanel {...log} />
            </Dialog>
          </PlayerBar>
        }
        featured={featured ? <CardFace card={featured} /> : <CardBack />}
        log={log}
        flights={() => (event ? flightsOf(event, near) : [])}
      >
        {urgent && compact && (
          <div className={styles.peek} data-over={place}>
            {/* Over the hand or the board, every tap must reach the cards beneath. */}
            <CardStrip card={urgent} explained={place === 'bar'} />
          </div>
        )}
      </TableFrame>
    </RevisionContext>
  );
}
