import { type ReactNode, useMemo } from 'react';
import { useParams } from 'react-router';
import { boxOf, type Card } from '../../../../games/shippuden/cards/box.ts';
import { builtInOf } from '../../../../games/shippuden/packs/provenance.ts';
import { typeName } from '../../../../games/shippuden/wording/lexicon.ts';
import { t } from '../../../../words/messages.ts';
import { Browser, CardPage, cardsPath } from '../../../features/cards/browser.tsx';
import { cardTiles } from '../../../features/cards/card-tiles.ts';
import styles from '../../../features/cards/cards.module.css';
import { indexOf } from '../../../play/card-search/search.ts';
import { Message } from '../../../ui/page/error-pages.tsx';
import { CardFace } from '../card/card-face.tsx';
import { provenanceText } from '../card/provenance-text.ts';
import { KIND_NAMES, nameOf, shippudenSubject, sourceOf } from '../card/search-subject.ts';
import { useChosenPacks } from '../shelf/kept-packs.ts';

/** The box as a game here would have it, with the packs that are switched on. */
function useCards(): Card[] {
  const packs = useChosenPacks();
  return useMemo(() => boxOf({ packs }).cards.filter(({ copies }) => copies > 0), [packs]);
}

const TILES = cardTiles(nameOf);

function faceOf(card: Card): ReactNode {
  return <CardFace card={card} />;
}

function captionOf(card: Card): ReactNode {
  return (
    <p className={styles.source} data-provenance={builtInOf(card)?.provenance}>
      {t(sourceOf(card))}
    </p>
  );
}

export function ShippudenCardsPage(): ReactNode {
  const cards = useCards();
  const index = useMemo(() => indexOf(cards, shippudenSubject()), [cards]);
  const hint = t('A stand-in is our own design, in place of a printed card that we have not seen.');
  return <Browser game="shippuden" index={index} kind={TILES} faceOf={faceOf} captionOf={captionOf} hint={hint} />;
}

export function ShippudenCardPage(): ReactNode {
  const { id } = useParams();
  const card = useCards().find((each) => each.id === id?.toLowerCase());
  if (!card) {
    return (
      <Message
        title={t('No such card')}
        back={{ to: cardsPath('shippuden'), label: t('All cards') }}
        text={t('It is not in this box. A card from a pack is here only while that pack is loaded and switched on.')}
      />
    );
  }
  return (
    <CardPage game="shippuden" title={nameOf(card)}>
      <div className={styles.sheet}>
        <div>
          <CardFace card={card} enlarged />
          {captionOf(card)}
        </div>
        <dl className={styles.facts}>
          <dt>{t('Source')}</dt>
          <dd>{provenanceText(card)}</dd>
          <dt>{t('Found in')}</dt>
          <dd>{t(KIND_NAMES[card.kind])}</dd>
          <dt>{t('Copies')}</dt>
          <dd>{card.copies}</dd>
          {card.terms.length > 0 && (
            <>
              <dt>{t('Counts as')}</dt>
              <dd>{card.terms.map(typeName).join(', ')}</dd>
            </>
          )}
          <dt>{t('Id in a pack')}</dt>
          <dd translate="no">{card.id}</dd>
        </dl>
      </div>
    </CardPage>
  );
}
