import type { ReactNode } from 'react';
import type { Card, CardId, DeckCard } from '../../../games/mythos/cards/card.ts';
import { cardById } from '../../../games/mythos/cards/catalogue.ts';
import { cardLines, cardText, hostText } from '../../../games/mythos/wording/card-text.ts';
import { signed } from '../../../games/mythos/wording/nouns.ts';
import styles from './card-face.module.css';
import { Emblem } from './emblem.tsx';
import { factionOf } from './faction.ts';

/** In letters. A longer text is set smaller, so that the card keeps its shape. */
const LONG_TEXT = 210;

interface FigureProps {
  kind: 'Cost' | 'Power' | 'Points';
  value: number;
  printed?: number;
  /** An Attachment's Power is added to something else's. */
  added?: boolean;
}

function Figure({ kind, value, printed = value, added }: FigureProps): ReactNode {
  const shown = added && value !== 0 ? signed(value) : value;
  return (
    <span
      className={styles.figure}
      data-kind={kind}
      data-change={Math.sign(value - printed)}
      role="img"
      aria-label={`${kind} ${shown}`}
    >
      {shown}
    </span>
  );
}

function Lines({ card }: { card: Card }): ReactNode {
  return cardLines(card).map(({ tag, duel, mode, text }) => (
    <p key={`${tag} ${text}`}>
      <span className={styles.chip} data-tag={tag}>
        {tag ?? mode.toUpperCase()}
        {duel && ` ${duel}`}
        {mode === 'continuous' && (
          <span className={styles.hourglass} role="img" aria-label="continuous" title="Continuous" />
        )}
      </span>{' '}
      {text}
    </p>
  ));
}

function Keywords({ card }: { card: DeckCard }): ReactNode {
  return card.keywords.length > 0 && <p className={styles.keywords}>{card.keywords.join(' · ')}</p>;
}

/** A whole card, as wide as its box. Below about 240 px it grows taller rather than shrink its text. */
export function CardFace({ card: id, power }: { card: CardId; power?: number }): ReactNode {
  const card = cardById(id);
  const faction = factionOf(id);
  const letters = cardText(card).length;
  return (
    <div className={styles.box} data-faction={faction} data-type={card.type} data-long={letters > LONG_TEXT}>
      <div className={styles.card}>
        <div className={styles.art}>
          <div className={styles.emblem}>
            <Emblem card={id} />
          </div>
        </div>
        <div className={styles.title}>
          <p className={styles.name}>{card.name}</p>
          {card.type === 'character' && <p className={styles.version}>{card.version}</p>}
          {card.type === 'attachment' && (
            <p className={styles.kind}>{card.host === 'mission' ? 'Mission Attachment' : 'Attachment'}</p>
          )}
        </div>
        {card.type !== 'mission' ? (
          <>
            <Figure kind="Cost" value={card.cost} />
            <Figure kind="Power" value={power ?? card.power} printed={card.power} added={card.type === 'attachment'} />
          </>
        ) : (
          <Figure kind="Points" value={card.points} />
        )}
        <div className={styles.text}>
          {card.type !== 'mission' && <Keywords card={card} />}
          {card.type === 'attachment' && <p className={styles.host}>{hostText(card)}</p>}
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
