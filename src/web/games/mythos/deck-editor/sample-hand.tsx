import { type ReactNode, useState } from 'react';
import { fastRandom, shuffle } from '../../../../core/random.ts';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { cardsDrawnBy } from '../../../../games/mythos/decks/odds.ts';
import { ROUNDS } from '../../../../games/mythos/public/constants.ts';
import { t } from '../../../../words/messages.ts';
import { randomId } from '../../../platform/storage/random-id.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import { REPEATABLE } from '../../../ui/kit/stray-presses.ts';
import { Empty } from '../../../ui/kit/text.tsx';
import { CardLabel, LABEL_ROW } from '../card/card-label.tsx';
import styles from './editor.module.css';
import type { Handling } from './handling.ts';

interface Deal {
  /** Places in the deck's list, top first. */
  order: number[];
  round: number;
  mulliganed: boolean;
}

function dealOf(cards: CardId[], mulliganed: boolean): Deal {
  return { order: shuffle([...cards.keys()], fastRandom(randomId())), round: 0, mulliganed };
}

/** Key it by the cards, so that another deck is another deal. */
export function SampleHand({ cards, handling }: { cards: CardId[]; handling: Handling }): ReactNode {
  const [deal, setDeal] = useState(() => dealOf(cards, false));
  const { order, round, mulliganed } = deal;
  if (cards.length < cardsDrawnBy(0)) {
    return <Empty>{t('A hand is {count} cards. Add some more to deal one.', { count: cardsDrawnBy(0) })}</Empty>;
  }
  const stages = Array.from({ length: round + 1 }, (_, stage) => ({
    title:
      stage > 0
        ? t('Round {round}', { round: stage })
        : t(mulliganed ? 'Opening hand, after a mulligan' : 'Opening hand'),
    drawn: order.slice(stage > 0 ? cardsDrawnBy(stage - 1) : 0, cardsDrawnBy(stage)),
  }));
  const canMulligan = round === 0 && !mulliganed;
  return (
    <>
      <Row grow="all" {...REPEATABLE}>
        <Button onClick={() => setDeal(dealOf(cards, false))}>{t('New hand')}</Button>
        <Button aria-disabled={!canMulligan} onClick={() => canMulligan && setDeal(dealOf(cards, true))}>
          {t('Mulligan')}
        </Button>
        <Button
          aria-disabled={round === ROUNDS}
          onClick={() => setDeal({ ...deal, round: Math.min(ROUNDS, round + 1) })}
        >
          {t('Next round')}
        </Button>
      </Row>
      <Stack gap={2} aria-live="polite">
        {stages.toReversed().map(({ title, drawn }) => (
          <section key={title} aria-label={title}>
            <h3 className={styles.group}>{title}</h3>
            <ul>
              {drawn.map((place) => {
                const card = cards[place] as CardId;
                return (
                  <li key={place}>
                    <button type="button" className={LABEL_ROW} onClick={() => handling.look(card)}>
                      <CardLabel card={card} />
                    </button>
                  </li>
                );
              })}
            </ul>
          </section>
        ))}
      </Stack>
    </>
  );
}
