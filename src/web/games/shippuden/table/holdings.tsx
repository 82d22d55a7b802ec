// What anyone may know of the piles (S2.13).

import type { ReactNode } from 'react';
import type { Seat } from '../../../../core/rules.ts';
import { type Card, cardOf } from '../../../../games/shippuden/cards/box.ts';
import type { CardId } from '../../../../games/shippuden/cards/card.ts';
import { handAndDeck, playerAt, without } from '../../../../games/shippuden/public/queries.ts';
import { say, tallied } from '../../../../games/shippuden/wording/phrase.ts';
import { t } from '../../../../words/messages.ts';
import { type ItemKind, LazyList } from '../../../ui/kit/lazy-list.tsx';
import { Piece } from './piece.tsx';
import tiles from './questions.module.css';
import { useScene } from './scene.ts';
import styles from './seats.module.css';
import { Words } from './words.tsx';

const STACKS: ItemKind<{ card: Card; count: number }> = {
  keyOf: ({ card }) => card.id,
  nameOf: ({ card }) => card.design.name,
  height: 156,
  first: 2,
};

interface PileProps {
  title: string;
  cards: readonly CardId[];
  children?: ReactNode;
}

export function Pile({ title, cards, children }: PileProps): ReactNode {
  const { view } = useScene();
  const stacks = tallied(cards).map(([id, count]) => ({ card: cardOf(view, id), count }));
  return (
    <section className={styles.pile} aria-label={title}>
      <h3>
        {title}: {cards.length}
      </h3>
      {children}
      <LazyList items={stacks} kind={STACKS} into={<ul className={tiles.tiles} />}>
        {(stack) => (
          <li>
            <Piece {...stack} />
          </li>
        )}
      </LazyList>
    </section>
  );
}

/** Whatever is in the deck, together with the unseen part of the hand. */
export function DeckPile({ seat }: { seat: Seat }): ReactNode {
  const { view } = useScene();
  const { hand, handSize, deckSize, knownTop } = playerAt(view, seat);
  const unseen = handSize - hand.length;
  const top = knownTop.at(-1);
  return (
    <Pile title={t(unseen > 0 ? 'Deck and hand' : 'Deck')} cards={hand.reduce(without, handAndDeck(view, seat))}>
      <p>
        {unseen > 0 && `${t('{deckSize} in the deck and {unseen} unseen in the hand.', { deckSize, unseen })} `}
        {t('The order is secret.')}
        {top && <Words phrase={[' ', ...say('{card} is on top.', { card: cardOf(view, top) })]} />}
      </p>
    </Pile>
  );
}

export function Holdings({ seat }: { seat: Seat }): ReactNode {
  const { view } = useScene();
  const { character, partner, faceDown, hand, handSize, discard, locations } = playerAt(view, seat);
  return (
    <>
      {character && (
        <p>
          <Words
            phrase={say(
              partner ? 'Character: {character}, with the Chakra Points of {partner}' : 'Character: {character}',
              {
                character: cardOf(view, character),
                partner: partner ? cardOf(view, partner) : '',
              },
            )}
          />
          .{' '}
          {faceDown &&
            t(
              faceDown === 'turnStart'
                ? 'It is face down until the start of their turn.'
                : 'It is face down until the end of their turn.',
            )}{' '}
          {t('{vp} VP so far.', { vp: view.figures.vp[seat] ?? 0 })}
        </p>
      )}
      {hand.length > 0 && <Pile title={t(hand.length < handSize ? 'Known to be in the hand' : 'Hand')} cards={hand} />}
      {locations.length > 0 && <Pile title={t('Locations')} cards={locations} />}
      <DeckPile seat={seat} />
      <Pile title={t('Discard pile')} cards={discard.toReversed()} />
    </>
  );
}
