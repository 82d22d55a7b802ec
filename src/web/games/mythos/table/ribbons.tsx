import type { ReactNode } from 'react';
import { deckCardOf } from '../../../../games/mythos/cards/pinned.ts';
import { opponentOf } from '../../../../games/mythos/public/constants.ts';
import type { Attachment } from '../../../../games/mythos/public/types.ts';
import { signed } from '../../../../games/mythos/wording/nouns.ts';
import { t } from '../../../../words/messages.ts';
import { partyOf } from '../../../play/table/scene.ts';
import styles from './ribbons.module.css';
import { useScene } from './scene.ts';
import { shortName } from './short-name.ts';

/** A ribbon for each player with Attachments on a Character. Its arrow points to that player's side. */
export function Ribbons({ attachments }: { attachments: Attachment[] }): ReactNode {
  const { view, near } = useScene();
  const ribbons = [opponentOf(near), near].map((side) => {
    const own = attachments.filter(({ controller }) => controller === side);
    const [first] = own;
    return (
      first && (
        <span key={side} className={styles.ribbon} data-party={partyOf(side, near)}>
          <span className={styles.name}>
            {own.length > 1
              ? t('{count, plural, one {# card} other {# cards}}', { count: own.length })
              : shortName(first.card)}
          </span>
          {signed(own.reduce((sum, { card, graft }) => sum + (graft ?? deckCardOf(view, card).power), 0))}
          {own.map(({ id }) => (
            <span key={id} className={styles.anchor} data-anchor={`attachment-${id}`} />
          ))}
        </span>
      )
    );
  });
  return <span className={styles.ribbons}>{ribbons}</span>;
}
