import { memo, type ReactNode } from 'react';
import type { CardId } from '../../../../../games/mythos/cards/card.ts';
import { cardById, deckCard } from '../../../../../games/mythos/cards/catalogue.ts';
import { countCopies, titleOf } from '../../../../../games/mythos/decks/notation.ts';
import { t } from '../../../../../words/messages.ts';
import { Inspectable } from '../../../../play/table/inspectable.tsx';
import { Stack } from '../../../../ui/kit/layout.tsx';
import { Hint } from '../../../../ui/kit/text.tsx';
import { Emblem } from '../../card/emblem.tsx';
import { factionOf } from '../../card/faction.ts';
import { CardDetail } from '../pull-card.tsx';
import styles from './picks.module.css';

function Group({ title, cards }: { title: string; cards: CardId[] }): ReactNode {
  return (
    <div>
      <h3>
        {title} <Hint as="span">{t('{count, plural, one {# card} other {# cards}}', { count: cards.length })}</Hint>
      </h3>
      <ul>
        {countCopies(cards).map(({ id, count }) => {
          const card = cardById(id);
          return (
            <li key={id}>
              <Inspectable
                className={styles.row}
                data-faction={factionOf(id)}
                heading={titleOf(card)}
                detail={<CardDetail card={id} />}
                side="left"
              >
                <span className={styles.emblem}>
                  <Emblem card={id} />
                </span>
                <span className={styles.name}>
                  <b>
                    {count > 1 && `${count}× `}
                    {card.name}
                  </b>{' '}
                  {card.type === 'character' && card.version}
                </span>
              </Inspectable>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function ByCost({ cards, missions }: { cards: CardId[]; missions: CardId[] }): ReactNode {
  const costs = [...new Set(cards.map((id) => deckCard(id).cost))].sort((one, other) => one - other);
  return (
    <Stack gap={2} className={styles.picks}>
      {cards.length === 0 && <Hint>{t('The cards that you pick gather here, by cost.')}</Hint>}
      {costs.map((cost) => (
        <Group
          key={cost}
          title={t('Cost {value}', { value: cost })}
          cards={cards.filter((id) => deckCard(id).cost === cost).sort()}
        />
      ))}
      <Group title={t('Missions')} cards={missions} />
    </Stack>
  );
}

/** By cost, with the Missions last. Every seat's pick brings a new view, and most leave these cards as they were. */
export const Picks = memo(ByCost, (before, after) => JSON.stringify(before) === JSON.stringify(after));
