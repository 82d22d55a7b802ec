import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import type { Card, CardId } from '../../../../games/mythos/cards/card.ts';
import { CARDS, cardById } from '../../../../games/mythos/cards/catalogue.ts';
import { titleOf } from '../../../../games/mythos/decks/notation.ts';
import { perLanguage } from '../../../../words/language.ts';
import { t } from '../../../../words/messages.ts';
import { Browser, CardPage, cardPath, cardsPath } from '../../../features/cards/browser.tsx';
import { cardTiles } from '../../../features/cards/card-tiles.ts';
import { indexOf } from '../../../play/card-search/search.ts';
import { Message } from '../../../ui/page/error-pages.tsx';
import { CardFace } from '../card/card-face.tsx';
import { LABEL_ROW } from '../card/card-label.tsx';
import { mythosSubject } from '../card/search-subject.ts';
import { findCardId } from '../card/typed-id.ts';
import { MythosSheet } from './card-sheet.tsx';

const cardIndex = perLanguage(() => indexOf(CARDS, mythosSubject()));

const TILES = cardTiles<Card>(titleOf);

function faceOf({ id }: Card): ReactNode {
  return <CardFace card={id} />;
}

export function MythosCardsPage(): ReactNode {
  return <Browser game="mythos" index={cardIndex()} kind={TILES} faceOf={faceOf} />;
}

function opener(card: CardId, label: ReactNode): ReactNode {
  return (
    <Link to={cardPath('mythos', card)} className={LABEL_ROW}>
      {label}
    </Link>
  );
}

export function MythosCardPage(): ReactNode {
  const id = findCardId(useParams().id ?? '');
  if (!id) {
    return (
      <Message
        title={t('No such card')}
        back={{ to: cardsPath('mythos'), label: t('All cards') }}
        text={t('A card’s address ends in its set and number, such as 1-120, or 1-M04 for a Mission.')}
      />
    );
  }
  return (
    <CardPage game="mythos" title={titleOf(cardById(id))}>
      <MythosSheet card={id} opener={opener} />
    </CardPage>
  );
}
