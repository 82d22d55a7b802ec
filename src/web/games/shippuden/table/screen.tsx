import type { ReactNode } from 'react';
import { cardOf } from '../../../../games/shippuden/cards/box.ts';
import type { CardId } from '../../../../games/shippuden/cards/card.ts';
import type { Line } from '../../../../games/shippuden/wording/log-lines.ts';
import { type ShellParts, TableFrame } from '../../../play/table/frame.tsx';
import { type Log, LogPanel } from '../../../play/table/log-panel.tsx';
import { CardBack } from '../card/card-back.tsx';
import { CardFace } from '../card/card-face.tsx';
import { useDropZone } from './drop-zone.ts';
import { Field } from './field.tsx';
import { flightsOf } from './flights-of.tsx';
import { Market } from './market.tsx';
import { Piles } from './piles.tsx';
import { CharacterChoice, Dock, Tray } from './questions.tsx';
import { type Scene, useScene } from './scene.ts';
import styles from './screen.module.css';
import { Seats } from './seats.tsx';
import { LogEntry } from './words.tsx';

/** The card that is resolving, or else the latest that was worth reading. */
function featuredCard({ view, lines }: Scene): CardId | null {
  const resolving = view.frames.findLast((frame) => frame.kind !== 'end');
  if (resolving) return resolving.card;
  const [latest] = lines.findLast(([event]) => 'card' in event && cardOf(view, event.card).cost > 0) ?? [];
  return latest && 'card' in latest ? latest.card : view.archenemy;
}

/** A card for sale that is dropped on the hand is bought. */
function BuyingDock(): ReactNode {
  return (
    <div {...useDropZone('market', ([first]) => first)} className={styles.dock}>
      <Dock />
    </div>
  );
}

export function Screen({ menu, overTable, ...parts }: ShellParts): ReactNode {
  const scene = useScene();
  const { view, lines, teller, event, question } = scene;
  const featured = featuredCard(scene);
  const log: Log<Line> = {
    lines,
    draw: (line, spoken) => <LogEntry line={line} teller={teller} spoken={spoken} />,
  };
  return (
    <TableFrame
      {...parts}
      className={styles.screen}
      top={<Seats>{menu}</Seats>}
      board={
        <>
          <div className={styles.board}>
            <Market />
            <Field />
          </div>
          {question && <Tray question={question} />}
        </>
      }
      dock={<BuyingDock />}
      bottom={<Piles log={<LogPanel {...log} />} />}
      bottomBesideDock
      overTable={question?.prompt.kind === 'character' ? <CharacterChoice question={question} /> : overTable}
      featured={featured ? <CardFace card={cardOf(view, featured)} /> : <CardBack />}
      log={log}
      flights={() => (event ? flightsOf(event, scene) : [])}
    />
  );
}
