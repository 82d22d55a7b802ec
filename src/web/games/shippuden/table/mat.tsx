import type { ReactNode } from 'react';
import { cardOf } from '../../../../games/shippuden/cards/box.ts';
import type { CardId } from '../../../../games/shippuden/cards/card.ts';
import { playerAt, pointsOf } from '../../../../games/shippuden/public/queries.ts';
import { termName } from '../../../../games/shippuden/wording/lexicon.ts';
import { t } from '../../../../words/messages.ts';
import { useMarks } from '../../../play/table/guide.ts';
import { CardBack } from '../card/card-back.tsx';
import { TypeMark } from '../card/type-mark.tsx';
import { abilityBadge, pickBadge } from './badges.ts';
import { useDropZone } from './drop-zone.ts';
import styles from './mat.module.css';
import { fieldOffers, fillsPoint } from './offers.ts';
import { Piece } from './piece.tsx';
import { useScene } from './scene.ts';

interface InPlayProps {
  id: CardId;
  count?: number;
  stopped?: boolean;
  children?: ReactNode;
}

/** A card of the active player's, on which its abilities are used. */
export function InPlay({ id, count, stopped, children }: InPlayProps): ReactNode {
  const scene = useScene();
  const card = cardOf(scene.view, id);
  const offers = stopped ? [] : fieldOffers(scene, card);
  const badge = pickBadge(scene.question, offers) ?? abilityBadge(scene.view, card);
  return (
    <Piece
      card={card}
      count={count}
      offers={offers}
      badge={stopped ? { text: t('Stopped'), tone: 'harm' } : badge}
      anchor={`played-${id}`}
    >
      {children}
    </Piece>
  );
}

/** The active player's Character, with a Chakra Point on each edge (S8.1). */
export function Mat(): ReactNode {
  const { view } = useScene();
  const marks = useMarks();
  const zone = useDropZone('hand', (offers) => offers.find(({ choice }) => fillsPoint(choice)) ?? offers[0]);
  const player = playerAt(view, view.turn.seat);
  const { character, partner, faceDown } = player;
  const points = pointsOf(view, { ...player, faceDown: null });
  const shown = view.options.ownAbility ? character : (partner ?? character);
  const fillerOf = (edge: number): (typeof view.turn.played)[number] | undefined =>
    view.turn.played.find(({ point }) => point === edge);
  return (
    <section
      {...zone}
      {...marks({ spot: 'character' })}
      className={styles.mat}
      aria-label={t('Character')}
      data-face-down={faceDown !== null}
    >
      <div className={styles.centre}>
        {shown && (
          <InPlay key={shown} id={shown}>
            {faceDown ? (
              <span className={styles.back}>
                <CardBack />
                <b>{t('Face down')}</b>
              </span>
            ) : undefined}
          </InPlay>
        )}
      </div>
      {[...points.entries()].map(([edge, type]) => {
        const filler = fillerOf(edge);
        const isNext = points.findIndex((other, place) => other === type && !fillerOf(place)) === edge;
        return (
          <div key={edge} className={styles.point} data-edge={edge} data-type={type}>
            {filler ? (
              <div className={styles.filler}>
                <InPlay id={filler.card} stopped={filler.stopped} />
              </div>
            ) : (
              <span
                className={styles.empty}
                {...marks({ spot: isNext ? `point-${type}` : undefined })}
                role="img"
                aria-label={t(faceDown ? 'Closed {type} point' : 'Empty {type} point', { type: termName(type) })}
              >
                <TypeMark type={type} />
                {termName(type)}
              </span>
            )}
          </div>
        );
      })}
    </section>
  );
}
