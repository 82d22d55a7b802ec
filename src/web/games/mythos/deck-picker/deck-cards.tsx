import { type ReactNode, useState } from 'react';
import type { Card, CardId } from '../../../../games/mythos/cards/card.ts';
import { cardById, deckCard } from '../../../../games/mythos/cards/catalogue.ts';
import { countCopies } from '../../../../games/mythos/decks/notation.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Scroller } from '../../../ui/kit/layout.tsx';
import { CardFace } from '../card/card-face.tsx';
import { CardLabel, LABEL_ROW } from '../card/card-label.tsx';
import { CardRulings } from '../card/card-rulings.tsx';
import { shownDeckName } from '../shelf/exchange.ts';
import styles from './deck-cards.module.css';

function Enlarged({ card }: { card: CardId }): ReactNode {
  return (
    <>
      <CardFace card={card} enlarged />
      <CardRulings card={card} />
    </>
  );
}

/** A wide screen previews beside the list, a narrow one under the chosen row. */
function CardList({ deck }: { deck: Deck }): ReactNode {
  const byCost = countCopies(deck.cards).sort((one, other) => deckCard(one.id).cost - deckCard(other.id).cost);
  const ofType = (type: Card['type']): typeof byCost => byCost.filter(({ id }) => cardById(id).type === type);
  const rows = [...ofType('character'), ...ofType('attachment'), ...countCopies(deck.missions)];
  const [pointed, setPointed] = useState(rows[0]?.id);
  const [opened, setOpened] = useState<CardId>();
  return (
    <div className={styles.browser}>
      <ul className={styles.list}>
        {rows.map(({ id, count }) => {
          const card = cardById(id);
          return (
            <li key={id}>
              <button
                type="button"
                className={LABEL_ROW}
                data-pointed={id === pointed}
                onPointerEnter={() => setPointed(id)}
                onFocus={() => setPointed(id)}
                onClick={() => setOpened(id === opened ? undefined : id)}
              >
                <CardLabel card={id} count={card.type === 'mission' && count === 1 ? undefined : count} />
              </button>
              {id === opened && (
                <div className={styles.under}>
                  <Enlarged card={id} />
                </div>
              )}
            </li>
          );
        })}
      </ul>
      <Scroller label={t('Enlarged card')} className={styles.beside}>
        {pointed && <Enlarged card={pointed} />}
      </Scroller>
    </div>
  );
}

export function DeckCards({ deck }: { deck: Deck }): ReactNode {
  return (
    <Dialog title={shownDeckName(deck)} wide trigger={<Button>{t('See cards')}</Button>}>
      <CardList deck={deck} />
    </Dialog>
  );
}
