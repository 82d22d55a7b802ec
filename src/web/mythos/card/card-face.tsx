import type { ReactNode } from 'react';
import type { Card, CardId, CharacterCard } from '../../../games/mythos/cards/card.ts';
import { cardById } from '../../../games/mythos/cards/catalogue.ts';
import { cardLines } from '../../../games/mythos/wording/card-text.ts';
import styles from './card-face.module.css';
import { Emblem } from './emblem.tsx';
import { factionOf } from './faction.ts';

interface FigureProps {
  kind: 'Cost' | 'Power' | 'Points';
  value: number;
  printed?: number;
}

function Figure({ kind, value, printed = value }: FigureProps): ReactNode {
  return (
    <span
      className={styles.figure}
      data-kind={kind}
      data-change={Math.sign(value - printed)}
      role="img"
      aria-label={`${kind} ${value}`}
    >
      {value}
    </span>
  );
}

function Lines({ card }: { card: Card }): ReactNode {
  return cardLines(card).map(({ tag, mode, text }) => (
    <p key={`${tag} ${text}`}>
      <span className={styles.chip} data-tag={tag}>
        {tag ?? mode.toUpperCase()}
        {mode === 'continuous' && (
          <span className={styles.hourglass} role="img" aria-label="continuous" title="Continuous" />
        )}
      </span>{' '}
      {text}
    </p>
  ));
}

function Keywords({ card }: { card: CharacterCard }): ReactNode {
  return card.keywords.length > 0 && <p className={styles.keywords}>{card.keywords.join(' · ')}</p>;
}

/** A whole card, as wide as its box. Below about 240 px it grows taller rather than shrink its text. */
export function CardFace({ card: id, power }: { card: CardId; power?: number }): ReactNode {
  const card = cardById(id);
  const faction = factionOf(id);
  return (
    <div className={styles.box} data-faction={faction}>
      <div className={styles.card}>
        <div className={styles.art}>
          <div className={styles.emblem}>
            <Emblem card={id} />
          </div>
        </div>
        <div className={styles.title}>
          <p className={styles.name}>{card.name}</p>
          {card.type === 'character' && <p className={styles.version}>{card.version}</p>}
        </div>
        {card.type === 'character' ? (
          <>
            <Figure kind="Cost" value={card.cost} />
            <Figure kind="Power" value={power ?? card.power} printed={card.power} />
          </>
        ) : (
          <Figure kind="Points" value={card.points} />
        )}
        <div className={styles.text}>
          {card.type === 'character' && <Keywords card={card} />}
          <Lines card={card} />
        </div>
        <p className={styles.foot}>
          <span>{faction}</span>
          <span>{id}</span>
        </p>
      </div>
    </div>
  );
}
