import type { ReactNode } from 'react';
import Unseen from '~icons/game-icons/sight-disabled';
import type { CardId } from '../../../games/mythos/cards/card.ts';
import { characterCard } from '../../../games/mythos/cards/catalogue.ts';
import { cardLines } from '../../../games/mythos/wording/card-text.ts';
import { Counter } from '../../table/counter.tsx';
import { CardBack } from '../card/card-back.tsx';
import { Emblem } from '../card/emblem.tsx';
import styles from './tile.module.css';

/** The one word of a name that a small tile has room for, where that is not its first. */
const CALLED: Record<string, string> = {
  'Rock Lee': 'Lee',
  'Might Guy': 'Guy',
  'Rage Ogres': 'Ogres',
  'Ninja Hound Corps': 'Hounds',
  'Giant Spider': 'Spider',
  'Nine-Tailed Fox': 'Fox',
};

interface TileProps {
  /** Null for a card that the viewer has not seen. */
  card: CardId | null;
  /** How it stands in play. Without this, it shows its printed figures and its tags. */
  inPlay?: { power: number; hidden: boolean; tokens: number; stack: number };
}

/** A card in small. It fills its box, and shows as much as that box has room for. */
export function Tile({ card: id, inPlay }: TileProps): ReactNode {
  const card = id ? characterCard(id) : undefined;
  const printed = inPlay?.hidden ? 0 : card?.power;
  const power = inPlay?.power ?? printed;
  const tags = card && !inPlay ? new Set(cardLines(card).flatMap(({ tag }) => (tag ? [tag] : []))) : [];
  return (
    <span className={styles.box} aria-hidden="true">
      <span
        className={styles.tile}
        data-faction={card?.faction}
        data-hidden={inPlay?.hidden}
        data-stacked={inPlay && inPlay.stack > 1}
        data-in-play={inPlay !== undefined}
      >
        {card ? (
          <>
            <span className={styles.art}>
              <Emblem card={card.id} />
            </span>
            <span className={styles.name}>{CALLED[card.name] ?? card.name.split(' ')[0]}</span>
            <span className={styles.version}>{inPlay?.hidden ? 'Hidden' : card.version}</span>
            <span className={styles.tags}>
              {[...tags].map((tag) => (
                <span key={tag} data-tag={tag}>
                  {tag}
                </span>
              ))}
            </span>
            {inPlay?.hidden ? <Unseen className={styles.unseen} /> : <span className={styles.cost}>{card.cost}</span>}
          </>
        ) : (
          <CardBack />
        )}
        {power !== undefined && (
          <span className={styles.power} data-change={Math.sign(power - (printed ?? 0))}>
            <Counter value={power} />
          </span>
        )}
        {inPlay && inPlay.tokens > 0 && (
          <span className={styles.tokens}>
            +<Counter value={inPlay.tokens} />
          </span>
        )}
      </span>
    </span>
  );
}
