import type { ReactNode } from 'react';
import type { Card, CardId } from '../../../../games/mythos/cards/card.ts';
import { CARDS, cardById } from '../../../../games/mythos/cards/catalogue.ts';
import { NEWEST } from '../../../../games/mythos/cards/pinned.ts';
import { t } from '../../../../words/messages.ts';
import type { CardKit } from '../../../features/sandbox/card-search.tsx';
import { finderOf } from '../../../play/card-search/finder.ts';
import { CardFace } from '../card/card-face.tsx';
import { Emblem } from '../card/emblem.tsx';
import { mythosSubject } from '../card/search-subject.ts';
import { Tile } from '../table/tile.tsx';
import styles from './board.module.css';
import { graftOf } from './edits.ts';

function noteOn(id: CardId): string {
  const card = cardById(id);
  const kind = card.type === 'attachment' ? t('Attachment') : t('Mission');
  return `${card.type === 'character' ? card.version : kind} · ${id}`;
}

function tileOf(id: CardId): ReactNode {
  if (cardById(id).type !== 'mission') return <Tile card={id} />;
  return (
    <span className={styles.emblem} data-faction="Mission">
      <Emblem card={id} />
    </span>
  );
}

function kitOf(fits: (card: Card) => boolean): CardKit {
  return {
    find: finderOf(CARDS.filter(fits), mythosSubject()),
    name: (id) => cardById(id).name,
    note: noteOn,
    tile: tileOf,
    face: (id) => <CardFace card={id} />,
  };
}

export const DECK_CARDS = kitOf(({ type }) => type !== 'mission');
export const MISSIONS = kitOf(({ type }) => type === 'mission');
export const CHARACTERS = kitOf(({ type }) => type === 'character');
export const ATTACHMENTS = kitOf((card) =>
  card.type === 'attachment' ? card.host !== 'mission' : graftOf(NEWEST, card.id) !== undefined,
);
