import { memo, type ReactNode } from 'react';
import { sameJson } from '../../../../core/same-json.ts';
import type { Card } from '../../../../games/shippuden/cards/box.ts';
import { cardLines } from '../../../../games/shippuden/wording/card-text.ts';
import { gistOf } from '../../../../games/shippuden/wording/gist.ts';
import { t } from '../../../../words/messages.ts';
import { withMinus } from '../../../play/table/counter.tsx';
import { Emblem } from '../card/emblem.tsx';
import { lookOf } from '../card/look.ts';
import { TypeMark } from '../card/type-mark.tsx';
import styles from './tile.module.css';

export interface Badge {
  text: string;
  tone: 'chakra' | 'harm' | 'good' | 'spent';
}

export interface TileProps {
  card: Card;
  /** What it costs now, where it is for sale. */
  price?: number;
  /** A line at its foot, such as how many are left. */
  foot?: string;
  /** How many copies lie in this pile. */
  count?: number;
  badge?: Badge;
}

function vpText({ design: { vp = 0 } }: Card): string {
  return typeof vp === 'number' ? withMinus(vp) : '?';
}

function TileFace({ card, price, foot, count = 1, badge }: TileProps): ReactNode {
  const look = lookOf(card);
  // A Group Attack is over by the time its card can be bought or played.
  const lines = cardLines(card.design).filter(({ kind }) => kind !== 'GroupAttack');
  return (
    <span className={styles.box} aria-hidden="true">
      <span className={styles.tile} data-type={look} data-for-sale={price !== undefined}>
        <span className={styles.name}>{card.design.name}</span>
        <span className={styles.art}>
          <span className={styles.emblem}>
            <Emblem card={card} />
          </span>
          {look !== 'Character' && (
            <span className={styles.cost} data-lowered={price !== undefined && price < card.cost}>
              {price ?? card.cost}
            </span>
          )}
          <span className={styles.corner}>
            {look !== 'Character' && <TypeMark type={card.type ?? look} />}
            {Boolean(card.design.vp) && <span className={styles.vp}>{vpText(card)}</span>}
          </span>
          {count > 1 && <span className={styles.count}>×{count}</span>}
          {badge && (
            <span className={styles.badge} data-tone={badge.tone}>
              {badge.text}
            </span>
          )}
        </span>
        <span className={styles.gist} data-clamped>
          {gistOf(card)}
        </span>
        <span className={styles.text}>
          {lines.length === 0 && t('No effect.')}
          {lines.map(({ kind, label, text, ability }) => (
            <span key={`${label} ${ability} ${text}`}>
              {label && <b data-label={kind}>{label}: </b>}
              {text}
            </span>
          ))}
        </span>
        {foot && (
          <span className={styles.foot} data-clamped>
            {foot}
          </span>
        )}
      </span>
    </span>
  );
}

/** A card in small. It fills its box, and shows as much as that box has room for. It is drawn only when it changes. */
export const Tile = memo(
  TileFace,
  ({ card: was, ...before }, { card, ...now }) => was === card && sameJson(before, now),
);
