import type { ReactNode } from 'react';
import { present } from '../../../../core/assert.ts';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { cardById } from '../../../../games/mythos/cards/catalogue.ts';
import { CardPicture } from '../../../ui/kit/card-picture.tsx';
import { CRESTS } from './crests.ts';
import styles from './emblem.module.css';
import { MARKS } from './marks.ts';

/** Fills its box, in the current text colour: the name's crest and the version's mark, or the player's picture. */
export function Emblem({ card }: { card: CardId }): ReactNode {
  const { name } = cardById(card);
  const Crest = present(CRESTS[name], `crest for ${name}`);
  const Mark = MARKS[card];
  return (
    <CardPicture card={card}>
      <Crest x={Mark ? 4 : 8} y={Mark ? 5 : 8} width={84} height={84} />
      {Mark && (
        <g className={styles.mark}>
          <circle cx={78} cy={77} r={20.5} />
          <Mark x={64} y={63} width={28} height={28} />
        </g>
      )}
    </CardPicture>
  );
}
