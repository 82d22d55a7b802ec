import { memo, type ReactNode } from 'react';
import Clip from '~icons/game-icons/paper-clip';
import Unseen from '~icons/game-icons/sight-disabled';
import { sameJson } from '../../../../core/same-json.ts';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { deckCardOf } from '../../../../games/mythos/cards/pinned.ts';
import type { Attachment, Tag } from '../../../../games/mythos/public/types.ts';
import { cardLines } from '../../../../games/mythos/wording/card-text.ts';
import { signed } from '../../../../games/mythos/wording/nouns.ts';
import { t } from '../../../../words/messages.ts';
import { Counter } from '../../../play/table/counter.tsx';
import { CardBack } from '../card/card-back.tsx';
import { Emblem } from '../card/emblem.tsx';
import { useRevision } from '../card/revision.ts';
import { LiveMarks } from './live-marks.tsx';
import { Ribbons } from './ribbons.tsx';
import { shortName } from './short-name.ts';
import styles from './tile.module.css';

interface TileProps {
  /** Null for a card that the viewer has not seen. */
  card: CardId | null;
  /** How it stands in play. Without this, it shows its printed figures and its tags. */
  inPlay?: { power: number; hidden: boolean; tokens: number; stack: number; blank: boolean };
  live?: Tag[];
  /** Those that it carries. */
  attachments?: Attachment[];
}

function TileFace({ card: id, inPlay, live = [], attachments = [] }: TileProps): ReactNode {
  const pinned = useRevision();
  const card = id ? deckCardOf(pinned, id) : undefined;
  const printed = inPlay?.hidden ? 0 : card?.power;
  const power = inPlay?.power ?? printed;
  const tags = card && !inPlay ? new Set(cardLines(card).flatMap(({ tag }) => (tag ? [tag] : []))) : [];
  const isAttachment = card?.type === 'attachment' && !inPlay?.hidden;
  const kind = t(card?.type === 'attachment' && card.host === 'mission' ? 'On Mission' : 'Attachment');
  const foot = (
    <span className={styles.foot}>
      {inPlay?.blank && <span className={styles.blank}>{t('No text')}</span>}
      {attachments.length > 0 && <Ribbons attachments={attachments} />}
      <span className={styles.tags}>
        {[...tags]
          .filter((tag) => !live.includes(tag))
          .map((tag) => (
            <span key={tag} data-tag={tag}>
              {tag}
            </span>
          ))}
      </span>
      {live.length > 0 && (
        <span className={styles.live}>
          <LiveMarks tags={live} />
        </span>
      )}
    </span>
  );
  return (
    <span className={styles.box} aria-hidden="true">
      <span
        className={styles.tile}
        data-faction={card?.faction}
        data-hidden={inPlay?.hidden}
        data-stacked={inPlay && inPlay.stack > 1}
        data-attachment={isAttachment}
        data-blank={inPlay?.blank}
        data-in-play={inPlay !== undefined}
      >
        {card ? (
          <>
            <span className={styles.art}>
              <Emblem card={card.id} />
            </span>
            {foot}
            <span className={styles.name}>
              {isAttachment && <Clip />}
              {shortName(card.id)}
            </span>
            <span className={styles.version}>
              {inPlay?.hidden ? t('Hidden') : (isAttachment && kind) || card.version}
            </span>
            {inPlay?.hidden ? <Unseen className={styles.unseen} /> : <span className={styles.cost}>{card.cost}</span>}
          </>
        ) : (
          <>
            <CardBack />
            {foot}
          </>
        )}
        {power !== undefined && (
          <span className={styles.power} data-change={Math.sign(power - (printed ?? 0))}>
            {isAttachment ? signed(power) : <Counter value={power} />}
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

/** A card in small. It fills its box, and shows as much as that box has room for. It is drawn only when it changes. */
export const Tile = memo(TileFace, sameJson);
