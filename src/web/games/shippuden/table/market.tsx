import type { ReactNode } from 'react';
import { cardOf } from '../../../../games/shippuden/cards/box.ts';
import { type CardId, STACK_CARDS } from '../../../../games/shippuden/cards/card.ts';
import { priceOf } from '../../../../games/shippuden/public/queries.ts';
import { t } from '../../../../words/messages.ts';
import { useMarks } from '../../../play/table/guide.ts';
import { CardBack } from '../card/card-back.tsx';
import { pickBadge } from './badges.ts';
import styles from './market.module.css';
import { marketOffers } from './offers.ts';
import { Piece } from './piece.tsx';
import { useScene } from './scene.ts';

function ForSale({ id, slot, foot }: { id: CardId; slot?: number; foot?: string }): ReactNode {
  const scene = useScene();
  const card = cardOf(scene.view, id);
  const offers = marketOffers(scene, card, slot);
  return (
    <Piece
      card={card}
      price={priceOf(scene.view, card)}
      foot={foot}
      offers={offers}
      badge={pickBadge(scene.question, offers)}
      from="market"
      anchor={`market-${id}`}
      spot={slot === undefined ? undefined : `slot-${slot}`}
    />
  );
}

function Gap({ children }: { children?: ReactNode }): ReactNode {
  return <div className={styles.gap}>{children}</div>;
}

function Archenemy(): ReactNode {
  const { archenemy, level, archenemiesLeft } = useScene().view;
  if (archenemy !== null)
    return <ForSale id={archenemy} foot={t('Level {level} · {count} left', { level, count: archenemiesLeft + 1 })} />;
  if (archenemiesLeft === 0) return <Gap>{t('No Archenemy is left')}</Gap>;
  return (
    <div className={styles.faceDown}>
      <CardBack />
      <p>{t('{count} face down', { count: archenemiesLeft })}</p>
    </div>
  );
}

/** Everything for sale (S4.5). */
export function Market(): ReactNode {
  const { view } = useScene();
  const marks = useMarks();
  return (
    <section className={styles.market} aria-label={t('For sale')}>
      <section className={styles.archenemy} aria-label={t('Archenemy')} {...marks({ spot: 'archenemy' })}>
        <Archenemy />
      </section>
      {[...view.lineUp.entries()].map(([slot, id]) => (
        <div key={slot} className={styles.slot}>
          {id === null ? <Gap /> : <ForSale key={id} id={id} slot={slot} />}
        </div>
      ))}
      {(['kick', 'handSign'] as const).map((stack) => (
        <div key={stack} className={styles.stack}>
          {view.stacks[stack] > 0 ? (
            <ForSale id={STACK_CARDS[stack]} foot={t('{count} left', { count: view.stacks[stack] })} />
          ) : (
            <Gap>{t('No {card} is left', { card: cardOf(view, STACK_CARDS[stack]).design.name })}</Gap>
          )}
        </div>
      ))}
    </section>
  );
}
