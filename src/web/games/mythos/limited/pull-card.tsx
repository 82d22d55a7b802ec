import { memo, type ReactNode } from 'react';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { cardById } from '../../../../games/mythos/cards/catalogue.ts';
import { titleOf } from '../../../../games/mythos/decks/notation.ts';
import { type Pull, RARITY_NAMES } from '../../../../games/mythos/limited/booster.ts';
import { termsOn } from '../../../../games/mythos/wording/card-text.ts';
import { signed } from '../../../../games/mythos/wording/nouns.ts';
import { t } from '../../../../words/messages.ts';
import { TermList } from '../../../play/glossary/terms.tsx';
import { CardFace } from '../card/card-face.tsx';
import { CardRulings } from '../card/card-rulings.tsx';
import { Emblem } from '../card/emblem.tsx';
import { factionOf } from '../card/faction.ts';
import styles from './pull-card.module.css';

export function labelOf({ id, rarity }: Pull): string {
  const card = cardById(id);
  const named = { card: titleOf(card), rarity: t(RARITY_NAMES[rarity]) };
  return card.type === 'mission'
    ? t('{card}, {rarity}', named)
    : t('{card}, cost {cost}, Power {power}, {rarity}', { ...named, cost: card.cost, power: card.power });
}

export function CardDetail({ card }: { card: CardId }): ReactNode {
  return (
    <>
      <div className={styles.detail}>
        <CardFace card={card} enlarged />
        <CardRulings card={card} />
      </div>
      <TermList terms={termsOn(cardById(card))} />
    </>
  );
}

function Tile({ id }: { id: CardId }): ReactNode {
  const card = cardById(id);
  return (
    <div className={styles.tile} data-faction={factionOf(id)} data-kind={card.type}>
      <div className={styles.art}>
        <Emblem card={id} />
      </div>
      <b>{card.name}</b>
      {card.type !== 'mission' && (
        <>
          <span className={styles.cost}>{card.cost}</span>
          <span className={styles.power}>
            {card.type === 'attachment' && card.power !== 0 ? signed(card.power) : card.power}
          </span>
        </>
      )}
    </div>
  );
}

/** Fills its box: with the whole card where that is wide enough to read, and otherwise with a tile. */
export const PullCard = memo(({ id, rarity, holographic }: Pull & { holographic?: boolean }): ReactNode => {
  const ordinary = rarity === 'C' || rarity === 'UC' || rarity === 'Mission';
  return (
    <div className={styles.pull} data-foil={holographic || !(ordinary || rarity === 'R')}>
      <div className={styles.face}>
        <CardFace card={id} />
      </div>
      <Tile id={id} />
      {(holographic || !ordinary) && (
        <span className={styles.rarity}>{ordinary ? t('Holographic') : t(RARITY_NAMES[rarity])}</span>
      )}
    </div>
  );
});
